/* What players paste and save: the format and the board that it is read as, or the error. */
#include "sql/db.h"

typedef struct Import {
  const char *name, *text;
  const char *format;   /* NULL if it is refused */
  const char *expected; /* with / between rows, or part of the error */
} Import;

#define LAYOUT "EMEE/EEEE/EEEM"
#define VIEW "?F1B/??21/????"

static const Import IMPORTS[] = {
    {"spaced stars", ". * . .\n. . . .\n. . . *", "stars", LAYOUT},
    {"spaced stars with a space after each", "0 * 0 0 \n0 0 0 0 \n0 0 0 *", "stars", LAYOUT},
    {"stars with commas", ".,*,.,.\n.,.,.,.\n.,.,.,*", "stars", LAYOUT},
    {"stars in a SQL literal", "\n    .*..\n    ....\n    ...*\n  ", "stars", LAYOUT},
    {"spaces among dots", " * .\n.  .\n.. *", NULL, "symbols are"},
    {"a solved grid", "1*10\n1121\n001*", "stars", LAYOUT},
    {"a solved grid with spaces", "1*1 \n1121\n  1*", NULL, "ragged"},
    {"a spaced solved grid", "1 * 1\n1 1 1", "stars", "EME/EEE"},
    {"a solved grid that starts like a size", "1 1\n* 1", "stars", "EE/ME"},
    {"a solved column", "1\n*\n2\n*", "stars", "E/M/E/M"},
    {"a contest field", "3 4\n.*..\n....\n...*\n0 0\n", "stars", LAYOUT},
    {"a field with spaces for cells", "1 3\n. *", NULL, "ms_import: "},
    {"a counted field", "1\n2\n*.\n..", "stars", "ME/EE"},
    {"an indented solved grid without zeros", "  221\n  **1\n  221", "stars", "EEE/MME/EEE"},
    {"a false solved grid", "1*10\n1131\n001*", NULL, "the 3 at row 1, col 2 disagrees"},
    {"a field with a row too many", "1 2\n*.\n..", NULL, "the rows are 2 by 2"},
    {"a field after the end", "1 1\n*\n0 0\n1 1\n.", NULL, "after the end mark"},
    {"a case too many", "1\n2\n*.\n..\n1\n*", NULL, "counts 1 boards, but it has 2"},
    {"a huge field", "99999 99999\n*.", NULL, "the rows are 1 by 2"},
    {"a label on a row of stars", "Board: .*.\n...", NULL, "a caption or a row"},
    {"a label on spaced zeros", "Board: 0 0\n* 0", NULL, "a caption or a row"},
    {"a tab for a star", "..\t*\n....", NULL, "line 2, column 1: the board is ragged"},

    {"a count that is too high", "3\n2\n*.\n..\n1\n*", NULL, "counts 3 boards, but it has 2"},
    {"a size on two lines", "3\n4\n.*..\n....\n...*", "stars", LAYOUT},
    {"a size and a start cell", "3 4\n2 1\n0 1 0 0\n0 0 0 0\n0 0 0 1", "grid", LAYOUT},
    {"a size and mines", "3 4 2\n.*..\n....\n...*", "stars", LAYOUT},
    {"a size with other mines", "3 4 5\n.*..\n....\n...*", NULL, "says 5 mines, which do not fit"},
    {"spaces in quotes", "[\" *  \", \"    \", \"   *\"]", "stars", LAYOUT},
    {"only dots", "...\n...", NULL, "one symbol alone"},
    {"only dots under a size", "2 3\n...\n...", "stars", "EEE/EEE"},
    {"a layout in other symbols", "..X/.../X..", NULL, "the symbols are '.' 'X'"},
    {"hex without its format", "0302000202000001", NULL, "give the format 'mbf'"},
    {"a title and a number", "Total sales\n12", NULL, "disagrees"},

    {"a hidden top row under letters", "A,B,C\n_,_,_\n_,1,_", "position", "??\?/?1?"},
    {"a table with an empty head", "| | | |\n|---|---|---|\n|?|?|?|\n|1|1|?|\n| |1|?|", "position",
     "??\?/11?/B1?"},
    {"a size above hashes", "3 4\n##2.\n##3.\n##2.", "position", "??2B/??3B/??2B"},
    {"spaces in a frame", "|#F1 |\n|##21|\n|####|", "position", VIEW},
    {"spaced cells in a frame", "| # F 1   |\n| # # 2 1 |\n| # # # # |", "position", VIEW},
    {"long symbols in a frame", "| 10 10  2 |\n| 10 10 10 |", NULL, "spaces may be cells here"},
    {"a control character", "1,\033c\n1,#", NULL, "'<U+001B>c'"},
    {"flags that cannot all be right", "0 1 F F\n0 1 F F", "position", "B1!!/B1!!"},
    {"a view", "?F1B/??21/????", "text", VIEW},
    {"a view in lists", "[[\"?\",\"1\"]]", "json", "?1"},
    {"a lost board", "x2x\ne2e", "text", "X2X/E2E"},
    {"a lost board without hidden cells", "x2x\n121", "text", "X2X/121"},
    {"x for hidden", "1xx\nxxx", "position", "1?\?/???"},
    {"zeros", "HF10\nHH21\nHHHH", "position", VIEW},
    {"hashes", "# ! 1 0\n# # 2 1\n# # # #", "position", VIEW},
    {"a hash row that looks like a comment", "111\n#*#", "position", "111/?F?"},
    {"a comment above a position", "# from the forum\n# second line\n#1\n##", "position", "?1/??"},
    {"slashes", "x*1./xx21/xxxx", "position", VIEW},
    {"typed line ends", "x*1.\\nxx21\\nxxxx", "position", VIEW},
    {"dots for hidden cells", ".F10\n..21\n....", "position", VIEW},
    {"squares", "\u25a0F1\u25a1\n\u25a0\u25a021\n\u25a0\u25a0\u25a0\u25a0", "position", VIEW},
    {"three symbols", "_.1-\n_.1-\n_.1-", NULL, "the symbols are '-' '.' '_'"},
    {"the blank that touches nothing hidden", "..1_\n.12_\n.1__", "position", "BB1?/B12?/B1??"},
    {"spaces for blanks", "#F1 \n##21\n####", NULL, "ragged"},
    {"spaces between bars", "|#|F|1| |\n|#|#|2|1|\n|#|#|#|#|", "position", VIEW},
    {"a column of spaces", "# 1   1 #\n# 1   1 #", NULL, "could be blank cells"},
    {"uneven indentation", "# F 1 0\n    # # 2 1\n    # # # #", "position", VIEW},
    {"quoted CSV", "\"#\",\"F\",\"1\",\"0\"\n\"#\",\"#\",\"2\",\"1\"\n\"#\",\"#\",\"#\",\"#\"",
     "position", VIEW},
    {"a frame", "+----+\n|#F1.|\n|##21|\n|####|\n+----+", "position", VIEW},
    {"a frame of dashes", "------\n|#F1.|\n|##21|\n|####|\n------", "position", VIEW},
    {"a row of dashes", "---\n111\n###", "position", "BBB/111/???"},
    {"box drawing", "\u250c\u2500\u2500\u2510\n\u2502#1\u2502\n\u2514\u2500\u2500\u2518",
     "position", "?1"},
    {"a Markdown table",
     "| # | F | 1 | 0 |\n|---|---|---|---|\n| # | # | 2 | 1 |\n| # | # | # | # |", "position",
     VIEW},
    {"numbers from 1", "  1 2 3 4\n1 # F 1 0\n2 # # 2 1\n3 # # # #", "position", VIEW},
    {"numbers on all sides", "  0123\n0 #F1. 0\n1 ##21 1\n2 #### 2\n  0123", NULL, "ragged"},
    {"letters as on a chessboard", "3 # F 1 0\n2 # # 2 1\n1 # # # #\n  a b c d", NULL, "ragged"},
    {"letters above", "  A B C D E\n1 # # 1 0 0", "position", "??1BB"},
    {"a mark in the corner", "x,1,2,3\n1,0,1,#\n2,0,1,#", "position", "B1?/B1?"},
    {"two labels with bars", "1 | . 1 #\n2 | . 1 #", NULL, "split unlike"},
    {"two numbers that are cells", "1 2\n# #\n# #", NULL, "looks like a size line"},
    {"a ruler above a view", "12345\n?3???\n?????", "text", "12345/?3??\?/?????"},
    {"a short ruler of adjacent numbers", "  012\n0 01#\n1 01#", "position", "B1?/B1?"},
    {"a ruler over a column of spaces", "123\n#1 \n#1 ", NULL,
     "counts the columns, but there are 2"},
    {"a ruler over too few cells", "1234\n#1.\n#1.", NULL, "counts the columns, but there are 3"},
    {"prose below a position", ".1?\n.1?\n10 mines left", "position", "B1?/B1?"},
    {"two fits", "_1.\n_1.", NULL, "could be read in two ways"},
    {"no fit of two", "_8.\n_1.", NULL, "in no reading"},
    {"no fit", "03.\n01.", NULL, "in no reading"},
    {"two hidden symbols", "0?#\n01#", NULL, "no alphabet has all"},
    {"two blank symbols", "01!\nB11", NULL, "no alphabet has all"},
    {"only flags", "01!\n011", "position", "B1F/B11"},
    {"a ragged position", "01#\n01", NULL, "line 2, column 1: the board is ragged"},
    {"rows split unlike", "0 1 #\n01#", NULL, "ragged"},
    {"a stray letter", "01##\n01#q", NULL, "line 2, column 4: no alphabet"},
    {"a label on a position", "Look: 01#\n01#", NULL, "a caption or a row"},
    /* No two of these numbers could be a row here, but a long run of them is suspect anyway. */
    {"a title with a few numbers", "Look: 8 8 8 8 8\n1#\n##", "position", "1?/??"},
    {"a first row of other symbols", "ooo\n111\n###", "position", "BBB/111/???"},

    {"blanks between bars at an edge", "| |1|#|\n| |1|#|", "position", "B1?/B1?"},
    {"hidden cells in boxes", "+-+-+-+\n| | | |\n+-+-+-+\n|1| | |\n+-+-+-+", "position",
     "??\?/1??"},
    {"a column of empty fields", "?,1,,1,?\n?,1,,1,?", "position", "?1B1?/?1B1?"},
    {"a row of empty fields", "?,?,?\n1,1,1\n,,\n1,1,1\n?,?,?", "position", "??\?/111/BBB/111/???"},
    {"empty fields at an edge alone", "#,1,\n#,1,", "position", "?1B/?1B"},
    {"commas after every row", "0,1,#,\n0,1,#,", "position", "B1?/B1?"},
    {"commas between rows of code", "0,1,#,\n0,1,#", NULL, "ragged"},
    {"a row of spaces", "???\n111\n   \n111\n???", NULL, "could be blank cells"},
    {"spaces that could be hidden cells", " 1.  \n 21  \n     ", NULL, "ms_import: "},
    {"a rule of single dashes", "| a | b | c |\n| - | - | - |\n| 1 | 1 | ? |\n| ? | ? | ? |",
     "text", "11?/???"},
    {"rules between the rows", "-----\n|1|?|\n-----\n|1|?|\n-----\n|1|?|\n-----", "text",
     "1?/1?/1?"},
    {"a short row of dashes", "-1-\n--\n-1-", NULL, "ragged"},
    {"a labelled row of blanks", "  0 1 2\n0      \n1 1 1 1\n2 # # #", NULL, "spaces as cells"},
    {"cells that count", "0 1 2    \n0 1      \n0 1 1 1  ", NULL, "ragged"},
    {"padded slashes", "# 1 . / # 1 . / # 1 .", "position", "?1B/?1B/?1B"},
    {"thin spaces", "0\u20091\u2009#\n0\u20091\u2009#", "position", "B1?/B1?"},
    {"x for hidden beside a flag", "B1Fx\n12xx\nxxxx", "position", "B1F?/12?\?/????"},
    {"stars for hidden cells", ". 1 * *\n. 1 * *\n. 1 * *", "position", "B1?\?/B1?\?/B1??"},
    {"a position in lists", "[[0, 1, \"#\"], [0, 1, \"#\"]]", "position", "B1?/B1?"},
    {"a puzzle under its size", "2 4 1\n- 1 - -\n- - 1 0", "position", "?1?\?/??1B"},
    {"a size that fits as a row", "2 3 2\n# # #\n# # #", "position", "232/??\?/???"},
    {"a size with too many mines", "1 2 3\n1 #", NULL, "ms_import: "},
    {"minus one", "-1 -1\n-1  2", "position", "?\?/?2"},
    {"minus one under a ruler", "  1  2  3  4\n1 0  1 -1 -1\n2 0  1 -1 -1\n3 0  1 -1 -1",
     "position", "B1?\?/B1?\?/B1??"},
    {"minus one for a mine", "[[0,1,-1],[0,1,1]]", NULL, "two ways; the symbols are '-1'"},
    {"ten and eleven", "10,10\n11,2", NULL, "ms_import: "},
    {"a row of words above cells", "mine 1 0\n1 1 0", NULL, "a caption or a row"},
    {"a board with a typo", "EQ\nEM", NULL, "line 1, column 2: no alphabet"},
    {"only a comma", ",", NULL, "one symbol alone"},
    {"stars with trailing spaces", ".*.. \n.... \n...* ", "stars", LAYOUT},
    {"stars with slashes", ".*../..../...*", "stars", LAYOUT},
    {"stars in lists", "[['.','*'],['.','.']]", "stars", "EM/EE"},
    {"a mask", "0100\n0000\n0001", "grid", LAYOUT},
    {"a mask in lists", "[[0, 1], [0, 0]]", "grid", "EM/EE"},
    {"a mask of truth values", "True,False\nFalse,False", "grid", "ME/EE"},
    {"a solved grid with M", "1 M 1\n1 1 1\n0 0 0", "grid", "EME/EEE/EEE"},
    {"a false grid with M", "0 2 M\n0 1 1", NULL, "the 2 at row 0, col 1 disagrees"},
    {"a finished position", "1F1\n111\n000", "position", "1F1/111/BBB"},
    {"a second layout in a link", "?b=43&m=420&x=1,?b=43&m=400", NULL, "a second layout"},
    {"Discord with fences on its rows, as typed", "```||:one:||||:boom:||\n||:one:||||:one:||```",
     "discord", "EM/EE"},

    {"a mask whose first row is its width", "0000000010\n0000000000", "grid",
     "EEEEEEEEME/EEEEEEEEEE"},
    {"a list of truth values", "[true, false]", "grid", "M/E"},
    {"a size that is no row's symbols", "12 1\n* 1", NULL, "looks like a size line"},
    {"a title like a .mine header above Discord", "2x1x1\n:one:||:bomb:||", "discord", "1M"},
    {"a damaged Discord row that passes for prose",
     "||:zero:||:zeor::zero::zeor:\n:zero::zero::zero::zero::zero:", NULL,
     "words or a gap among its rows"},

    {"a rule that aligns", "|0|0|0|\n| :-: | :- | -: |\n|1|1|1|\n|1|*|1|", "stars", "EEE/EEE/EME"},
    {"a row of words with a typo", "True False\nFalse Ture", NULL, "a caption or a row"},
    {"a solved grid in empty margins", ",,,,\n,*,2,*,\n,1,2,1,", NULL, "disagrees"},
    {"a won board in empty margins", ",,,\n,1,F,\n,1,1,\n,,,", NULL, "two ways"},
    {"a won board in a frame", "| 1 M |\n| 1 1 |", "text", "1M/11"},
    {"lists whose start is cut off", "\"M\"],[\"E\",\"E\"],[\"E\",\"E\"]]", NULL, "line 1"},
    {"a bracket too many", "[\"?\",\"1\"]]", NULL, "']' lacks a '['"},
    {"spaces in quotes between spaces", "[['#' '1' ' ' ' ' '1' '#']\n ['#' '1' ' ' ' ' '1' '#']]",
     "position", "?1BB1?/?1BB1?"},
    {"a count that is the side too", "3\n3\n..*\n...\n...\n1\n*", NULL,
     "counts 3 boards, but it has 2"},
    {"an early time above a game id", "Today at 3:45\n4x3:u401", "tatham", LAYOUT},
    {"a damaged id after a whole one", "4x3:u401 4x3:u40", NULL, "has 2 digits"},
    {"a .mine view without mines", "2x1x0\n0H", "mine", "B?"},
    {"a link before a question mark", "Is 4x3:0,0,u208?", "tatham", "EEME/EEEE/MEEE"},
    {"a title with a sad face", "Stuck again :(\n01#\n01#", "position", "B1?/B1?"},
    {"a bare square", "3:800", "tatham", "MEE/EEE/EEE"},

    {"a .mine file", "4x3x2\nHF10\nH?21\nHHHH\nsaved at noon", "mine", VIEW},
    {"a .mine file of a board's cells", "5x1x3\nF2F2F", "mine", "F2F2F"},
    {"a whole .mine file", "4x3x2\nhM10\nFh21\nhhhm", "mine", "EF1B/WE21/EEEM"},
    {"a .mine file with some mines", "4x1x2\n1mhh", "mine", "1???"},
    {"a size as a board's title", "30x16x99\nEEM", NULL, ".mine"},
    {"a .mine row before a no-break space", "2x1x1\n1m\xc2\xa0", "mine", "1M"},
    {"a link before an exclamation mark", "See 4x3:0,0,u208!", "tatham", "EEME/EEEE/MEEE"},
    {"a .mine row missing", "5x3x4\nF3F3F\n13F31", NULL, "says 3 rows, but there are 2"},
    {"a .mine row too long", "2x2x1\n1H\n1HH", NULL,
     "line 3, column 1: '1HH' is no .mine row of 2"},
    {"a .mine with a stray letter", "2x1x1\n1Q", NULL, "'1Q' is no .mine row"},
    {"a .mine with too many mines", "2x1x3\n1H", NULL, "says 3 mines, which do not fit"},
    {"a .mine that shows too many", "2x1x1\nmm", NULL, "says 1 mines, which do not fit"},
    {"a huge .mine", "99999x99999x1\n1H", NULL, "too large"},

    {"a game id", "4x3:3,0,u401", "tatham", LAYOUT},
    {"a bare layout", "4x3n2a:401", "tatham", LAYOUT},
    {"a masked game id", "4x3:0,0,m08a", "tatham", "EEME/EEEE/MEEE"},
    {"a square", "2:u8", "tatham", "ME/EE"},
    {"a game id in a link", "See <https://example.org/mines.html#4x3%3A3%2c0%2Cu401>.", "tatham",
     LAYOUT},
    {"a time above a game id", "Played at 12:30:05\n4x3:u401", "tatham", LAYOUT},
    {"a seed", "https://example.org/#9x9n10%2312345", NULL, "random seed"},
    {"an id before the first click", "9x9:r10,u,abcdef", NULL, "has only a random seed"},
    {"a click outside", "4x3:0,3,u401", NULL, "first click outside the board"},
    {"half a click", "4x3:0,u401", NULL, "a column, a row and a comma"},
    {"a cut-off id", "4x3:u40", NULL, "has 2 digits, but needs 3"},
    {"a wrong digit", "4x3:u40g", NULL, "'g' is not digits of base 16"},
    {"a mine in the padding", "3x1:u1", NULL, "past its last cell"},
    {"a damaged first id", "4x3;0,0,u401\n4x3:u401", NULL, "line 1, column 1"},
    {"prose after an id", "4x3:u401\nthanks", NULL,
     "line 2, column 1: 'thanks' is no 'tatham' board"},
    {"a huge id", "99999x99999:u0", NULL, "too large"},

    {"a PTTACG link", "https://example.org/#/editor?c=1&amp;b=43&m=808#top", "pttacg", LAYOUT},
    {"a bare PTTACG link", "m=808&b=43", "pttacg", LAYOUT},
    {"a tall PTTACG board", "?b=110&m=g0", "pttacg", "M/E/E/E/E/E/E/E/E/E"},
    {"a link without a layout", "?b=43", NULL, "m= is missing"},
    {"a link without a size", "?b=4&m=0", NULL, "'4' is no size"},
    {"an empty size", "?b=40&m=", NULL, "empty"},
    {"a huge link", "?b=9999999999&m=0", NULL, "too large"},

    {"Discord",
     "Find :bomb: 2 of them\n||:one:|| || :boom: || 1\ufe0f\u20e3 :blue_square:\n\n"
     "||1\u20e3||||:one:||:two::one:\n||\u2b1c||||0\u20e3||||:one:||:triangular_flag_on_post:"
     "\nGood luck",
     "discord", "EM1B/EE21/EEEF"},
    {"an exploded Discord board", "\U0001f4a5||:one:||", "discord", "XE"},
    {"a false count", "||:bomb:||:two:", NULL, "the 2 at row 0, col 1 disagrees"},
    {"a ragged Discord board", "||:zero:||\n:zero::zero:", NULL, "ragged"},
    {"a damaged first row", "||:zero:||||:zero:||||:zeor:||\n:zero::zero::zero:", NULL, "line 1"},
    {"a row of unknown emoji", "||\u2b1b||||\u2b1b||\n:zero::zero:", NULL, "line 1"},
    {"prose between rows", ":zero:\nand\n:zero:", NULL, "words or a gap among its rows"},
    {"a hidden flag", "||:triangular_flag_on_post:||", NULL, "not a cell of a Discord board"},
    {"only prose with a bomb", "mind the :bomb:", NULL, "only captions"},
};

TEST(imports_and_their_errors) {
  sqlite3 *db = open_db();
  for (const Import *import = IMPORTS; import < IMPORTS + COUNT(IMPORTS); import++) {
    begin_case(import->name);
    const char *found = query(db, "SELECT replace(ms_import(%Q), char(10), '/')", import->text);
    if (import->format) {
      CHECK_TEXT(found, import->expected);
      CHECK_TEXT(query(db, "SELECT replace(board, char(10), '/') FROM ms_boards(%Q, %Q)",
                       import->text, import->format),
                 import->expected);
    } else {
      CHECK_HAS(found, "error: ms_import: ");
      CHECK_HAS(found, import->expected);
    }
    CHECK_TEXT(query(db, "SELECT ms_detect(%Q)", import->text),
               import->format ? import->format : "");
  }
  close_db(db);
}

TEST(functions_that_take_a_board_point_to_ms_import) {
  sqlite3 *db = open_db();
  for (const Import *import = IMPORTS; import < IMPORTS + COUNT(IMPORTS); import++) {
    if (!import->format || strstr("text json", import->format)) continue;
    trying("%s", import->name);
    const char *output = query(db, "SELECT ms_view(%Q)", import->text);
    if (query_code() != SQLITE_OK) CHECK_HAS(output, "ms_import");
  }
  CHECK_HAS(query(db, "SELECT ms_update('9x9n10#12345', 0, 0)"), "the format 'tatham'");
  CHECK_HAS(query(db, "SELECT ms_view('EQE')"), "line 1, column 2: 'Q' is not a cell");
  close_db(db);
}

/* The same data as people save it, with CRLF and perhaps a byte-order mark. */
static const char *saved(const char *text, int way) {
  const char *sql = kept(format("replace(%s, char(10), char(13, 10))", text));
  return way ? kept(format("CAST(char(65279) || %s AS BLOB)", sql)) : sql;
}

TEST(the_kinds_mix_with_titles_fences_indentation_and_encodings) {
  sqlite3 *db = open_db();
  for (const Import *import = IMPORTS; import < IMPORTS + COUNT(IMPORTS); import++) {
    const char *text = import->text;
    if (!import->format || *text == '\n' || strstr(import->name, "title") ||
        strstr(import->name, "above") || strstr(import->name, "typed"))
      continue;
    for (int mix = 0; mix < 8; mix++) {
      char *quoted = sqlite3_mprintf("%Q", text);
      const char *sql = kept(format("%s", quoted));
      sqlite3_free(quoted);
      if (mix & 1) sql = kept(format("'  ' || replace(%s, char(10), char(10) || '  ')", sql));
      if (mix & 2)
        sql = kept(format("'```text' || char(10) || %s || char(10) || '```' || char(10)", sql));
      if (mix & 4) sql = kept(format("'Saturday puzzle' || char(10) || %s", sql));
      trying("%s: %s", import->name, sql);
      CHECK_TEXT(query(db, "SELECT replace(ms_import(%s), char(10), '/')", saved(sql, mix % 3)),
                 import->expected);
    }
  }
  close_db(db);
}

TEST(several_boards_are_split_where_people_split_them) {
  static const char *const files[][2] = {
      {"EM\nEE\n\nME\nEE\n\nMM\nEE", "EM/EE ME/EE MM/EE"},
      {"EM\n\nMEE\n\nEEM\nEEE", "EM MEE EEM/EEE"},
      {"First\nEM\n# a comment\nEE\nSecond\nME", "EM/EE ME"},
      {"Input: [[E,M]]\nOutput: [[1,M]]", "EM 1M"},
      {"  0 1 2\n0 . 1 #\n1 . 1 #\n\n  0 1 2\n0 # # #", "B1?/B1? ???"},
      {"1 E E\n2 E M\n3 E E\n\n1 M E\n2 E E\n3 E E\n4 E E", "EE/EM/EE ME/EE/EE/EE"},
      {"One\n[E,M]\n# more\n[E,E]\nTwo\n[M,E]\n[E,E]\n\n[M,M]\n[E,E]", "EM/EE ME/EE MM/EE"},
      {"board = [[E,M]], click = [0,0]\nOutput: [[1,M]]", "EM 1M"},
      {"2 2\n01\n00\n1 3\n100\n0 0", "EM/EE MEE"},
      {"2\n3\n*..\n...\n...\n1\n.", "MEE/EEE/EEE E"}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(files); i++) {
    trying("%s", files[i][0]);
    CHECK_TEXT(query(db,
                     "SELECT group_concat(replace(board, char(10), '/'), ' ') FROM ms_boards(%Q)",
                     files[i][0]),
               files[i][1]);
  }
  close_db(db);
}

TEST(a_contest_file_takes_memory_by_its_size) {
  sqlite3 *db = open_db();
  query(db,
        "CREATE TABLE t AS " COUNT_TO "SELECT group_concat('2 2\n*.\n..', char(10)) AS data FROM n",
        10000);
  const sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  CHECK_TEXT(query(db, "SELECT count(*) FROM t, ms_boards(data)"), "10000");
  CHECK(sqlite3_memory_highwater(0) - before < 2000000);
  close_db(db);
}
