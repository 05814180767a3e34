/* For bots: the most efficient click, and probabilities as an array. */
#include "solver/efficient/efficient.h"
#include "solver/layouts.h"
#include "sqlite/functions/registry.h"
#include "sqlite/solver_arguments.h"

/* ms_efficient_hint(board [, mines]): the next click towards a win in the fewest. */
typedef struct Efficient {
  MsView view;
  MsEfficientHint hint;
} Efficient;

enum { EFFICIENT_ACTION, EFFICIENT_ROW, EFFICIENT_COL, EFFICIENT_PROBABILITY, EFFICIENT_COLUMNS };

static bool efficient_load(MsScan *scan) {
  Efficient *efficient = scan->state;
  return ms_load_view(scan, 1, false, &efficient->view) &&
         ms_efficient_hint(&scan->request.call, &efficient->view, &efficient->hint);
}

static bool efficient_start(MsScan *scan) {
  scan->done = ((const Efficient *)scan->state)->hint.place < 0;
  return true;
}

static void efficient_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Efficient *efficient = scan->state;
  if (column == EFFICIENT_ACTION) {
    sqlite3_result_text(result, ms_action_names()[efficient->hint.action], -1, SQLITE_STATIC);
  } else if (column == EFFICIENT_PROBABILITY) {
    ms_result_if_known(result, efficient->hint.probability);
  } else {
    ms_result_place(result, column - EFFICIENT_ROW, efficient->view.width + 1,
                    efficient->hint.place);
  }
}

MS_PRIVATE const MsTable *ms_sql_efficient_hint(void) {
  static const MsTable table = {
      .columns = "action TEXT, row INTEGER, col INTEGER, probability REAL",
      .column_count = EFFICIENT_COLUMNS,
      .key = "action",
      .key_count = 1,
      .rows = 1,
      .state_size = sizeof(Efficient),
      .load = efficient_load,
      .start = efficient_start,
      .next = ms_no_next_row,
      .column = efficient_column,
  };
  return &table;
}

/* Rounding must not make a cell look certain. */
static uint32_t bits_of_float(double probability) {
  float single = (float)probability;
  if (!ms_is_certain(probability))
    single = single < FLT_MIN ? FLT_MIN : single == 1 ? 1 - FLT_EPSILON / 2 : single;
  uint32_t bits;
  memcpy(&bits, &single, sizeof bits);
  return bits;
}

/* ms_probability_array(board [, mines]): a little-endian float for each cell. */
MS_PRIVATE bool ms_sql_probability_array(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsView view;
  if (!ms_view_arguments(request, 1, false, &view)) return false;
  const double *probabilities = ms_probabilities(call, &view);
  char *to =
      probabilities
          ? ms_allocate_result(call, sizeof(float) * (uint64_t)view.height * (uint64_t)view.width)
          : NULL;
  if (!to) return false;
  for (int row = 0; row < view.height; row++, probabilities += view.width + 1) {
    for (int col = 0; col < view.width; col++) {
      const uint32_t bits = bits_of_float(probabilities[col]);
      for (int shift = 0; shift < 32; shift += 8) *to++ = (char)(bits >> shift);
    }
  }
  return ms_return_blob(request, result);
}
