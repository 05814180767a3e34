-- test: probabilities heed the total, and flags are only opinions
SELECT group_concat(probability, ' ') FROM ms_probabilities('?1?1???', 1);
--> 0.0 1.0 0.0 0.0 0.0
SELECT group_concat(round(probability, 3), ' ') FROM ms_probabilities('F1F1???', 2);
--> 0.333 0.667 0.333 0.333 0.333
SELECT * FROM ms_probabilities('X2?', 2);
--> 0|2|1.0
SELECT DISTINCT arg_mines FROM ms_probabilities('MEM');
--> 2

-- test: with a total, text without E, M or W is a view
SELECT group_concat(probability, ' ') FROM ms_probabilities('F1F', 1);
--> 0.5 0.5
SELECT * FROM ms_probabilities('F1F');
--! ms_probabilities: the '1' at row 0, col 1 disagrees with the mines beside it (2)
SELECT * FROM ms_probabilities('M1E', 2);
--! mines is 2, which disagrees with the board's own 1
SELECT * FROM ms_hint('?1?');
--! ms_hint: a view needs the total of mines
SELECT * FROM ms_hint('?1?', 4);
--! mines must be from 0 to 3
SELECT ms_solve('?1?');
--! view
SELECT ms_autoplay('MBE');
--! disagrees

-- test: positions that no layout fits name a clue or the total
SELECT * FROM ms_probabilities('?1?3?', 2);
--! no layout fits: the 3 at row 0, col 3 cannot be met
SELECT * FROM ms_probabilities('1?B', 1);
--! no layout fits: the 0 at row 0, col 2 cannot be met
SELECT * FROM ms_probabilities('?1?', 2);
--! no layout fits: the total
SELECT * FROM ms_probabilities('?1?', 0);
--! no layout fits: the total
SELECT * FROM ms_hint('B???/????/?1??/?5??/????', 3);
--! col 1 cannot be met
SELECT * FROM ms_hint('X?', 0);
--! no layout fits: the total

-- test: a hint prefers a safe cell without a flag, and ends with the game
SELECT * FROM ms_hint('WBE');
--> 0|2|0.0
SELECT * FROM ms_hint('WBW');
--> 0|0|0.0
SELECT * FROM ms_hint('F1?1??', 1);
--> 0|4|0.0
SELECT (SELECT count(*) FROM ms_hint('1M')), (SELECT count(*) FROM ms_hint('1?', 1)), (SELECT count(*) FROM ms_hint('EXE')), (SELECT count(*) FROM ms_hint('MM'));
--> 0|0|0|0
SELECT probability FROM ms_hint('?1?', 1);
--> 0.5

-- test: ms_solve lifts a wrong flag, plants none, and keeps the spelling
SELECT ms_solve('b w e m e'), ms_solve('E1M'), ms_solve('[["1","M","E","E"]]'), ms_solve('1FWM');
--> b b 1 m 1|E1M|[["1","M","1","B"]]|1FWM

-- test: a finished board comes back unchanged
SELECT ms_solve('BE1X'), ms_autoplay('BE1X'), ms_autoplay('1f');
--> BE1X|BE1X|1f

-- test: autoplay ends the game, even through a flag
SELECT ms_autoplay('F1W'), ms_autoplay('W1F');
--> X1W|B1F

-- test: the solver's limit
SELECT ms_solve(ms_new(1, 65537, 1, 1));
--! ms_solve: the board is too large for the solver (its limit is 65,536 cells)
SELECT ms_new(257, 256, 1, 1, 0, 0, 'noguess');
--! 65,536
SELECT ms_status(ms_solve(ms_new(1, 65536, 0, 1)));
--> won

-- test: a no-guess board that cannot exist
SELECT ms_new(2, 3, 1, 1, 0, 0, 'noguess');
--! ms_new: found no board that needs no guess

-- test: on two rows, a no-guess board has its mines in whole columns at the ends
SELECT ms_status(ms_solve(ms_update(ms_new(2, 50, 10, 1, 1, 20, 'noguess'), 1, 20)));
--> won

-- test: a view whose hidden cells all have flags, one of them wrong, is no board
SELECT replace(group_concat(ms_view(column1), ' '), char(10), '/')
FROM (VALUES ('1F/WW'), ('1F/EW'), ('1F/11'), ('1X/W1'), ('1!/!!'), ('1!/?F'), ('1F/!F'));
--> 1!/!! 1F/?F 1F/11 1X/!1 1!/!! 1F/?F 1!/!!
SELECT ms_status(ms_view('1F/WW'));
--! ms_status: line 1, column 2: '!' makes this a view
SELECT ms_valid('1!/!!'), ms_export('1!', 'json'), ms_export('1 !', 'text'), ms_import('1!'), ms_detect('1!');
--> 0|[["1","!"]]|1!|1!|text
SELECT group_concat(cell || ifnull(is_mine, '-') || is_flagged, ' ') FROM ms_cells(ms_view('F1W'));
--> F-1 100 F-1
SELECT * FROM ms_diff('F1?', '!1!');
--> 0|2|?|F
SELECT ms_render('!1!', 'emoji') = ms_render('F1W', 'emoji', 0), ms_view(ms_sample('!1!', 1, 0));
--> 1|!1!
SELECT group_concat(probability) FROM ms_probabilities('!1!', 1);
--> 0.5,0.5
SELECT group_concat(is_mine) FROM ms_deductions(ms_view('B1FW'));
--> 1
SELECT * FROM ms_hint('!1!');
--! ms_hint: a view needs the total of mines
SELECT ms_view('!1E');
--! 'E' cannot stand in a view
