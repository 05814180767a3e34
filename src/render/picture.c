/*
 * Pictures. Each is drawn twice by the same code, first only to measure it. They are made from the
 * cells alone, so no title or comment can get into one.
 */
#include "render/picture.h"

#include <stdio.h>

#include "text/pieces.h"

typedef struct Canvas {
  MsCall *call;
  const MsSheet *sheet;
  bool show_mines;
  char *text; /* NULL while measuring */
  uint64_t size;
} Canvas;

/* What a cell looks like. The nine numbers come first. */
typedef enum Face { FACE_HIDDEN = 9, FACE_FLAG, FACE_WRONG_FLAG, FACE_MINE, FACE_EXPLODED } Face;

static int face_at(const Canvas *canvas, int row, int col) {
  char cell = canvas->sheet->cells[ms_place(&canvas->sheet->board, row, col)];
  switch (canvas->show_mines ? cell : ms_conceal(cell)) {
  case MS_CELL_HIDDEN:
  case MS_CELL_SAFE: return FACE_HIDDEN;
  case MS_CELL_FLAG: return FACE_FLAG;
  case MS_CELL_WRONG_FLAG: return FACE_WRONG_FLAG;
  case MS_CELL_MINE: return FACE_MINE;
  case MS_CELL_EXPLODED: return FACE_EXPLODED;
  case MS_CELL_BLANK: return 0;
  default: return cell - '0';
  }
}

static void put_bytes(Canvas *canvas, const char *bytes, size_t size) {
  if (canvas->text) memcpy(canvas->text + canvas->size, bytes, size);
  canvas->size += size;
}

static void put(Canvas *canvas, const char *text) {
  put_bytes(canvas, text, strlen(text));
}

static int count_digits(uint64_t number) {
  return snprintf(NULL, 0, "%lld", (long long)number);
}

/* Right-aligned in at least this many columns. */
static void put_number(Canvas *canvas, uint64_t number, int columns) {
  char digits[24];
  put_bytes(canvas, digits,
            (size_t)snprintf(digits, sizeof digits, "%*lld", columns, (long long)number));
}

/* Called after each cell, so that a picture that is too long is refused as soon as that shows. */
static bool keep_drawing(Canvas *canvas) {
  return ms_work(canvas->call, MS_COST_CELL) && ms_check_result_size(canvas->call, canvas->size);
}

static bool draw_plain(Canvas *canvas) {
  static const char blanks[] = "          ";
  const MsBoard *board = &canvas->sheet->board;
  const int indent = count_digits((uint64_t)board->height - 1);
  const int columns = count_digits((uint64_t)board->width - 1) + 1;
  put_bytes(canvas, blanks, (size_t)indent + 2);
  for (int col = 0; col < board->width; col++) {
    put_number(canvas, (uint64_t)col, columns);
    if (!keep_drawing(canvas)) return false;
  }
  for (int row = 0; row < board->height; row++) {
    put(canvas, "\n");
    put_number(canvas, (uint64_t)row, indent);
    put(canvas, " |");
    for (int col = 0; col < board->width; col++) {
      put_bytes(canvas, blanks, (size_t)columns - 1);
      put_bytes(canvas, &".12345678#FW*X"[face_at(canvas, row, col)], 1);
      if (!keep_drawing(canvas)) return false;
    }
  }
  return true;
}

#define KEYCAP(digit) digit MS_EMOJI_STYLE MS_KEYCAP

static bool draw_emoji(Canvas *canvas) {
  static const char *const faces[] = {
      MS_WHITE_TILE, KEYCAP("1"), KEYCAP("2"),  KEYCAP("3"), KEYCAP("4"), KEYCAP("5"), KEYCAP("6"),
      KEYCAP("7"),   KEYCAP("8"), MS_BLUE_TILE, MS_RED_FLAG, MS_CROSS,    MS_BOMB,     MS_EXPLOSION,
  };
  const MsBoard *board = &canvas->sheet->board;
  for (int row = 0; row < board->height; row++) {
    if (row > 0) put(canvas, "\n");
    for (int col = 0; col < board->width; col++) {
      put(canvas, faces[face_at(canvas, row, col)]);
      if (!keep_drawing(canvas)) return false;
    }
  }
  return true;
}

enum { SVG_CELL = 24 };

#define SVG_OPEN(colour)                                                                           \
  "<path d='M0 0h24v24H0z' fill='#808080'/><path d='M1 1h23v23H1z' fill='" colour "'/>"
#define SVG_NUMBER(digit, colour)                                                                  \
  SVG_OPEN("#c0c0c0") "<text x='12.5' y='19' fill='" colour "'>" digit "</text>"
#define SVG_TILE                                                                                   \
  "<path d='M0 0h24v24H0z' fill='#808080'/><path d='M0 0h24L0 24z' fill='#fff'/>"                  \
  "<path d='M3 3h18v18H3z' fill='#c0c0c0'/>"
#define SVG_FLAG "<path d='M8 5h2v12h4v2H5v-2h3z'/><path d='M10 4l10 5-10 5z' fill='#f00'/>"
#define SVG_MINE                                                                                   \
  "<circle cx='12.5' cy='12.5' r='6.5'/>"                                                          \
  "<path d='M12.5 3v19M3 12.5h19M6 6l13 13M19 6L6 19' stroke='#000' stroke-width='1.6'/>"          \
  "<circle cx='10.3' cy='10.3' r='1.7' fill='#fff'/>"

static void put_svg_faces(Canvas *canvas) {
  static const char *const faces[] = {
      SVG_OPEN("#c0c0c0"),
      SVG_NUMBER("1", "#0000ff"),
      SVG_NUMBER("2", "#008000"),
      SVG_NUMBER("3", "#ff0000"),
      SVG_NUMBER("4", "#000080"),
      SVG_NUMBER("5", "#800000"),
      SVG_NUMBER("6", "#008080"),
      SVG_NUMBER("7", "#000000"),
      SVG_NUMBER("8", "#808080"),
      (SVG_TILE),
      (SVG_TILE SVG_FLAG),
      (SVG_OPEN("#c0c0c0") SVG_FLAG
       "<path d='M4 4l17 17M21 4L4 21' stroke='#f00' stroke-width='2'/>"),
      (SVG_OPEN("#c0c0c0") SVG_MINE),
      (SVG_OPEN("#ff0000") SVG_MINE),
  };
  put(canvas, "<defs>\n");
  for (int face = 0; face < MS_LENGTH(faces); face++) {
    put(canvas, "<g id='ms");
    put_number(canvas, (uint64_t)face, 0);
    put(canvas, "'>");
    put(canvas, faces[face]);
    put(canvas, "</g>\n");
  }
  put(canvas, "</defs>\n");
}

/* The text before a number, and the number. */
static void put_svg_value(Canvas *canvas, const char *before, uint64_t number) {
  put(canvas, before);
  put_number(canvas, number, 0);
}

static bool draw_svg(Canvas *canvas) {
  const MsBoard *board = &canvas->sheet->board;
  const uint64_t width = (uint64_t)board->width * SVG_CELL + 1;
  const uint64_t height = (uint64_t)board->height * SVG_CELL + 1;
  put_svg_value(canvas, "<svg xmlns='http://www.w3.org/2000/svg' width='", width);
  put_svg_value(canvas, "' height='", height);
  put_svg_value(canvas, "' viewBox='0 0 ", width);
  put_svg_value(canvas, " ", height);
  put(canvas, "' role='img' aria-label='Minesweeper board' font-family='Verdana, sans-serif' "
              "font-size='18' font-weight='bold' text-anchor='middle'>\n");
  put_svg_faces(canvas);
  put(canvas, "<rect width='100%' height='100%' fill='#808080'/>\n");
  for (int row = 0; row < board->height; row++) {
    for (int col = 0; col < board->width; col++) {
      put_svg_value(canvas, "<use href='#ms", (uint64_t)face_at(canvas, row, col));
      put_svg_value(canvas, "' x='", (uint64_t)col * SVG_CELL);
      put_svg_value(canvas, "' y='", (uint64_t)row * SVG_CELL);
      put(canvas, "'/>");
      if (!keep_drawing(canvas)) return false;
    }
    put(canvas, "\n");
  }
  put(canvas, "</svg>\n");
  return true;
}

MS_PRIVATE bool ms_write_picture(MsCall *call, const MsSheet *sheet, MsStyle style,
                                 bool show_mines) {
  static const struct {
    bool (*draw)(Canvas *canvas);
    unsigned least_per_cell;
  } styles[] = {
      [MS_PLAIN] = {draw_plain, 2}, [MS_EMOJI] = {draw_emoji, 3}, [MS_SVG] = {draw_svg, 30}};
  const uint64_t cells = (uint64_t)sheet->board.height * (uint64_t)sheet->board.width;
  Canvas canvas = {call, sheet, show_mines, NULL, 0};
  if (!ms_check_result_size(call, cells * styles[style].least_per_cell) ||
      !styles[style].draw(&canvas)) {
    return false;
  }
  canvas.text = ms_allocate_result(call, canvas.size);
  canvas.size = 0;
  return canvas.text && styles[style].draw(&canvas);
}
