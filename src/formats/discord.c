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

/* A cell in a spoiler has this bit in its code. */
enum { IN_SPOILER = 0x80 };

static bool take_padded(MsText *rest, const char *prefix) {
  if (!ms_take_prefix(rest, prefix)) return false;
  do *rest = ms_trim(*rest);
  while (ms_take_prefix(rest, MS_EMOJI_STYLE));
  return true;
}

/* Takes a cell off some text, and returns its code: 0, with nothing taken, if none is next. */
static int take_discord_cell(MsText *rest) {
  MsText after = *rest;
  const bool is_hidden = take_padded(&after, "||");
  int cell = 0;
  if (after.size > 0 && ms_digit_value(*after.bytes, 9) >= 0) {
    const char digit[] = {*after.bytes, 0};
    if (take_padded(&after, digit) && take_padded(&after, MS_KEYCAP))
      cell = (uint8_t)ms_number_cell(*digit - '0');
  } else {
    for (int i = 0; i < MS_LENGTH(discord_emoji) && !cell; i++)
      cell = take_padded(&after, discord_emoji[i].name) ? discord_emoji[i].cell : 0;
  }
  if (!cell || (is_hidden && (cell == MS_CELL_FLAG || !take_padded(&after, "||")))) return 0;
  *rest = after;
  return cell | (is_hidden ? IN_SPOILER : 0);
}

typedef struct DiscordLine {
  int cells;
  MsText stray; /* from the first character that is in no cell; it is empty in a row */
  int likeness; /* the width of the widest row that it could be, if that were damaged */
} DiscordLine;

static DiscordLine read_discord_line(MsCall *call, MsText rest, char *to) {
  DiscordLine line = {0, {NULL, 0}, 0};
  int bars = 0, colons = 0;
  for (size_t i = 0; i < rest.size; i++)
    bars += rest.bytes[i] == '|', colons += rest.bytes[i] == ':';
  if (ms_has_byte(rest, ' ')) colons = 0;
  while (rest.size > 0 && ms_work(call, MS_COST_CELL)) {
    if ((to[line.cells] = (char)take_discord_cell(&rest))) {
      line.cells++;
      continue;
    }
    if (!line.stray.size) line.stray = rest;
    ms_drop(&rest, ms_first_character(rest).size);
  }
  /* Prose may name a bomb or two, but it has no spoilers. */
  const int most = ms_max(line.cells, ms_max(bars / 4, colons / 2));
  line.likeness = bars >= 4 ? 2 * most : most > 1 ? most : 0;
  return line;
}

static bool read_discord(MsCall *call, MsData *data) {
  char *codes = ms_allocate(call, (int)(data->inside.size / 2) + 2, 1), *to = codes;
  int height = 0, width = 0;
  DiscordLine prose = {0, {NULL, 0}, 0}, below = prose;
  for (MsText rest = data->inside, text; codes && ms_take_content(call, &rest, &text);) {
    const DiscordLine line = read_discord_line(call, text, to);
    if (line.stray.size > 0) {
      if (line.likeness > prose.likeness) prose = line;
      if (height > 0) below = line;
      continue;
    }
    if (below.stray.size > 0) prose = (DiscordLine){0, below.stray, INT32_MAX}; /* between rows */
    if (height++ == 0) width = line.cells;
    if (line.cells != width)
      return MS_FAIL_IN(call, data, text.bytes, MS_RAGGED, height - 1, line.cells, width);
    to += width;
    *to++ = '\n';
  }
  if (prose.likeness >= ms_max(width, 1))
    return MS_FAIL_IN(call, data, prose.stray.bytes, "%s is not a cell of a Discord board",
                      ms_quote(prose.stray).text);
  if (height == 0)
    return MS_FAIL(call, "no line is a row of a Discord board, such as :one:||:bomb:||");
  MsGrid *grid = ms_add_grid(call, &data->grids, height, width, codes);
  char cells[256];
  for (int code = 0; code < 256; code++) cells[code] = (char)(code & ~IN_SPOILER);
  if (!grid || !ms_check_numbers(call, grid, cells)) return false;
  memset(cells + IN_SPOILER, MS_CELL_SAFE, IN_SPOILER);
  cells[IN_SPOILER | MS_CELL_EXPLODED] = MS_CELL_MINE;
  ms_translate(grid, cells);
  return true;
}

/* Emoji alone are a position, where a blue square is hidden and not blank. */
static MsLikeness recognise_discord(MsCall *call, const MsData *data) {
  (void)call;
  const bool has_spoilers = ms_find_text(data->inside, ms_string("||"));
  if (!has_spoilers && !ms_has_byte(data->inside, ':')) return MS_UNLIKE;
  for (int i = 0; i < MS_LENGTH(discord_emoji); i++) {
    const char *name = discord_emoji[i].name;
    if ((has_spoilers || *name == ':') && ms_find_text(data->inside, ms_string(name)))
      return MS_LIKELY;
  }
  return has_spoilers && ms_find_text(data->inside, ms_string(MS_KEYCAP)) ? MS_LIKELY : MS_UNLIKE;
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

MS_DEFINE_FORMAT(discord, .written_from = MS_READ_PLANES, .recognise = recognise_discord,
                 .read = read_discord, .write = write_discord)
