-- test: joins in either order, with a column named board
CREATE TABLE games(id INTEGER PRIMARY KEY, board, row, col);
INSERT INTO games VALUES (1, 'EEM', 0, 0), (2, 'BB', 0, 0), (3, 'M', 0, 0);
SELECT group_concat(id || cell) FROM games g, ms_revealed(board, g.row, g.col);
--> 1B,11,3X
SELECT group_concat(id || cell) FROM ms_revealed(g.board, g.row, g.col), games g;
--> 1B,11,3X
SELECT group_concat(id || cell) FROM ms_revealed r JOIN games g
  ON r.arg_board = g.board AND r.arg_row = g.row AND r.arg_col = 0;
--> 1B,11,3X
SELECT group_concat((SELECT count(*) FROM ms_revealed(board, g.row, g.col))) FROM games g;
--> 2,0,1
SELECT (SELECT count(*) FROM ms_revealed(board, row, col)) FROM games;
--! ms_revealed: the row argument is missing (if it is another table's column, qualify it: t.row)

-- test: LEFT JOIN
-- needs 3031000: a sound LEFT JOIN onto a table-valued function
CREATE TABLE games(id, board);
INSERT INTO games VALUES (1, 'EEM'), (2, 'BB'), (3, 'M'), (4, NULL);
SELECT group_concat(id || ifnull(cell, '-')) FROM games LEFT JOIN ms_revealed(board, 0, 0);
--> 1B,11,2-,3X,4-

-- test: a table is loaded again exactly when its arguments change
CREATE TABLE games(board, mines);
INSERT INTO games VALUES ('??', 1), ('??', 1), ('??', 2), ('??', 1.0), ('??', 0.0), (x'3f3f', 1), (x'3f3f', 1),
  (x'3f31', 1), (NULL, 1), ('?1', 1), ('??', 1), ('??/??', 1);
SELECT group_concat(probability, ' ') FROM games CROSS JOIN ms_probabilities(board, mines) WHERE row = 0 AND col = 0;
--> 0.5 0.5 1.0 0.5 0.0 0.5 0.5 1.0 1.0 0.5 0.25
SELECT count(*) FROM games, ms_diff('EE', 'EM'), ms_stats('E'), ms_hint('EM');
--> 12

-- test: views, triggers and CTEs of an untrusted schema
PRAGMA trusted_schema = OFF;
CREATE TABLE games(board);
CREATE TABLE log(cell);
CREATE VIEW opened AS SELECT cell FROM games, ms_revealed(board, 0, 0);
CREATE TRIGGER logged AFTER INSERT ON games BEGIN
  INSERT INTO log SELECT cell FROM ms_revealed(NEW.board, 0, 0);
END;
INSERT INTO games VALUES ('EEM');
SELECT (SELECT group_concat(cell) FROM opened), (SELECT group_concat(cell) FROM log);
--> B,1|B,1
WITH r AS (SELECT * FROM ms_revealed('EEEM', 0, 0))
SELECT count(*) FROM r a JOIN r b ON a.depth < b.depth;
--> 3

-- test: a missing argument
SELECT * FROM ms_revealed;
--! ms_revealed: the board argument is missing
SELECT * FROM ms_revealed('E', 0);
--! ms_revealed: the col argument is missing
SELECT * FROM ms_revealed WHERE arg_board = 'E' AND arg_col = 0 AND arg_row > -1;
--! ms_revealed: the row argument is missing

-- test: OR among the columns
SELECT count(*) FROM ms_revealed('EEE/EEE/EEE', 0, 0) WHERE row = 0 OR col = 2;
--> 5
SELECT count(*) FROM ms_revealed('EEE/EEE/EEE', 0, 0) WHERE row = 99;
--> 0

-- test: OR and IN between sets of arguments lose no row
SELECT count(*) FROM ms_revealed
WHERE (arg_board = 'EEE' AND arg_row = 0 AND arg_col = 0) OR (arg_board = 'EE' AND arg_row = 0 AND arg_col = 0);
--> 5
SELECT group_concat(step) FROM
  (SELECT step FROM ms_revealed WHERE arg_board IN ('EE', 'EEE') AND arg_row = 0 AND arg_col = 0 ORDER BY step);
--> 0,0,1,1,2

-- test: a cell compares as text and as a number
SELECT sum(cell = 1), sum(cell = '1'), sum(cell IN (1, 2)), sum(row = '0') FROM ms_revealed('EEM', 0, 0);
--> 1|1|1|2
SELECT col FROM ms_revealed('EEM', 0, 0) WHERE cell = 1;
--> 1

-- test: ORDER BY, LIMIT and OFFSET
SELECT group_concat(col) FROM (SELECT col FROM ms_revealed('EEEEE', 0, 2) ORDER BY step LIMIT 3 OFFSET 1);
--> 3,1,4
SELECT group_concat(col) FROM (SELECT col FROM ms_revealed('EEEEE', 0, 2) ORDER BY step DESC LIMIT 2);
--> 0,4
SELECT group_concat(col) FROM (SELECT col FROM ms_revealed('EEEEE', 0, 2) ORDER BY col);
--> 0,1,2,3,4

-- test: arguments read back, and outlive the values that they came from
SELECT arg_board, arg_row, arg_col, cell FROM ms_revealed(upper('eem'), 0, 1 - 1);
--> EEM|0|0|B
--> EEM|0|0|1
SELECT count(*) FROM ms_revealed('EE', 0, 0) WHERE arg_col = 1;
--> 0
SELECT count(*) FROM ms_cells('EM') WHERE arg_board = 'no board';
--> 0

-- test: a board that looks like a number stays text
CREATE TABLE kept AS SELECT arg_board FROM ms_stats('1E1');
SELECT typeof(arg_board), arg_board FROM kept;
--> text|1E1
SELECT group_concat(arg_board) FROM ms_stats WHERE arg_board IN ('1E1', '1E2');
--> 1E1,1E2
SELECT count(*) FROM ms_diff WHERE arg_before IN ('1E1', '1E2') AND arg_after IN ('111', '1E1');
--> 4
SELECT count(*) FROM ms_revealed('EE', '0', 0) WHERE arg_row = 0;
--> 2

-- test: an optional argument on each side of an OR
SELECT col, round(probability, 2) FROM ms_probabilities('?1?1???')
WHERE (arg_mines = 1 AND col = 0) OR (arg_mines = 2 AND col = 2) ORDER BY col;
--> 0|0.0
--> 2|0.67
CREATE TABLE views AS SELECT '?1?1???' AS view UNION ALL SELECT '????';
SELECT group_concat(round(probability, 2), ' ') FROM views, ms_probabilities(view)
WHERE (arg_mines = 1 AND col = 0) OR (arg_mines = 2 AND col = 2);
--> 0.0 0.67 0.25 0.5
SELECT group_concat(arg_mines) FROM (SELECT 'EM' AS board UNION ALL SELECT 'MEM'), ms_hint(board);
--> 1,2

-- test: a comparison with a collation does not replace the argument
SELECT group_concat(arg_board) FROM ms_cells('EM') WHERE arg_board = 'em' COLLATE NOCASE;
--> EM,EM
SELECT group_concat(arg_board) FROM ms_cells WHERE arg_board = 'em' COLLATE NOCASE;
--> em,em

-- test: the tables cannot be written or created
DELETE FROM ms_revealed;
--! may not be modified
CREATE VIRTUAL TABLE t USING ms_revealed;
--! no such module
