/*
 * A board to play in a Discord message. Each cell is an emoji or its name, and a hidden one stands
 * in a spoiler: :one:||:bomb:||. Every safe cell shows its count. Prose may stand above and below.
 */
#include "formats/format.h"

/* The first ten are the ones that are written, by number and then the mine. */
enum { DISCORD_MINE = 9 };

static const struct {
  const char *name;
  char cell; /* as it is when open */
} discord_emoji[] = {{":zero:", MS_CELL_BLANK},
                     {":one:", '1'},
                     {":two:", '2'},
                     {":three:", '3'},
                     {":four:", '4'},
                     {":five:", '5'},
                     {":six:", '6'},
                     {":seven:", '7'},
                     {":eight:", '8'},
                     {":bomb:", MS_CELL_EXPLODED},
                     {":boom:", MS_CELL_EXPLODED},
                     {MS_BOMB, MS_CELL_EXPLODED},
                     {MS_EXPLOSION, MS_CELL_EXPLODED},
                     {":triangular_flag_on_post:", MS_CELL_FLAG},
                     {":blue_square:", MS_CELL_BLANK},
                     {":white_large_square:", MS_CELL_BLANK},
                     {":white_small_square:", MS_CELL_BLANK},
                     {MS_BLUE_TILE, MS_CELL_BLANK},
                     {MS_WHITE_TILE, MS_CELL_BLANK}};

static void skip_discord_spaces(MsText *rest) {
  do *rest = ms_trim_start(*rest);
  while (ms_take_prefix(rest, MS_EMOJI_STYLE));
}

/* Takes an emoji off some text, and returns its cell: 0, with nothing taken, if none is next. */
static char take_emoji(MsText *rest) {
  MsText after = *rest;
  const int number = rest->size > 0 ? ms_digit_value(*rest->bytes, 9) : -1;
  if (number >= 0) {
    after = ms_span(rest->bytes + 1, ms_text_end(*rest));
    ms_take_prefix(&after, MS_EMOJI_STYLE);
    if (!ms_take_prefix(&after, MS_KEYCAP)) return 0;
    *rest = after;
    return ms_number_cell(number);
  }
  for (int i = 0; i < MS_LENGTH(discord_emoji); i++) {
    if (ms_take_prefix(rest, discord_emoji[i].name)) return discord_emoji[i].cell;
  }
  return 0;
}

/* The same for a cell, which may be in a spoiler. */
static char take_discord_cell(MsText *rest, bool *is_hidden) {
  MsText after = *rest;
  *is_hidden = ms_take_prefix(&after, "||");
  skip_discord_spaces(&after);
  const char cell = take_emoji(&after);
  skip_discord_spaces(&after);
  if (!cell || (*is_hidden && (cell == MS_CELL_FLAG || !ms_take_prefix(&after, "||")))) return 0;
  skip_discord_spaces(&after);
  *rest = after;
  return cell;
}

typedef struct DiscordLine {
  int cells;
  const char *stray; /* the first character that is in no cell, or NULL in a row */
} DiscordLine;

static DiscordLine measure_discord_line(MsCall *call, MsText line) {
  DiscordLine measured = {0, NULL};
  for (bool is_hidden; line.size > 0 && ms_work(call, MS_COST_CELL);) {
    if (take_discord_cell(&line, &is_hidden)) {
      measured.cells++;
    } else {
      if (!measured.stray) measured.stray = line.bytes;
      uint32_t code;
      line =
          ms_span(line.bytes + ms_decode(line.bytes, ms_text_end(line), &code), ms_text_end(line));
      skip_discord_spaces(&line);
    }
  }
  return measured;
}

/* Finds the rows, which stand together and are all as wide. */
static bool find_discord_rows(MsCall *call, const MsData *data, MsText *rows, int *height,
                              int *width) {
  MsText rest = data->margins.inside, line;
  const char *stray = NULL; /* in prose below the rows so far */
  *height = *width = 0;
  while (ms_take_content(call, &rest, &line)) {
    const DiscordLine measured = measure_discord_line(call, line);
    if (measured.stray) {
      if (*height > 0 && !stray) stray = measured.stray;
      continue;
    }
    if (stray)
      return MS_FAIL_AT(&data->lexer, stray, "%s is not a cell of a Discord board",
                        ms_quote(ms_span(stray, ms_text_end(data->text))).text);
    if ((*height)++ == 0) {
      *rows = ms_span(line.bytes, ms_text_end(data->margins.inside));
      *width = measured.cells;
    }
    if (measured.cells != *width)
      return MS_FAIL_AT(&data->lexer, line.bytes, MS_RAGGED(measured.cells, *width));
  }
  return true;
}

static int count_bytes(MsText text, char byte) {
  int count = 0;
  for (size_t i = 0; i < text.size; i++) count += text.bytes[i] == byte;
  return count;
}

/* Prose may name a bomb or two. With as many cells as a row, or half as many and spoilers, it is a
 * damaged row. */
static bool check_discord_prose(MsCall *call, const MsData *data, int width) {
  for (MsText rest = data->margins.inside, line; ms_take_content(call, &rest, &line);) {
    const DiscordLine measured = measure_discord_line(call, line);
    const int spoilers = count_bytes(line, '|') / 4,
              names = ms_has_byte(line, ' ') ? 0 : count_bytes(line, ':') / 2;
    const int most = spoilers ? (width - 1) / 2 : ms_max(width - 1, 1);
    if (measured.stray && ms_max(measured.cells, ms_max(spoilers, names)) > most) {
      return MS_FAIL_AT(&data->lexer, measured.stray, "%s is not a cell of a Discord board",
                        ms_quote(ms_span(measured.stray, ms_text_end(line))).text);
    }
  }
  return true;
}

/* Writes every cell as it is when open, or hides those in spoilers. */
static void fill_discord_grid(MsCall *call, MsText rows, const MsGrid *grid, bool hides) {
  MsText line;
  for (int row = 0; row < grid->height && ms_take_content(call, &rows, &line); row++) {
    for (int col = 0; col < grid->width && ms_work(call, MS_COST_CELL); col++) {
      bool is_hidden;
      char cell = take_discord_cell(&line, &is_hidden);
      if (hides && is_hidden) cell = cell == MS_CELL_EXPLODED ? MS_CELL_MINE : MS_CELL_SAFE;
      *ms_grid_cell(grid, row, col) = cell;
    }
  }
}

static bool read_discord(MsCall *call, const MsData *data, MsGrids *grids) {
  MsText rows = data->margins.inside;
  int height, width;
  if (!find_discord_rows(call, data, &rows, &height, &width) ||
      !check_discord_prose(call, data, width))
    return false;
  if (height == 0)
    return MS_FAIL(call, "no line is a row of a Discord board, such as :one:||:bomb:||");
  const MsGrid *grid = ms_add_grid(call, grids, height, width);
  if (!grid) return false;
  fill_discord_grid(call, rows, grid, false);
  if (call->error != MS_OK || !ms_check_numbers(call, grid)) return false;
  fill_discord_grid(call, rows, grid, true);
  return true;
}

/* Emoji alone are a position, where a blue square is hidden and not blank. */
static MsLikeness recognise_discord(MsCall *call, const MsData *data) {
  (void)call;
  const bool has_spoilers = ms_has_string(data->margins.inside, "||");
  if (has_spoilers && ms_has_string(data->margins.inside, MS_KEYCAP)) return MS_LIKELY;
  for (int i = 0; i < MS_LENGTH(discord_emoji); i++) {
    const char *name = discord_emoji[i].name;
    if ((has_spoilers || *name == ':') && ms_has_string(data->margins.inside, name))
      return MS_LIKELY;
  }
  return MS_UNLIKE;
}

/* Writes the board or, if text is NULL, only measures it. */
static uint64_t spell_discord(MsCall *call, const MsBoard *board, char *text) {
  uint64_t size = 0;
  for (int place = 0; place < ms_end_place(board) && ms_work(call, MS_COST_CELL); place++) {
    const bool is_mine = ms_test(board->mine, place),
               is_guard = ms_guards(board, place >> 6) & ms_bit(place);
    const char *bars = is_mine || !ms_test(board->open, place) ? "||" : "";
    const char *parts[] = {
        bars,
        is_guard ? "\n"
                 : discord_emoji[is_mine ? DISCORD_MINE : ms_adjacent_mines(board, place)].name,
        bars};
    for (int i = 0; i < MS_LENGTH(parts); i++) {
      for (const char *at = parts[i]; *at; at++, size++) {
        if (text) text[size] = *at;
      }
    }
  }
  return size;
}

static bool write_discord(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  const uint64_t size = spell_discord(call, board, NULL);
  if (call->error != MS_OK || !ms_allocate_result(call, size)) return false;
  spell_discord(call, board, call->result);
  return call->error == MS_OK;
}

MS_PRIVATE const MsFormat *ms_discord_format(void) {
  static const MsFormat format = {.name = "discord",
                                  .written_from = MS_READ_PLANES,
                                  .recognise = recognise_discord,
                                  .read = read_discord,
                                  .write = write_discord};
  return &format;
}
