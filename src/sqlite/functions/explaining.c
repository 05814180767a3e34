/* The functions that give the solver's reasons. */
#include <stdio.h>

#include "solver/explain/explain.h"
#include "solver/explain/review.h"
#include "sqlite/functions/registry.h"
#include "sqlite/solver_arguments.h"
#include "stats/measure.h"

/* ms_deductions(board [, mines]): every certain cell, with its proof. */
typedef struct Deductions {
  MsExplanation explanation;
  int at;              /* the current cell, in the position's trail */
  char *clues, *needs; /* the current step's, as JSON */
} Deductions;

enum {
  DEDUCTIONS_STEP,
  DEDUCTIONS_ROW,
  DEDUCTIONS_COL,
  DEDUCTIONS_IS_MINE,
  DEDUCTIONS_LEVEL,
  DEDUCTIONS_CLUES,
  DEDUCTIONS_USES_TOTAL,
  DEDUCTIONS_NEEDS,
  DEDUCTIONS_REASON,
  DEDUCTIONS_COLUMNS
};

/* The numbers here are below MS_MAX_SOLVER_CELLS. This is with the character before. */
enum { LONGEST_JSON_NUMBER = 6 };

static char *put_json_number(char *to, char before, int number) {
  return to + snprintf(to, LONGEST_JSON_NUMBER + 1, "%c%d", before, number);
}

static void end_json_list(const char *list, char *to) {
  if (to == list) *to++ = '[';
  *to++ = ']';
  *to = 0;
}

static bool next_step(MsScan *scan) {
  Deductions *deductions = scan->state;
  MsCall *call = &scan->request.call;
  const MsExplanation *explanation = &deductions->explanation;
  const MsStep *step = &explanation->step;
  if (!ms_explain_next(call, &deductions->explanation)) return false;
  scan->done = !ms_has_cells(step);
  deductions->at = step->first;
  char *clues = deductions->clues =
      ms_allocate(call, step->clue_count + 1, 2 * LONGEST_JSON_NUMBER + 2);
  char *needs = deductions->needs =
      ms_allocate(call, explanation->need_count + 1, LONGEST_JSON_NUMBER);
  if (!clues || !needs) return false;
  for (int i = 0, stride = explanation->position.stride; i < step->clue_count; i++) {
    *clues++ = i ? ',' : '[';
    clues = put_json_number(put_json_number(clues, '[', step->clues[i] / stride), ',',
                            step->clues[i] % stride);
    *clues++ = ']';
  }
  for (int i = 0; i < explanation->need_count; i++)
    needs = put_json_number(needs, i ? ',' : '[', explanation->needs[i]);
  end_json_list(deductions->clues, clues);
  end_json_list(deductions->needs, needs);
  return true;
}

static bool deductions_start(MsScan *scan) {
  MsView view;
  return ms_load_view(scan, 1, true, &view) &&
         ms_explanation_begin(&scan->request.call, &((Deductions *)scan->state)->explanation,
                              &view) &&
         next_step(scan);
}

static bool deductions_next(MsScan *scan) {
  Deductions *deductions = scan->state;
  return ++deductions->at < deductions->explanation.step.end || next_step(scan);
}

static void deductions_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Deductions *deductions = scan->state;
  const MsExplanation *explanation = &deductions->explanation;
  const MsPosition *position = &explanation->position;
  const int place = position->trail[deductions->at];
  MsReason reason;
  switch (column) {
  case DEDUCTIONS_STEP: sqlite3_result_int(result, explanation->number); break;
  case DEDUCTIONS_IS_MINE:
    sqlite3_result_int(result, position->spots[place].state == MS_MINE);
    break;
  case DEDUCTIONS_LEVEL:
    sqlite3_result_text(result, ms_level_name(explanation->step.level), -1, SQLITE_STATIC);
    break;
  case DEDUCTIONS_CLUES:
    sqlite3_result_text(result, deductions->clues, -1, SQLITE_TRANSIENT);
    break;
  case DEDUCTIONS_USES_TOTAL: sqlite3_result_int(result, explanation->step.uses_total); break;
  case DEDUCTIONS_NEEDS:
    sqlite3_result_text(result, deductions->needs, -1, SQLITE_TRANSIENT);
    break;
  case DEDUCTIONS_REASON:
    ms_give_reason(explanation, place, &reason);
    sqlite3_result_text(result, reason.text, -1, SQLITE_TRANSIENT);
    break;
  default: ms_result_place(result, column - DEDUCTIONS_ROW, position->stride, place);
  }
}

MS_PRIVATE const MsTable *ms_sql_deductions(void) {
  static const MsTable table = {
      .columns = "step INTEGER, row INTEGER, col INTEGER, is_mine INTEGER, level TEXT, clues TEXT, "
                 "uses_total INTEGER, needs TEXT, reason TEXT",
      .column_count = DEDUCTIONS_COLUMNS,
      .key = "step, row, col",
      .key_count = 1, /* the cells of a step come in any order */
      .rows = 50,
      .state_size = sizeof(Deductions),
      .start = deductions_start,
      .next = deductions_next,
      .column = deductions_column,
  };
  return &table;
}

/* ms_difficulty(board): the lowest level of steps that wins from here. */
MS_PRIVATE bool ms_sql_difficulty(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsPlayout playout;
  MsLevel level = MS_EASY;
  if (!ms_playout_argument(request, &sheet, &playout)) return false;
  const MsStatus status = ms_status(&sheet.board);
  if (status == MS_PLAYING && !ms_difficulty(&request->call, &playout, &level)) return false;
  if (status != MS_LOST) sqlite3_result_text(result, ms_level_name(level), -1, SQLITE_STATIC);
  return true;
}

/* ms_review(board, action, row, col [, mines]): how good a move is. */
enum { REVIEW_RISK, REVIEW_LEAST_RISK, REVIEW_VERDICT, REVIEW_COLUMNS };

static bool review_load(MsScan *scan) {
  MsRequest *request = &scan->request;
  MsView view;
  MsAction action;
  MsPoint cell;
  if (!ms_load_view(scan, 4, false, &view) || !ms_action_argument(request, 1, &action) ||
      !ms_cell_argument(request, 2, view.height, view.width, &cell))
    return false;
  const MsClicked clicked =
      ms_clicked_cells(&view, cell.row * (view.width + 1) + cell.col, action == MS_CHORD);
  return action == MS_FLAG || ms_review(&request->call, &view, &clicked, scan->state);
}

static bool review_start(MsScan *scan) {
  scan->done = ((const MsReview *)scan->state)->verdict == MS_NO_VERDICT;
  return true;
}

static void review_column(const MsScan *scan, int column, sqlite3_context *result) {
  static const char *const verdicts[] = {[MS_SAFE_MOVE] = "safe",
                                         [MS_NEEDED_GUESS] = "guess",
                                         [MS_NEEDLESS_GUESS] = "needless",
                                         [MS_BLUNDER] = "blunder"};
  const MsReview *review = scan->state;
  if (column == REVIEW_VERDICT) {
    sqlite3_result_text(result, verdicts[review->verdict], -1, SQLITE_STATIC);
  } else {
    sqlite3_result_double(result, column == REVIEW_RISK ? review->risk : review->least_risk);
  }
}

MS_PRIVATE const MsTable *ms_sql_review(void) {
  static const MsTable table = {
      .columns = "risk REAL, least_risk REAL, verdict TEXT",
      .column_count = REVIEW_COLUMNS,
      .key = "risk",
      .key_count = 1,
      .rows = 1,
      .state_size = sizeof(MsReview),
      .has_plain_state = true,
      .load = review_load,
      .start = review_start,
      .next = ms_no_next_row,
      .column = review_column,
  };
  return &table;
}
