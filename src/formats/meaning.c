/*
 * Some symbols, such as the dot, are blank in one drawing and hidden in the next. So each way to
 * take them is tried against the numbers, and so is each way to take the spaces at the edges.
 */
#include "formats/meaning.h"

enum { EITHER_ROLE = '~', STAR_ROLE = '*' };

/* Lists the first two codes that have a cell, and returns how many have. */
static int find_codes(const MsMeaning *meaning, char cell, int *codes) {
  int count = 0;
  for (int code = MS_FIRST_CODE; code < 256; code++) {
    if (meaning->cells[code] == cell && count++ < 2) codes[count - 1] = code;
  }
  return count;
}

/* A star is a flag, unless no symbol is surely hidden and the stars rather look like hidden cells.
 */
static void settle_stars(const MsDrawing *drawing, MsVerdict *verdict) {
  int codes[2];
  MsMeaning hidden = verdict->meaning;
  const bool may_be_hidden =
      find_codes(&hidden, STAR_ROLE, codes) && !find_codes(&hidden, MS_CELL_HIDDEN, codes);
  ms_replace_cell(&verdict->meaning, STAR_ROLE, MS_CELL_FLAG);
  if (!may_be_hidden || !ms_examine(drawing, &verdict->meaning, verdict->margin).has_excess) return;
  ms_replace_cell(&hidden, STAR_ROLE, MS_CELL_HIDDEN);
  ms_replace_cell(&hidden, EITHER_ROLE, MS_CELL_BLANK);
  if (!ms_examine(drawing, &hidden, verdict->margin).blank_by_hidden) verdict->meaning = hidden;
}

static void try_meaning(const MsDrawing *drawing, MsVerdict *verdict) {
  const MsFindings found = ms_examine(drawing, &verdict->meaning, verdict->margin);
  verdict->unmet = found.unmet;
  verdict->doubt = found.unmet.row < 0 ? MS_NO_DOUBT : MS_UNMET_NUMBER;
  verdict->fit = verdict->doubt                                 ? MS_NO_FIT
                 : found.blank_by_hidden || found.blank_by_flag ? MS_FITS_NUMBERS
                                                                : MS_FITS_PLAY;
}

/* One symbol may mean blank, and one must mean hidden. */
static MsVerdict judge_within(const MsDrawing *drawing, MsEdges margin) {
  MsVerdict verdict = {ms_meaning_of_legend(drawing->lexer.legend), margin, .fit = MS_NO_FIT};
  char *cells = verdict.meaning.cells;
  const bool has_unknown = ms_first_unknown(drawing, &verdict.meaning) != NULL;
  if (!ms_has_empty_cell(&drawing->body, margin)) cells[MS_EMPTY_CODE] = 0;
  settle_stars(drawing, &verdict);
  int codes[2], either[2];
  const int blanks = find_codes(&verdict.meaning, MS_CELL_BLANK, codes),
            hiddens = find_codes(&verdict.meaning, MS_CELL_HIDDEN, codes);
  const int eithers = find_codes(&verdict.meaning, EITHER_ROLE, either);
  ms_replace_cell(&verdict.meaning, EITHER_ROLE, MS_CELL_BLANK);
  if (eithers > 0 && hiddens == 0 && !has_unknown) cells[either[eithers > 1]] = MS_CELL_HIDDEN;
  if (has_unknown) verdict.doubt = MS_UNKNOWN_SYMBOL;
  if (!has_unknown && hiddens + eithers == 0) verdict.doubt = MS_NONE_HIDDEN;
  if (!has_unknown && (blanks > 1 || hiddens > 1 || blanks + hiddens + eithers > 2))
    verdict.doubt = MS_TOO_MANY_SYMBOLS;
  if (verdict.doubt) return verdict;
  try_meaning(drawing, &verdict);
  if (eithers < 2) return verdict;
  MsVerdict swapped = verdict;
  swapped.meaning.cells[either[0]] = MS_CELL_HIDDEN;
  swapped.meaning.cells[either[1]] = MS_CELL_BLANK;
  try_meaning(drawing, &swapped);
  if (swapped.fit == verdict.fit && verdict.fit) verdict.doubt = MS_EITHER_HIDDEN;
  return swapped.fit > verdict.fit ? swapped : verdict;
}

MS_PRIVATE MsVerdict ms_judge_position(const MsDrawing *drawing) {
  const MsEdges unsure = ms_unsure_edges(drawing), doubtful = drawing->doubtful;
  MsVerdict verdict = judge_within(drawing, unsure);
  if (memcmp(&unsure, &doubtful, sizeof unsure) != 0) {
    const MsVerdict wide = judge_within(drawing, doubtful);
    if (wide.fit == MS_FITS_PLAY || (!verdict.fit && wide.doubt != MS_TOO_MANY_SYMBOLS) ||
        ms_has_empty_cell(&drawing->body, unsure))
      verdict = wide;
  }
  return verdict;
}

MS_PRIVATE MsVerdict ms_weigh_edges(const MsDrawing *drawing, MsVerdict verdict) {
  const bool has_spaces = ms_has_empty_cell(&drawing->body, verdict.margin);
  /* All of the edges are tried, and then each alone. */
  for (int only = -1; only < MS_SIDES; only++) {
    MsEdges margin = verdict.margin;
    for (int side = 0; side < MS_SIDES; side++) {
      if (only < 0 || side == only) margin.at[side] -= drawing->doubtful.at[side];
    }
    if (memcmp(&margin, &verdict.margin, sizeof margin) == 0) continue;
    MsVerdict wider = judge_within(drawing, margin);
    if (!wider.fit || wider.fit < verdict.fit ||
        (verdict.fit && !has_spaces && wider.fit != MS_FITS_PLAY))
      continue;
    wider.doubt = MS_UNSURE_EDGE;
    return wider;
  }
  return verdict;
}
