-- test: exports
SELECT ms_export('e m/1 f', 'json'), ms_export('?1', 'JSON'), replace(ms_export('EMX/WF2', 'stars'), char(10), '/');
--> [["E","M"],["1","F"]]|[["?","1"]]|.**/.*.
SELECT ms_export('E', 'png');
--! ms_export: format must be 'text', 'json', 'stars', 'mbf', 'mine', 'tatham', 'pttacg' or 'discord', not 'png'

-- test: MBF has the width first, and a mine's column before its row
SELECT hex(ms_export('EEM/MEE', 'mbf')), typeof(ms_export('E', 'mbf'));
--> 0302000202000001|blob
WITH forms(data) AS (VALUES (x'0302000200010200'), ('0302000202000001'), ('03 02 00 02 02 00 00 01'),
  (CAST('03 02 00 02' || char(13, 10) || '02 00 00 01' || char(9) AS BLOB)))
SELECT min(ms_import(data, 'mbf') = ms_import('EEM/MEE')) FROM forms;
--> 1
SELECT substr(hex(ms_export(ms_new(20, 255, 300, 1), 'mbf')), 1, 8), length(ms_import('fF0a0000', 'mbf'));
--> FF14012C|2559

-- test: hex may have several lines
SELECT length(ms_import('14 14 00 01' || char(10) || '11 12', 'mbf'));
--> 419
SELECT ms_import('10 10 00 02' || char(10) || '11 12', 'mbf');
--! a damaged MBF file: it has 6 bytes, but needs 8

-- test: without a format, the error is that of the likeliest one
SELECT ms_import(x'03020002020000');
--! a damaged MBF file: it has 7 bytes, but needs 8
SELECT ms_import('["..", "."]');
--! ragged

-- test: bad MBF
SELECT ms_export(ms_new(1, 256, 0, 0), 'mbf');
--! ms_export: a side in MBF is at most 255
SELECT ms_export(ms_new(256, 1, 0, 0), 'mbf');
--! at most 255
SELECT ms_import(x'0302000202000200');
--! ms_import: the mine at row 0, col 2 is given twice
SELECT ms_import(x'030200010002');
--! the mine at row 2, col 0 is outside the board (it is 2 by 3)
SELECT ms_import('030200010300', 'mbf');
--! the mine at row 0, col 3 is outside
SELECT ms_import(x'0302000202', 'mbf');
--! a damaged MBF file: it has 5 bytes, but needs 8
SELECT ms_import('0302', 'mbf');
--! a damaged MBF file: it has 2 bytes, but needs 4
SELECT ms_import(x'00020000');
--! the board is empty
SELECT ms_import(x'02000000');
--! the board is empty
SELECT ms_import('03 02 0 00', 'mbf');
--! line 1, column 7: '0 00' does not start with a byte
SELECT ms_import('0302000', 'mbf');
--! line 1, column 7
SELECT ms_import('03' || char(0), 'mbf');
--! a damaged MBF file: it has 3 bytes
SELECT ms_import(hex(zeroblob(140000)), 'mbf');
--! it has 140000 bytes, but needs 4

-- test: stars
WITH forms(data) AS (VALUES ('*..' || char(10) || '...'), ('*00' || char(13, 10) || '000' || char(13, 10)), ('*,,/,,'),
  ('2 3' || char(10) || '*..' || char(10) || '...'), ('["*  ", "   "]'), (' [''*..'',' || char(10) || '''...'',] '),
  (char(65279) || '*..' || char(10) || '...'))
SELECT min(ms_import(data) = ms_import('MEE/EEE') AND ms_import(data, 'stars') = ms_import(data)) FROM forms;
--> 1

-- test: one symbol alone is read only in a named format
SELECT ms_import('0 0', 'stars'), ms_import('**', 'stars'), ms_import('11', 'grid'), ms_import('BB', 'text'), ms_import('##');
--> EE|MM|MM|BB|??
SELECT count(ms_detect(column1)) FROM (VALUES ('0000'), ('**'), ('BB'), ('x x'));
--> 0
SELECT ms_import(' *' || char(10) || '* ', 'stars');
--! one symbol alone could mean anything; the symbols are '*'

-- test: bad stars
SELECT ms_import('4 2' || char(10) || '*..' || char(10) || '...');
--! ms_import: line 1, column 1: '4 2' looks like a size line, but the rows are 2 by 3
SELECT ms_import('*..' || char(10) || '..');
--! line 2, column 1: the board is ragged: row 1 is 2 wide, but the first is 3
SELECT ms_import('*.9', 'stars');
--! line 1, column 3: the format has other symbols
SELECT ms_import('["*.",');
--! cut off
SELECT ms_import('["*.", ""]');
--! row 1 is 0 wide
SELECT ms_import('[]', 'stars');
--! empty
SELECT ms_import('', 'stars');
--! empty
SELECT ms_import(x'2aff', 'stars');
--! not text in UTF-8

-- test: importing a board keeps its state, and its errors
SELECT ms_import('[["1","f"]]'), ms_import('1 x', 'text'), ms_import('["1M"]', 'json');
--> 1F|1X|1M
SELECT ms_import('EQ');
--! ms_import: line 1, column 2: no alphabet has all of these symbols; the symbols are 'E' 'Q' (
SELECT ms_import('?1');
--> ?1
SELECT ms_import(x'45ff', 'text');
--! not text in UTF-8
SELECT ms_import(x'45ff');
--! not text in UTF-8

-- test: ms_boards lists every board, with its total and first click
SELECT * FROM ms_boards('2x1:1,0,u8' || char(10, 10) || '# the second' || char(10) || '1x1:u0');
--> 1|tatham|ME|1|0|1
--> 2|tatham|E|0||
SELECT n, board, mines, arg_format FROM ms_boards(replace('1 2/*.//1 1/./0 0', '/', char(10)));
--> 1|ME|1|stars
--> 2|E|0|stars
SELECT format, board, mines FROM ms_boards('1?') UNION ALL SELECT format, board, mines FROM ms_boards('["1M"]', 'text');
--> text|1?|
--> json|1M|1
SELECT ms_import('?b=11&m=0 ?b=11&m=g');
--! ms_import: the data has 2 boards (ms_boards lists them)
SELECT * FROM ms_boards('EM', 'tatham');
--! ms_boards: the data has no board in the format 'tatham'
SELECT * FROM ms_boards('EM', 'mine');
--! no board in the format 'mine'
SELECT * FROM ms_boards('', 'position');
--! empty

-- test: a named format settles what would be read otherwise
SELECT ms_import('1xx/xxx', 'text') = ms_import('1xx/xxx'), ms_import('2x', 'text'), ms_import('01*?', 'position'), ms_import('1x');
--> 0|2X|B1F?|1X

-- test: ms_detect never fails
SELECT count(ms_detect(column1)) FROM (VALUES (''), (x''), (x'ff00ff'), ('Dear reader'), (99.9), (x'fffe45'), (NULL));
--> 0

-- test: the new exports
SELECT ms_export(b, 'tatham'), ms_export(b, 'pttacg'), replace(ms_export(b, 'mine'), char(10), '/') FROM (SELECT 'B1FE/12WE/XEEE' AS b);
--> 4x3:u208|?b=43&m=420|4x3x2/01FH/12FH/FHHH
SELECT ms_export('B1FWX', 'discord');
--> :zero::one:||:bomb:||||:two:||||:bomb:||
SELECT group_concat(rtrim(ms_export(ms_new(column1, column2, 0, 1), 'pttacg'), '0'), ' ')
FROM (VALUES (9, 9), (16, 16), (16, 30), (9, 30), (40, 5));
--> ?b=1&m= ?b=2&m= ?b=3&m= ?b=3009&m= ?b=540&m=
SELECT ms_export(ms_new(100, 9, 0, 1), 'pttacg');
--! the board is 100 by 9, which is too narrow for PTTACG
SELECT ms_export('1?', 'mine');
--! view
SELECT ms_export('1M', 'position');
--! format must be

-- test: fences may be indented, and name a language
SELECT ms_import(char(9) || '``` c++-x' || char(10) || 'EM' || char(10, 32, 9) || '```');
--> EM
SELECT ms_detect('``' || char(10) || '*.' || char(10) || '``') ISNULL;
--> 1

-- test: a link whose size is no size
SELECT ms_import('?b=0&m=0');
--! '0' is no size
SELECT ms_import('?b=1x22&m=0');
--! '1x22' is no size
SELECT ms_import('?b=222x&m=0');
--! '222x' is no size
SELECT ms_import('?b=2x&m=0');
--! '2x' is no size

-- test: joined .mine files and a list of links give every board
SELECT board, mines FROM ms_boards(replace('2x1x1/1H/saved/3x1x1/01H', '/', char(10)));
--> 1?|1
--> B1?|1
SELECT board FROM ms_boards('["https://x.test/?b=21&m=g&x=1","https://x.test/?b=21&m=8&x=1"]');
--> ME
--> EM

-- test: a line above a position gives its total
SELECT mines FROM ms_boards(replace('2 4 1/- 1 - -/- - 1 0', '/', char(10)));
--> 1
SELECT mines FROM ms_boards(replace('2 4 9/- 1 - -/- - 1 0', '/', char(10)));
--! says 9 mines, which do not fit

-- test: a game id with its first click
SELECT ms_export('EEME/EEEE/MEEE', 'tatham', 2, 3);
--> 4x3:3,2,u208
SELECT start_row, start_col FROM ms_boards(ms_export('EEME/EEEE/MEEE', 'tatham', 2, 3));
--> 2|3
SELECT ms_export('EEME/EEEE/MEEE', 'tatham', 0, 2);
--! the first click, at row 0, col 2, is on a mine
SELECT ms_export('EM', 'tatham', 0, 2);
--! col 2 is outside
SELECT ms_export('EM', 'tatham', 0);
--! needs a col
SELECT ms_export('EM', 'pttacg', 0, 0);
--! only the format 'tatham'

-- test: a view whose empty margins could be its blanks is refused, and an indented one is not
SELECT ms_view(replace('???/111/   /111/???/???', '/', char(10)));
--! could be blank cells
SELECT * FROM ms_hint(replace('| |1|?|/| |1|?|', '/', char(10)), 1);
--! could be blank cells
SELECT ms_export(replace('  1?/  1?', '/', char(10)), 'json'), ms_export('?1|1?', 'json'), ms_export('?1 1?', 'json');
--> [["1","?"],["1","?"]]|[["?","1"],["1","?"]]|[["?","1"],["1","?"]]

-- test: empty cells are no margin where they could be safe, or where something counts them
SELECT replace(ms_import(column1), char(10), '/') FROM (VALUES (',A,B,C/1,,,/2,,M,/3,,,'), ('3 3/,,/,M,/,,'),
  ('[[" "," "],[" ","M"]]'), ('3x2/EEM/EEE'));
--> EEE/EME/EEE
--> EEE/EME/EEE
--> EE/EM
--> EEM/EEE
SELECT ms_import(',1,F/,1,1/,,');
--! could be read in two ways
SELECT ms_update('[[" ","1","M"],[" ","1","E"]]', 0, 1);
--! is an empty cell
SELECT ms_import('2 3/E E M/E E E/3 0');
--! '3 0' has no rows

-- test: a title above a mask is one, though its letters are a board's
SELECT ms_import('Mabube report,,,' || char(10) || '0,0,1,0');
--> EEME

-- test: no move turns a first row into a size line
SELECT ms_export(ms_update('Ex1' || char(10) || '|', 0, 0), 'text');
--> 1X1
SELECT ms_update('E/,M', 0, 0);
--! split unlike the first row

-- test: a replay is one, whatever else its header holds
SELECT ms_detect(replace('Width: 2/Height: 1/Mines: 1/' || column1 || '/Board:/0*/0 lc (0 0)/0 lr (0 0)', '/', char(10)))
FROM (VALUES (':zero::zero:'), ('Link: 4x3:0,0,u208'));
--> rawvf
--> rawvf
SELECT ms_update('E 2/E M', 0, 0);
--! would seem to have a margin
SELECT ms_update(' E   2/E M', 0, 0);
--! would seem to have a margin
