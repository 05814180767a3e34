-- test: every typographic space separates cells, and the character after them does not
WITH RECURSIVE spaces(code) AS (SELECT 0x2000 UNION ALL SELECT code + 1 FROM spaces WHERE code < 0x200a)
SELECT sum(ms_export('E' || char(code) || 'M', 'text') = 'EM') FROM spaces;
--> 11
SELECT ms_export('E' || char(0x2010) || 'M', 'text');
--! (U+2010) is not a cell

-- test: an error shows no control character, from either end of their ranges
SELECT ms_status('E' || char(0x1f));
--! column 2: '<U+001F>' is not a cell
SELECT ms_status('E' || char(0x7f));
--! column 2: '<U+007F>' is not a cell
SELECT ms_status('E' || char(0x9f));
--! column 2: '<U+009F>' is not a cell

-- test: MBF takes a board of 255 by 255, with a mine in its last cell
SELECT hex(ms_export(ms_import(x'ffff0001fefe'), 'mbf'));
--> FFFF0001FEFE

-- test: the labels of ten rows and ten columns take one digit
SELECT substr(ms_render(ms_new(10, 10, 0, 0)), 1, 47);
-->     0 1 2 3 4 5 6 7 8 9
--> 0 | # # # # # # # # # #

-- test: a no-guess board may be as large as the solver's limit
SELECT ms_status(ms_solve(ms_update(ms_new(256, 256, 100, 1, 0, 0, 'noguess'), 0, 0)));
--> won

-- test: a real is an integer from -2^63 up to, but without, 2^63
SELECT ms_new(9, 9, 10, -9223372036854775808.0) = ms_new(9, 9, 10, -9223372036854775807 - 1);
--> 1
SELECT ms_new(9, 9, 10, 9223372036854775808.0);
--! seed must be an integer

-- test: a word must be whole, with nothing after it
SELECT ms_export('E', 'jsonl');
--! format must be
SELECT ms_export('E', 'jso');
--! format must be

-- test: a zero-width space is passed over, and stays where it is
SELECT ms_update('E' || char(0x200b) || 'EM', 0, 0) = 'B' || char(0x200b) || '1M';
--> 1
