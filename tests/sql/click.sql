-- test: the two examples of the problem
SELECT ms_update('EEEEE/EEMEE/EEEEE/EEEEE', 3, 0);
--> B1E1B/B1M1B/B111B/BBBBB
SELECT count(*) FROM ms_revealed('EEEEE/EEMEE/EEEEE/EEEEE', 3, 0);
--> 18
SELECT ms_update('B1E1B/B1M1B/B111B/BBBBB', 1, 2);
--> B1E1B/B1X1B/B111B/BBBBB
SELECT * FROM ms_revealed('B1E1B/B1M1B/B111B/BBBBB', 1, 2);
--> 1|2|X|0|0|0

-- test: neighbours join clockwise from the right
SELECT group_concat(row || col, ' ') FROM ms_revealed('EEE/EEE/EEE', 1, 1);
--> 11 12 22 21 20 10 00 01 02

-- test: flags and open cells stop a click and a flood
SELECT ms_update('EWE', 0, 0), ms_update('EBE', 0, 0), ms_update('EWE', 0, 1), ms_update('FE', 0, 0);
--> BWE|BBE|EWE|FE
SELECT count(*) FROM ms_revealed('FE', 0, 0);
--> 0

-- test: M, F and X all count, and old digits are trusted
SELECT ms_update('MFX/EEE', 1, 1), ms_update('8E/EE', 1, 1), ms_update('MMM/MEM/MMM', 1, 1);
--> MFX/E3E|8B/BB|MMM/M8M/MMM

-- test: NULL gives NULL or no rows
SELECT coalesce(ms_update(NULL, 0, 0), ms_update('E', NULL, 0), ms_update('Q', 0, NULL), ms_valid(NULL), 'null');
--> null
SELECT count(*) FROM ms_revealed('E', NULL, 0);
--> 0

-- test: integers may be text or reals that are exactly one
SELECT ms_update('MEM', '0', 1.0), ms_update('MEM', '-0', ' +1.00 '), typeof(ms_update(11, 0, 0));
--> M2M|M2M|text
SELECT ms_update('E', 0.5, 0);
--! ms_update: row must be an integer, not '0.5'
SELECT ms_update('E', 0, '0x');
--! ms_update: col must be an integer, not '0x'
SELECT ms_update('E', '', 0);
--! row must be an integer, not ''
SELECT ms_update('E', '0.01', 0);
--! row must be an integer
SELECT ms_update('E', '0' || char(0), 0);
--! row must be an integer, not '0<U+0000>'
SELECT ms_update('E', x'30', 0);
--! row must be an integer, not a BLOB
SELECT ms_update('E', 1e19, 0);
--! row must be an integer
SELECT ms_update('E', -1e999, 0);
--! row must be an integer
SELECT ms_update('E', '18446744073709551616', 0);
--! row must be an integer
SELECT ms_update('E', replace(hex(zeroblob(5000)), '0', 'é'), 0);
--! not 'éééééééééééé...'

-- test: a click off the board
SELECT ms_update('E/E/E/E', 9, 0);
--! ms_update: row 9 is outside the board (rows are 0 to 3)
SELECT * FROM ms_revealed('EE', 0, -1);
--! ms_revealed: col -1 is outside the board (columns are 0 to 1)
SELECT ms_update('E', 4294967296, 0);
--! row 4294967296 is outside
SELECT ms_update('E', '-9223372036854775808', 0);
--! row -9223372036854775808 is outside

-- test: ms_valid and ms_version
SELECT ms_valid('EM'), ms_valid('EQ'), ms_valid(''), ms_valid(x''), ms_valid('1?');
--> 1|0|0|0|0
SELECT ms_version() GLOB '[0-9]*.[0-9]*.[0-9]*';
--> 1

-- test: a BLOB is UTF-8
SELECT ms_update(x'454d', 0, 0), hex(ms_update(x'efbbbf454d', 0, 0)), ms_valid(x'fffe45004d00');
--> 1M|EFBBBF314D|0
SELECT ms_update(x'fffe45004d00', 0, 0);
--! the byte 0xFF is not text in UTF-8 (save the file as UTF-8)
SELECT ms_update(x'45004d00', 0, 0);
--! line 1, column 2: the byte 0x00 is not text in UTF-8

-- test: a UTF-16 database
PRAGMA encoding = 'UTF-16be';
CREATE TABLE t(board);
INSERT INTO t VALUES ('EEM'), (x'45454d');
SELECT substr(ms_update(board, '0', 0), -3), (SELECT group_concat(cell) FROM ms_revealed(board, 0, '0')) FROM t;
--> B1M|B,1
--> B1M|B,1

-- test: scalars in indexes, generated columns and checks of an untrusted schema
-- needs 3031000: generated columns and trusted_schema
PRAGMA trusted_schema = OFF;
CREATE TABLE t(board CHECK (ms_valid(board)), clicked AS (ms_update(board, 0, 0)));
CREATE INDEX by_click ON t(ms_update(board, 0, 1));
INSERT INTO t VALUES ('EEM');
SELECT clicked FROM t INDEXED BY by_click WHERE ms_update(board, 0, 1) = 'E1M';
--> B1M
INSERT INTO t VALUES ('EE/E');
--! ragged
UPDATE t SET board = 'EE' || char(10) || 'EE';
PRAGMA integrity_check;
--> ok
