/*
 * Rows that line up. The cells are the columns of text in which some row has a mark, so a space
 * there is a cell too. So is a column of nothing but spaces, where the spacing calls for one:
 *
 *       # 1   1 #
 *       # 2   1
 *       ^ ^ ^ ^ ^
 */
#include "text/drawing/outline.h"

enum { COLUMN_HAS_CELL = 1, COLUMN_IS_TAKEN = 2 /* by a separator, or the rest of a word */ };

/* A character of filler, or a symbol, with the columns that it takes up. */
typedef struct Piece {
  MsText text;
  int kind, first, end;
} Piece;

static bool next_piece(const MsLexer *lexer, MsAnchor anchor, Piece *piece) {
  const char *at = ms_skip(lexer, ms_text_end(piece->text), MS_QUOTE | MS_INVISIBLE);
  const MsToken token = ms_token(lexer, at);
  if (token.kind == MS_END) return false;
  const bool is_filler = token.kind & MS_FILLER,
             is_word = !is_filler && anchor != MS_EACH_CHARACTER;
  piece->text = is_word ? ms_read_word(lexer, at)
                        : ms_span(at, is_filler ? token.next : ms_end_of_symbol(lexer, at));
  piece->kind = token.kind;
  piece->first = piece->end;
  piece->end += is_word ? ms_count_columns(lexer, piece->text) : 1;
  return true;
}

/* Notes what a row has in each column. Returns the range that is free of the separators at its
 * ends. */
static MsSpread mark_columns(const MsLexer *whole, MsText row, int column, MsAnchor anchor,
                             uint8_t *has) {
  const MsLexer lexer = ms_within(whole, row);
  MsSpread room = {column, INT32_MAX};
  bool has_marks = false;
  Piece piece = {{row.bytes, 0}, .end = column};
  while (next_piece(&lexer, anchor, &piece)) {
    if (piece.kind == MS_SPACE) continue;
    const bool is_mark = !(piece.kind & MS_FILLER);
    const int cell = !is_mark ? -1 : anchor == MS_LAST_CHARACTER ? piece.end - 1 : piece.first;
    for (int i = piece.first; i < piece.end; i++)
      has[i] |= i == cell ? COLUMN_HAS_CELL : COLUMN_IS_TAKEN;
    has_marks |= is_mark;
    if (is_mark) room.most = INT32_MAX;
    if (!is_mark && !has_marks && room.least == column) {
      room.least = piece.end;
    } else if (!is_mark) {
      room.most = ms_min(room.most, piece.first);
    }
  }
  room.most = ms_min(room.most, piece.end);
  return room;
}

/* Counts the columns of cells. It is -1 if one has something else too, or some row ends before it.
 */
static int count_cell_columns(const MsOutline *outline, const MsColumns *columns) {
  int count = 0;
  for (int i = 0; i < (int)(outline->lines.longest + outline->ruler.size); i++) {
    if (!(columns->has[i] & COLUMN_HAS_CELL)) continue;
    if (columns->has[i] & COLUMN_IS_TAKEN || i < columns->start || i >= columns->end) return -1;
    count++;
  }
  return count;
}

MS_PRIVATE bool ms_line_up(const MsOutline *outline, MsAnchor anchor, MsColumns *columns) {
  MsRowWalk walk = ms_walk_rows(outline);
  const int longest = (int)(outline->lines.longest + outline->ruler.size);
  *columns = (MsColumns){anchor, ms_allocate_zeroed(walk.lexer.call, longest, 1), 0, 0, longest};
  if (!columns->has) return false;
  if (outline->drawing->is_packed) return memset(columns->has, COLUMN_HAS_CELL, (size_t)longest);
  while (ms_next_drawn_row(outline, &walk)) {
    const MsSpread room = mark_columns(&walk.lexer, walk.row, walk.column, anchor, columns->has);
    /* A label has a gap beside it. */
    columns->start =
        ms_max(columns->start, ms_max(room.least, walk.column + outline->has_labels[MS_LEFT]));
    columns->end = ms_min(columns->end, room.most - (outline->has_labels[MS_RIGHT] &&
                                                     outline->cells.end_bars[MS_RIGHT].least == 0));
  }
  columns->count = count_cell_columns(outline, columns);
  return columns->count >= 0 && walk.lexer.call->error == MS_OK;
}

/* Adds the columns of spaces that lie evenly between those of cells, and returns their spacing. */
static int complete_columns(const MsOutline *outline, MsColumns *columns) {
  uint8_t *has = columns->has;
  int pitch = INT32_MAX;
  for (int i = 0, last = -1; i < columns->end; i++) {
    if (has[i] != COLUMN_HAS_CELL) continue;
    if (last >= 0) pitch = ms_min(pitch, i - last);
    last = i;
  }
  const bool adds = (outline->columns == 0 || columns->count < outline->columns) &&
                    (pitch == 1 || !outline->drawing->has_marked_columns);
  for (int i = 0, last = -1; adds && i < columns->end; i++) {
    if (has[i] != COLUMN_HAS_CELL) continue;
    bool is_even = last >= 0 && (i - last) % pitch == 0;
    for (int at = last + 1; is_even && columns->anchor == MS_EACH_CHARACTER && at + pitch <= i;
         at++)
      is_even = has[at] == has[at + pitch] || (at - last) % pitch == 0;
    for (int at = is_even ? last + pitch : i; at < i; at += pitch) {
      if (has[at] == 0) has[at] = COLUMN_HAS_CELL, columns->count++;
    }
    last = i;
  }
  return pitch == INT32_MAX ? 1 : pitch;
}

/* Adds the columns that there is room for beside the others, and says how sure they are. */
static void add_edge_columns(const MsOutline *outline, MsColumns *columns, int pitch) {
  uint8_t *has = columns->has;
  int first = columns->start, last = columns->end - 1, added[2] = {0, 0};
  if (columns->count == 0)
    memset(has + first, COLUMN_HAS_CELL, (size_t)ms_max(last + 1 - first, 0));
  while (first < last && has[first] != COLUMN_HAS_CELL) first++;
  while (last > first && has[last] != COLUMN_HAS_CELL) last--;
  for (int at = first - pitch; at >= columns->start && !has[at]; at -= pitch)
    has[at] = COLUMN_HAS_CELL, added[MS_LEFT]++;
  for (int at = last + pitch; at < columns->end && !has[at]; at += pitch)
    has[at] = COLUMN_HAS_CELL, added[MS_RIGHT]++;
  /* A frame has as much padding on one side as on the other, and less than the cells' spacing. */
  const MsSpread *bars = outline->cells.end_bars;
  const bool has_no_padding =
      bars[MS_LEFT].least && bars[MS_RIGHT].least && !(added[MS_LEFT] && added[MS_RIGHT]);
  for (int side = 0; side < 2; side++) {
    const bool is_likely = bars[side].least > 0 && (pitch > 1 || has_no_padding);
    (is_likely ? &outline->drawing->likely : &outline->drawing->doubtful)->at[side] = added[side];
  }
}

MS_PRIVATE bool ms_read_columns(const MsOutline *outline, MsColumns *columns, MsFields *fields) {
  MsDrawing *drawing = outline->drawing;
  if (!drawing->is_packed) {
    /* A ruler shows the columns that have no mark. */
    if (columns->count < outline->columns) {
      const bool is_packed = ms_measure_row(&drawing->lexer, outline->ruler).words == 1;
      const MsAnchor anchor = is_packed                               ? MS_EACH_CHARACTER
                              : columns->anchor == MS_FIRST_CHARACTER ? MS_FIRST_CHARACTER
                                                                      : MS_LAST_CHARACTER;
      MsColumns ruled = *columns;
      const size_t size = outline->lines.longest + outline->ruler.size;
      if (!(ruled.has = ms_allocate(drawing->lexer.call, (int)size, 1))) return false;
      mark_columns(&drawing->lexer, outline->ruler, 0, anchor,
                   memcpy(ruled.has, columns->has, size));
      memset(ruled.has, 0, (size_t)ruled.start); /* a mark in the corner */
      if ((ruled.count = count_cell_columns(outline, &ruled)) == outline->columns) *columns = ruled;
    }
    const int pitch = complete_columns(outline, columns);
    drawing->is_spaced = pitch > 1;
    if (outline->columns == 0) add_edge_columns(outline, columns, pitch);
  }
  for (MsRowWalk walk = ms_walk_rows(outline); ms_next_drawn_row(outline, &walk);) {
    const MsLexer lexer = ms_within(&walk.lexer, walk.row);
    for (Piece piece = {{walk.row.bytes, 0}, .end = walk.column};
         next_piece(&lexer, columns->anchor, &piece);) {
      const int column = columns->anchor == MS_LAST_CHARACTER ? piece.end - 1 : piece.first;
      const MsText field = {piece.text.bytes, piece.kind == MS_SPACE ? 0 : piece.text.size};
      if (columns->has[column] == COLUMN_HAS_CELL && !ms_add_field(&lexer, fields, field))
        return false;
    }
    if (!ms_end_row(&lexer, fields, walk.row.bytes)) return false;
  }
  return true;
}
