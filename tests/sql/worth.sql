-- test: a 50/50 is unavoidable, however it is sealed
SELECT group_concat(kind) FROM ms_guesses('?1?', 1);
--> unavoidable,unavoidable
SELECT group_concat(kind) FROM ms_guesses('?????/12221', 3);
--> unavoidable,unavoidable,unavoidable,unavoidable
-- Two cells that are walled in, with one mine between them by the total.
SELECT group_concat(col || kind) FROM ms_guesses('??2?2?2??', 5);
--> 0unavoidable,8unavoidable
SELECT DISTINCT kind FROM ms_guesses('??/??', 2);
--> dead

-- test: an even guess that a safe cell may settle is not
SELECT col, probability, kind FROM ms_guesses('?1??', 1);
--> 3|0.0|safe
--> 0|0.5|dead
--> 2|0.5|dead

-- test: a review calls a 50/50 a guess, by a click or by a chord
SELECT * FROM ms_review('MM2/EM2/M2E', 'open', 2, 0);
--> 0.5|0.0|guess
SELECT * FROM ms_review('F1?B/?1?B', 'chord', 0, 1, 1);
--> 0.5|0.0|guess
SELECT * FROM ms_review('F1??', 'chord', 0, 1, 1);
--> 0.5|0.0|needless

-- test: a finished game has no guesses
SELECT count(*) FROM ms_guesses('X2?/???', 2);
--> 0
SELECT count(*) FROM ms_guesses('1M');
--> 0

-- test: among equal guesses a hint has no flag
SELECT col FROM ms_hint('F1?', 1);
--> 2
SELECT col FROM ms_hint('F????/12221', 3);
--> 1
SELECT row, col FROM ms_hint('?1??1?/??????/1????1/??????/F?????', 4);
--> 4|5
SELECT row, col FROM ms_hint('??????/??????/??33??/??33??/??????/?1F?1?', 8);
--> 5|3
SELECT row + col > 0 FROM ms_hint('F??44???' || replace(hex(zeroblob(7)), '00', '/????????'), 14);
--> 1
SELECT row IN (0, 15) AND col IN (0, 29), row + col > 0 FROM ms_hint(ms_flag(ms_new(16, 30, 99, 1), 0, 0));
--> 1|1
SELECT row IN (0, 29) AND col IN (0, 29), row + col > 0 FROM ms_hint(ms_flag(ms_new(30, 30, 99, 1), 0, 0));
--> 1|1

-- test: a chance of winning is NULL with too many layouts, cells or lines of play
SELECT count(*), count(win_chance), count(progress) FROM ms_guesses(ms_new(5, 5, 5, 1));
--> 25|0|25
SELECT count(*), count(win_chance) FROM ms_guesses(ms_new(5, 13, 1, 1));
--> 65|0
SELECT count(*), count(win_chance) FROM ms_guesses(ms_new(8, 8, 1, 1));
--> 64|64

-- test: a chance of winning is known with 10,000 layouts, and not with 12,500
SELECT win_chance > 0 FROM ms_guesses('????????????/?2??2??2??2?', 8) LIMIT 1;
--> 1
SELECT win_chance ISNULL FROM ms_guesses('???????????????/?2??2??1??1??1?', 7) LIMIT 1;
--> 1

-- test: every row of the largest board is worked out
SELECT count(progress), count(kind) FROM ms_guesses(ms_new(256, 256, 13000, 1));
--> 65536|65536

-- test: a sample keeps the view, flags and explosions too
SELECT ms_sample('F1?F', 1, 7) IN ('F1EW', 'W1MW');
--> 1
SELECT ms_sample('x,2,?,f', 2, 1);
--> X2MW
SELECT ms_sample('M1E', 2, 1);
--! mines is 2, which disagrees with the board's own 1
SELECT ms_sample('?1?', 3, 1);
--! no layout fits
