/* Spellings that must be read, and those that must be refused with a message that says why. */
#include "sql/db.h"

#define TEXT(literal) literal, sizeof(literal) - 1
#define BOARD "EEEEE\nEEMEE\nEEEEE\nEEEEE"

typedef struct Case {
  const char *name, *text;
  int size;
  const char *expected; /* the clean spelling, or part of the error */
} Case;

static const Case READ[] = {
    {"clean", TEXT("EEEEE\nEEMEE\nEEEEE\nEEEEE"), BOARD},
    {"final line feed", TEXT("EEEEE\nEEMEE\nEEEEE\nEEEEE\n"), BOARD},
    {"CRLF", TEXT("EEEEE\r\nEEMEE\r\nEEEEE\r\nEEEEE\r\n"), BOARD},
    {"CR", TEXT("EEEEE\rEEMEE\rEEEEE\rEEEEE"), BOARD},
    {"slashes", TEXT("EEEEE/EEMEE/EEEEE/EEEEE"), BOARD},
    {"typed backslash n", TEXT("EEEEE\\nEEMEE\\nEEEEE\\nEEEEE"), BOARD},
    {"words", TEXT("EEEEE EEMEE EEEEE EEEEE"), BOARD},
    {"words with commas", TEXT("EEEEE,EEMEE,EEEEE,EEEEE"), BOARD},
    {"words with semicolons", TEXT("EEEEE;EEMEE;EEEEE;EEEEE"), BOARD},
    {"words with bars", TEXT("EEEEE|EEMEE|EEEEE|EEEEE"), BOARD},
    {"spaces", TEXT("E E E E E\nE E M E E\nE E E E E\nE E E E E"), BOARD},
    {"tabs", TEXT("E\tE\tE\tE\tE\nE\tE\tM\tE\tE\nE\tE\tE\tE\tE\nE\tE\tE\tE\tE"), BOARD},
    {"CSV", TEXT("E,E,E,E,E\nE,E,M,E,E\nE,E,E,E,E\nE,E,E,E,E"), BOARD},
    {"CSV with spaces", TEXT("E, E, E, E, E\nE, E, M, E, E\nE, E, E, E, E\nE, E, E, E, E"), BOARD},
    {"CSV with semicolons", TEXT("E;E;E;E;E\r\nE;E;M;E;E\r\nE;E;E;E;E\r\nE;E;E;E;E"), BOARD},
    {"quoted CSV",
     TEXT("\"E\",\"E\",\"E\",\"E\",\"E\"\n\"E\",\"E\",\"M\",\"E\",\"E\"\n\"E\",\"E\",\"E\",\"E\","
          "\"E\"\n\"E\",\"E\",\"E\",\"E\",\"E\""),
     BOARD},
    {"CSV with an empty row and column",
     TEXT("E,E,E,E,E,\nE,E,M,E,E,\nE,E,E,E,E,\nE,E,E,E,E,\n,,,,,\n"), BOARD},
    {"bars",
     TEXT("| E | E | E | E | E |\n| E | E | M | E | E |\n| E | E | E | E | E |\n| E | E | E | E | "
          "E |"),
     BOARD},
    {"spaced cells, slashed rows", TEXT("E E E E E / E E M E E / E E E E E / E E E E E"), BOARD},
    {"lower case", TEXT("eeeee\neemee\neeeee\neeeee"), BOARD},
    {"mixed case", TEXT("EEEEE\neEmEE\nEEEEE\nEEEEE"), BOARD},
    {"indented in a SQL literal", TEXT("\n    EEEEE\n    EEMEE\n    EEEEE\n    EEEEE\n  "), BOARD},
    {"trailing spaces", TEXT("EEEEE  \nEEMEE  \nEEEEE  \nEEEEE"), BOARD},
    {"empty rows", TEXT("EEEEE\n\nEEMEE\n\nEEEEE\n\nEEEEE"), BOARD},
    {"byte-order mark", TEXT("\ufeffEEEEE\nEEMEE\nEEEEE\nEEEEE"), BOARD},
    {"comments", TEXT("# level 12\nEEEEE\nEEMEE\nEEEEE\nEEEEE\n# end"), BOARD},
    {"title", TEXT("Saturday puzzle\n\nEEEEE\nEEMEE\nEEEEE\nEEEEE"), BOARD},
    {"title in another script", TEXT("\u626b\u96f7\u6e38\u620f\nEEEEE\nEEMEE\nEEEEE\nEEEEE"),
     BOARD},
    {"title in a spreadsheet",
     TEXT("Saturday puzzle,,,,\nE,E,E,E,E\nE,E,M,E,E\nE,E,E,E,E\nE,E,E,E,E"), BOARD},
    {"JSON",
     TEXT("[[\"E\",\"E\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\",\"E\",\"E\"],[\"E\",\"E\",\"E\","
          "\"E\",\"E\"],[\"E\",\"E\",\"E\",\"E\",\"E\"]]"),
     BOARD},
    {"JSON with spaces",
     TEXT("[[\"E\", \"E\", \"E\", \"E\", \"E\"], [\"E\", \"E\", \"M\", \"E\", \"E\"], [\"E\", "
          "\"E\", \"E\", \"E\", \"E\"], [\"E\", \"E\", \"E\", \"E\", \"E\"]]"),
     BOARD},
    {"JSON indented",
     TEXT("[\n  [\n    \"E\",\n    \"E\",\n    \"E\",\n    \"E\",\n    \"E\"\n  ],\n  [\n    "
          "\"E\",\n    \"E\",\n    \"M\",\n    \"E\",\n    \"E\"\n  ],\n  [\n    \"E\",\n    "
          "\"E\",\n    \"E\",\n    \"E\",\n    \"E\"\n  ],\n  [\n    \"E\",\n    \"E\",\n    "
          "\"E\",\n    \"E\",\n    \"E\"\n  ]\n]"),
     BOARD},
    {"JSON strings", TEXT("[\"EEEEE\", \"EEMEE\", \"EEEEE\", \"EEEEE\"]"), BOARD},
    {"Python",
     TEXT("[['E', 'E', 'E', 'E', 'E'], ['E', 'E', 'M', 'E', 'E'], ['E', 'E', 'E', 'E', 'E'], ['E', "
          "'E', 'E', 'E', 'E']]"),
     BOARD},
    {"C braces",
     TEXT("{{'E', 'E', 'E', 'E', 'E'}, {'E', 'E', 'M', 'E', 'E'}, {'E', 'E', 'E', 'E', 'E'}, {'E', "
          "'E', 'E', 'E', 'E'}}"),
     BOARD},
    {"Java strings", TEXT("{\"EEEEE\", \"EEMEE\", \"EEEEE\", \"EEEEE\"}"), BOARD},
    {"Java deepToString",
     TEXT("[[E, E, E, E, E], [E, E, M, E, E], [E, E, E, E, E], [E, E, E, E, E]]"), BOARD},
    {"trailing commas",
     TEXT("[\n  ['E', 'E', 'E', 'E', 'E'],\n  ['E', 'E', 'M', 'E', 'E'],\n  ['E', 'E', 'E', 'E', "
          "'E'],\n  ['E', 'E', 'E', 'E', 'E'],\n]"),
     BOARD},
    {"one list a line",
     TEXT("['E', 'E', 'E', 'E', 'E']\n['E', 'E', 'M', 'E', 'E']\n['E', 'E', 'E', 'E', 'E']\n['E', "
          "'E', 'E', 'E', 'E']"),
     BOARD},
    {"test box",
     TEXT("[[\"E\",\"E\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\",\"E\",\"E\"],[\"E\",\"E\",\"E\","
          "\"E\",\"E\"],[\"E\",\"E\",\"E\",\"E\",\"E\"]]\n[3,0]"),
     BOARD},
    {"labels on their own lines",
     TEXT("board "
          "=\n[[\"E\",\"E\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\",\"E\",\"E\"],[\"E\",\"E\",\"E\","
          "\"E\",\"E\"],[\"E\",\"E\",\"E\",\"E\",\"E\"]]\nclick =\n[3,0]"),
     BOARD},
    {"output label",
     TEXT("Output: "
          "[[\"E\",\"E\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\",\"E\",\"E\"],[\"E\",\"E\",\"E\","
          "\"E\",\"E\"],[\"E\",\"E\",\"E\",\"E\",\"E\"]]"),
     BOARD},
    {"Chinese label",
     TEXT("\u8f93\u5165\uff1aboard = "
          "[[\"E\",\"E\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\",\"E\",\"E\"],[\"E\",\"E\",\"E\","
          "\"E\",\"E\"],[\"E\",\"E\",\"E\",\"E\",\"E\"]], click = [3,0]"),
     BOARD},
    {"non-breaking spaces",
     TEXT("E\u00a0E\u00a0E\u00a0E\u00a0E\nE\u00a0E\u00a0M\u00a0E\u00a0E\nE\u00a0E\u00a0E\u00a0E"
          "\u00a0E\nE\u00a0E\u00a0E\u00a0E\u00a0E"),
     BOARD},
    {"curly quotes",
     TEXT("[\u201cEEEEE\u201d, \u201cEEMEE\u201d, \u201cEEEEE\u201d, \u201cEEEEE\u201d]"), BOARD},
    {"problem statement",
     TEXT("Input: board = "
          "[[\"E\",\"E\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"M\",\"E\",\"E\"],[\"E\",\"E\",\"E\","
          "\"E\",\"E\"],[\"E\",\"E\",\"E\",\"E\",\"E\"]], click = [3,0]"),
     BOARD},
    {"one cell", TEXT("E"), "E"},
    {"one row", TEXT("EME"), "EME"},
    {"one spaced row", TEXT("E M E"), "EME"},
    {"one column", TEXT("E\nM\nE"), "E\nM\nE"},
    {"one slashed column", TEXT("E/M/E"), "E\nM\nE"},
    {"JSON, one row", TEXT("[[\"E\",\"M\"]]"), "EM"},
    {"JSON, one column", TEXT("[[\"E\"],[\"M\"]]"), "E\nM"},
    {"JSON strings, one column", TEXT("[\"E\",\"M\"]"), "E\nM"},
    {"JSON with bare digits", TEXT("[[\"B\",1,\"M\"]]"), "B1M"},
    {"JSON row that counts", TEXT("[[\"1\",\"2\",\"3\"],[\"M\",\"M\",\"M\"]]"), "123\nMMM"},
    {"clean row that counts", TEXT("123\nMMM"), "123\nMMM"},
    {"played row that looks like a size", TEXT("2 2\nM M\nE E"), "22\nMM\nEE"},
    {"played row that starts to count", TEXT("1,2,3,E\nE,M,M,M"), "123E\nEMMM"},
    {"every cell", TEXT("EMBXFW12345678"), "EMBXFW12345678"},
    {"Python tuples", TEXT("[('E', 'M'), ('M', 'E')]"), "EM\nME"},
    {"numpy", TEXT("[['E' 'M']\n ['M' 'E']]"), "EM\nME"},
    {"a C declaration", TEXT("char board[2][2] = {{'E', 'M'}, {'M', 'E'}};"), "EM\nME"},
    {"a Java declaration", TEXT("char[][] board = new char[][]{{'E', 'M'}, {'M', 'E'}};"),
     "EM\nME"},
    {"strings of split cells", TEXT("[\"E,M\", \"M,E\"]"), "EM\nME"},
    {"lines from readlines", TEXT("['EM\\n', 'ME\\n']"), "EM\nME"},
    {"split lines from readlines", TEXT("[['E', 'M\\n'],\n ['M', 'E\\n']]"), "EM\nME"},
    {"a comment in a list", TEXT("[\n # first\n ['E', 'M'],\n // second\n ['M', 'E']]"), "EM\nME"},
    {"a flat list and a click", TEXT("[\"EM\", \"ME\"], click = (1, 1)"), "EM\nME"},
    {"a flat list and a bare click", TEXT("[\"EM\", \"ME\"]\n[1,1]"), "EM\nME"},
    {"a list a line and a click", TEXT("['E','M']\n['M','E']\n[1,0]"), "EM\nME"},
    {"a wide list a line and a click", TEXT("['E','M','E']\n['M','E','E']\n[1,1]"), "EME\nMEE"},
    {"a played last list", TEXT("[M, M]\n[2, 2]"), "MM\n22"},
    {"a title above a label", TEXT("Example 1:\n\nInput: board = [[E,M],[M,E]]"), "EM\nME"},
    {"a title with brackets", TEXT("Level [1] (hard)\nEM\nME"), "EM\nME"},
    {"a title with a size", TEXT("Size: (2, 2)\nEM\nME"), "EM\nME"},
    {"a title that starts with a list", TEXT("[1] Saturday\nEM\nME"), "EM\nME"},
    {"a title with a string in a list", TEXT("Puzzle [\"two\"]\nEM\nME"), "EM\nME"},
    {"a title in brackets above lists", TEXT("[Saturday]\n[[E,M],[M,E]]"), "EM\nME"},
    {"a title in brackets", TEXT("[Saturday puzzle]\nEM\nME"), "EM\nME"},
    {"a title with slashes and a hash", TEXT("Puzzle #12, 25/12/2026?\nEM\nME"), "EM\nME"},
    {"a title above words", TEXT("Saturday\nEM ME"), "EM\nME"},
    {"a typed title and comment", TEXT("Saturday\\n# level 12/3\\nEM\\r\\nME"), "EM\nME"},
    {"a quoted comment", TEXT("\"# one, two\",\nE,M\nM,E"), "EM\nME"},
    {"slashes at the ends", TEXT("/EM//ME/"), "EM\nME"},
    {"rows of code", TEXT("\"EM\",\n\"ME\""), "EM\nME"},
    {"quoted rows of a spreadsheet", TEXT("\"E,M\"\r\n\"M,E\"\r\n"), "EM\nME"},
    {"tabs with an empty column", TEXT("\tE\tM\t\n\tM\tE\t\n\t\t\t"), "EM\nME"},
    {"unevenly indented by tabs", TEXT("E M\n\t\tM E"), "EM\nME"},
    {"typographic blanks and quotes", TEXT("\u2018E\u2019\u2003\u201eM\u201c\nM\u3000\u202fE"),
     "EM\nME"},
    {"a title with a false number", TEXT("Level 12\nEM\nEE"), "EM\nEE"},
    {"a title with cells in the other case", TEXT("Help me\nEM\nEE"), "EM\nEE"},
    {"a true row like a size", TEXT("2x2\neme\neee"), "2X2\nEME\nEEE"},
    {"the clean spelling of a false row", TEXT("3X1\nEEM"), "3X1\nEEM"},
    {"a quoted row like a size", TEXT("[[\"2\",\"1\"],[\"E\",\"E\"]]"), "21\nEE"},
    {"numpy's repr", TEXT("array([['E', 'E'],\n       ['E', 'M']], dtype='<U1')"), "EE\nEM"},
    {"numpy's type", TEXT("np.array([['E','M']], dtype=np.dtype('U1'))"), "EM"},
    {"numpy's call", TEXT("board = np.array(['EE', 'EM'])"), "EE\nEM"},
    {"a fence", TEXT("```\nEEM\nEEE\n```\n"), "EEM\nEEE"},
    {"a fence with a language", TEXT("~~~ json\r\n[[\"E\",\"M\"]]\r\n~~~"), "EM"},
    {"a fence in prose", TEXT("Look:\nis it `fair`?\n  ```\n  Saturday\n  EM\n  ```\nThanks!"),
     "EM"},
    {"a table", TEXT("| E | E | M |\n|---|:-:|--:|\n| E | E | E |"), "EEM\nEEE"},
    {"a table that starts with digits", TEXT("2 | 2\n--- | ---\nM | M"), "22\nMM"},
    {"a table without a header", TEXT("|   |   |\n|---|---|\n| E | M |"), "EM"},
    {"a table with named columns", TEXT("| left | right |\n|---|---|\n| E | M |"), "EM"},
    {"a title as wide, without a cell", TEXT("Level\nEEEEE"), "EEEEE"},
    {"one row of digits above empty fields", TEXT("1,1,\n,,"), "11"},
    {"a size above one labelled column", TEXT("3 1\n1 B\n2 1\n3 M"), "B\n1\nM"},
    {"a ruler with a separator after it", TEXT("1,2,3,\nE,M,M,\nE,E,E,"), "EMM\nEEE"},
    {"a date after a hash", TEXT("# 5.1.2026\nEM"), "EM"},
    {"a caption below", TEXT("EM\nME\nMines left: 2"), "EM\nME"},
    {"dates", TEXT("2026-01-05\nEEM\n5.1.2026"), "EEM"},
    {"a stray empty line", TEXT("EM\nEE\n\nME"), "EM\nEE\nME"},
    {"the rulers of pandas", TEXT(",0,1\n0,E,M\n1,E,E"), "EM\nEE"},
    {"a spreadsheet's letters", TEXT("\tA\tB\tC\n1\tE\tE\tM\n\t\t\t\n2\tE\tE\tE"), "EEM\nEEE"},
    {"a column that counts", TEXT("1\n2\n3"), "1\n2\n3"},
    {"numbers that stop counting", TEXT("1,E\n2,M\n2,M"), "1E\n2M\n2M"},
    {"size header", TEXT("2 2\nEE\nEM"), "EE\nEM"},
    {"column numbers", TEXT("1,2,3\nE,E,E\nE,M,E"), "EEE\nEME"},
    {"row numbers", TEXT("1,E,E\n2,E,M\n3,E,E"), "EE\nEM\nEE"},
    {"commas in and out of quotes", TEXT("\"E,M\",\"M,E\""), "EMME"},
    {"a ragged last list", TEXT("[M,M,E]\n[2,2]"), "M\nM\nE"},
    {"words after a list", TEXT("[[E]] and more"), "E"},
    {"a size header split unlike the rows", TEXT("2 2\nE,E\nE,M"), "EE\nEM"},
    {"a header under a title", TEXT("Saturday\n1;2;3\nE;E;E"), "EEE"},
    {"twenty column numbers",
     TEXT("1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20\nE,E,E,E,E,E,E,E,E,E,E,E,E,E,E,E,E,E,"
          "E,E"),
     "EEEEEEEEEEEEEEEEEEEE"},
    {"ten row numbers", TEXT("1 E\n2 E\n3 E\n4 E\n5 E\n6 E\n7 E\n8 E\n9 E\n10 E"),
     "E\nE\nE\nE\nE\nE\nE\nE\nE\nE"},
    {"a word before the first list", TEXT("top [E, E, M]\n[E, E, E]\n[E, E, E]"), "EEM\nEEE\nEEE"},
    {"a first row of keycaps", TEXT("1\ufe0f\u20e31\u20e3\nME"), "11\nME"},
    {"numbers with an x in the corner", TEXT("X,1,2,3\n1,E,E,M\n2,E,E,E"), "EEM\nEEE"},
    {"a size before slashes", TEXT("2X3/EEM/EEE"), "EEM\nEEE"},
    {"a row on the fence", TEXT("```EEM\nEEE\n```"), "EEM\nEEE"},
    {"a row outside the fences", TEXT("```\nEEE\n```\nEM"), "EEE"},
    {"a size with an x", TEXT("3x3\nEEM\nEEE\nEEE"), "EEM\nEEE\nEEE"},
    {"a size with a capital X", TEXT("2X3\r\nEEM\r\nEEE"), "EEM\nEEE"},
    {"a size above two columns", TEXT("2 2\nE E\nE M"), "EE\nEM"},
    {"a size in a list", TEXT("[2, 3, 1]\n[E, E, M]\n[E, E, E]"), "EEM\nEEE"},
    {"a row of single dashes", TEXT("|1|1|\n|-|-|\n|M|E|"), "11\nME"},
    {"a rule further down", TEXT("|E|E|\n|E|M|\n|--|--|\n|E|E|"), "EE\nEM\nEE"},
};

static const Case REFUSED[] = {
    {"a size that is not the rows'", TEXT("4 3 1\nE E M\nE E E"), "the rows are 2 by 3"},
    {"a title that could be a damaged row", TEXT("Saturday,B\nE,M"), "could be a caption or a row"},
    {"a stray letter that makes a word", TEXT("EQMEE\nEEEE"), "could be a caption or a row"},
    {"a comment without a word", TEXT("# 1\nEE"), "'#' is not a cell"},
    {"a fence that is not closed", TEXT("EM\n```\nEE"), "not closed"},
    {"an item that is not closed", TEXT("['EM, 'ME']"), "'EM' is not a cell"},
    {"labels that skip a row", TEXT("A,B,C\n1,E,E,M\n3,E,E,E"),
     "counts the columns, but there are 4"},
    {"a row without its frame", TEXT("|EM|\nEE"), "'EE' is labelled, framed or split unlike"},
    {"two boards in a spreadsheet", TEXT("E,M\nE,E\n,\nM,E\nE,E"), "empty cell"},
    {"two boards with an empty line between", TEXT("EM\nEE\n\nME\nEE"), "2 boards"},
    {"brackets round each cell", TEXT("[E][M]\n[E][E]"), "brackets of its own"},
    {"empty", TEXT(""), "empty"},
    {"only blanks", TEXT(" \n\n"), "empty"},
    {"empty list", TEXT("[]"), "empty"},
    {"empty row list", TEXT("[[]]"), "empty"},
    {"ragged", TEXT("EEE\nEE\nEEE"), "line 2"},
    {"ragged JSON", TEXT("[[\"E\",\"E\"],[\"E\"]]"), "row 1"},
    {"foreign character", TEXT("EEE\nEQE"), "'Q'"},
    {"typo in the first row", TEXT("EQE\nEEE\nEEE"), "line 1"},
    {"two typos in the first row", TEXT("QQE\nEEE\nEEE"), "line 1"},
    {"stray key in the first row", TEXT("EEQE\nEEE\nEEE"), "line 1"},
    {"a row that starts with a hash", TEXT("#1B\n11B"), "line 1"},
    {"a first row of dots", TEXT("...\nEEE\nEEE"), "line 1"},
    {"an empty list among rows", TEXT("[[\"E\"],[],[\"M\"]]"), "row 1"},
    {"NUL", TEXT("EE\000\nEEE"), "line 1"},
    {"empty cells", TEXT("E,,M\nE,E,\n"), "empty cell"},
    {"empty cells at opposite ends", TEXT(",E,M\nE,E,\n"), "empty cell"},
    {"two letters in a cell", TEXT("[[\"E\",\"EM\"],[\"E\",\"E\"]]"), "EM"},
    {"cut-off JSON", TEXT("[[\"E\",\"M\"],[\"E\",\"E\""), "]"},
    {"nested too deep", TEXT("[[[\"E\"]]]"), "nest"},
    {"two boards", TEXT("[[\"E\"]] [[\"M\"]]"), "2 boards"},
    {"stars", TEXT("*..\n..."), "ms_import"},
    {"zeros and ones", TEXT("010\n000"), "ms_import"},
    {"a view", TEXT("B1?\nB1?"), "view"},
    {"an empty cell between tabs", TEXT("E\t\tM\nE\tE\tE"), "row 0, col 1 is an empty cell"},
    {"tabs at opposite ends", TEXT("\tE\tM\nE\tE\t"), "empty cell"},
    {"a missing last cell", TEXT("E,E,E\nE,E,"), "row 1, col 2 is an empty cell"},
    {"empty quotes", TEXT("\"E\" \"\" \"M\""), "empty cell"},
    {"two commas", TEXT("[[\"E\"],[\"E\",,\"M\"]]"), "line 1, column 9"},
    {"rows split by semicolons", TEXT("E,M;M,E"), "'M;M' is split unlike"},
    {"unlike rows", TEXT("E|M\nM\tE"), "line 2, column 1"},
    {"a spaced row among adjacent ones", TEXT("EM\nM E"),
     "'M E' is labelled, framed or split unlike"},
    {"ragged words", TEXT("EM MEE"), "line 1, column 4: the board is ragged"},
    {"words on several lines", TEXT("EM ME\nEM ME"), "'EM'"},
    {"ragged strings", TEXT("[\"EM\",\"E\"]"), "row 1"},
    {"a row or a click", TEXT("['E','M']\n['E','E']\n[1,1]"), "could be a row or a click"},
    {"a hash row among lists", TEXT("[E,E,E]\n#,1,B\n[E,M,E]"), "could be a caption or a row"},
    {"a bare click after a board", TEXT("board = [[E,M]]\n1 1"), "could be a caption or a row"},
    {"a labelled list that is cut off", TEXT("board = ['EE',\n'EM',\n'EE'"), "cut off"},
    {"a typo in the first list", TEXT("['Q','E']\n['E','E']\n['E','E']"), "line 1, column 3: 'Q'"},
    {"a word in the first list", TEXT("[None, E]\n[E, E]"), "'None, E' could be"},
    {"rows before a list", TEXT("EE\nEE\n[1,1]"), "line 3"},
    {"a cell among lists", TEXT("[[\"E\"],\"M\"]"), "stands between"},
    {"a list among cells", TEXT("[\"E\",[\"M\"]]"), "stands between"},
    {"the wrong bracket", TEXT("[[E,M}]"), "column 6: a list is cut off before its ']'"},
    {"only a quote", TEXT("[[\"]]"), "empty"},
    {"an open quote", TEXT("[[\"E"), "cut off"},
    {"a semicolon in a list", TEXT("[E M; M E]"), "'M;' is labelled, framed or split unlike"},
    {"a slash in a string", TEXT("[\"E/M\"]"), "'/'"},
    {"a click of three numbers", TEXT("[[E]] [1,2,3]"), "outside the list of rows"},
    {"a missing value in the first row", TEXT("E,NULL,M\nE,E,E"), "could be a caption or a row"},
    {"mostly missing values", TEXT("None None 1\nE E E"), "could be a caption or a row"},
    {"a word in a table's first row", TEXT("| 1 | unknown | 1 |\n| E | E | E |"),
     "could be a caption or a row"},
    {"a quoted missing value", TEXT("\"E\";\"undefined\"\nE;M"), "could be a caption or a row"},
    {"a large size header", TEXT("100 100\nEE\nEM"), "the rows are 2 by 2"},
    {"a title as wide as the board", TEXT("Easy\nEEEE"), "could be a caption or a row"},
    {"a first row of missing values", TEXT("None,None\nE,M"), "could be a caption or a row"},
    {"a label on the first row", TEXT("Board: EEM\nEEE\nEEE"), "could be a caption or a row"},
    {"a label on a split row", TEXT("Line 1, E, E, M\nE, E, E"), "could be a caption or a row"},
    {"a label on true digits", TEXT("Board: 111\n1M1\n111"), "line 1, column 1"},
    {"a label on true split digits", TEXT("Row 7 1 1 1 top\n1 M 1"), "line 1, column 1"},
    {"a bold cell in the first row", TEXT("EE**M**EE\nEEEEE"), "'*' is not a cell"},
    {"a tagged cell in a table", TEXT("| E | <b>M</b> |\n|---|---|\n| E | E |"), "is not a cell"},
    {"a coloured first row", TEXT("\033[32mEEM\033[0m\nEEE"), "U+001B"},
    {"a first row with entities", TEXT("E&nbsp;M\nE E"), "could be a caption or a row"},
    {"numbers below", TEXT("E E M\n1 2 3"), "counts like a ruler"},
    {"numbers as on a chessboard", TEXT("3 E E\n2 E E\n1 M E"), "counts like a ruler"},
    {"numbers on the right", TEXT("E E 1\nE E 2\nM E 3"), "counts like a ruler"},
    {"a label on the only hidden row", TEXT("Board: ???\n111"), "could be a caption or a row"},
    {"two fenced boards", TEXT("```\nEE\n```\nand\n```\nEM\n```"), "is not the only fence"},
    {"a ruler that counts down", TEXT("4,3,2,1\nE,E,M,E\nE,E,E,E\n"), "counts like a ruler"},
    {"a table that numbers two columns", TEXT("|1|2|\n|--|--|\n|E|M|"), "a ruler or a row"},
    {"bytes", TEXT("b'E' b'M'"), "is not a cell"},
    {"bytes in lists", TEXT("[[b'E' b'M']\n [b'E' b'E']]"), "is not a cell"},
    {"an f-string", TEXT("f'E'"), "line 1, column 1"},
    {"a JSON object", TEXT("{\"board\": [[\"E\",\"M\"]]}"), "json_extract"},
    {"a rule above a row that cannot be split", TEXT("|---|---|\nE\"M"), "line 2"},
    {"a title alone", TEXT("Saturday"), "only captions"},
    {"hashes as wide as the board", TEXT("EEE\n###\nEEE"), "line 2"},
    {"a remark after a row", TEXT("EE # one\nEE"), "could be a caption or a row"},
    {"a place after CRLF and wide characters", TEXT("\ufeff# caf\u00e9\r\nE\u00a0\u00e9"),
     "line 2, column 3: '\u00e9' (U+00E9)"},
    {"a control character", TEXT("E\033"), "U+001B"},
    {"a backslash at the end", TEXT("EE\\"), "'\\'"},
    {"Latin-1 in a comment", TEXT("# caf\223\nEE"), "line 1, column 6: the byte 0x93"},
    {"a NUL in a comment", TEXT("# \000\nEE"), "byte 0x00"},
    {"an overlong character", TEXT("# \300\200\nE"), "byte 0xC0"},
    {"a surrogate", TEXT("# \355\240\200\nE"), "byte 0xED"},
    {"a character past Unicode", TEXT("# \364\220\200\200\nE"), "byte 0xF4"},
    {"a byte that starts nothing", TEXT("# \370\200\200\200\nE"), "byte 0xF8"},
    {"a character broken off", TEXT("# \342E\nE"), "byte 0xE2"},
    {"a character cut off", TEXT("E\n# \342\200"), "byte 0xE2"},
};

static sqlite3 *open_with(const Case *spelling) {
  begin_case(spelling->name);
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE t(board)");
  sqlite3_stmt *insert;
  sqlite3_prepare_v2(db, "INSERT INTO t VALUES (?1), (CAST(?1 AS BLOB))", -1, &insert, NULL);
  sqlite3_bind_text(insert, 1, spelling->text, spelling->size, SQLITE_STATIC);
  sqlite3_step(insert);
  sqlite3_finalize(insert);
  return db;
}

TEST(spellings_that_are_read) {
  for (int i = 0; i < COUNT(READ); i++) {
    sqlite3 *db = open_with(&READ[i]);
    const char *clean = READ[i].expected;
    CHECK_TEXT(query(db, "SELECT DISTINCT ms_export(board, 'text') FROM t"), clean);
    CHECK_TEXT(
        query(db,
              "SELECT sum(ms_export(ms_update(board, 0, 0), 'text') = ms_update(%Q, 0, 0)) FROM t",
              clean),
        "2");
    long changed = strtol(query(db, "SELECT count(*) FROM ms_revealed(%Q, 0, 0)", clean), NULL, 10);
    const char *after = query(db, "SELECT DISTINCT ms_update(board, 0, 0) FROM t");
    if (CHECK_INT((int)strlen(after), READ[i].size)) {
      for (int at = 0; after[at]; at++) changed -= after[at] != READ[i].text[at];
      CHECK_INT(changed, 0);
    }
    close_db(db);
  }
}

TEST(spellings_that_are_refused) {
  for (int i = 0; i < COUNT(REFUSED); i++) {
    sqlite3 *db = open_with(&REFUSED[i]);
    for (int row = 1; row <= 2; row++) {
      const char *error = query(db, "SELECT ms_update(board, 0, 0) FROM t WHERE rowid = %d", row);
      CHECK_HAS(error, "error: ms_update: ");
      CHECK_HAS(error, REFUSED[i].expected);
    }
    CHECK_TEXT(query(db, "SELECT max(ms_valid(board)) FROM t"), "0");
    close_db(db);
  }
}
