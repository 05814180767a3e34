-- test: ms_new keeps the first click clear, however full the board
SELECT ms_new(3, 4, 11, 1, 1, 2, 'safe') = ms_import('MMMM/MMEM/MMMM'),
  ms_new(3, 4, 8, 1, 0, 3) = ms_import('MMEE/MMEE/MMMM'), ms_new(1, 2, 2, 1), ms_new(1, 1, 0, 1, 0, 0);
--> 1|1|MM|E
SELECT length(replace(ms_new(1000, 1000, 999991, 1, 500, 500, 'OPENING'), 'M', ''));
--> 1008

-- test: ms_new refuses what does not fit, and says what does
SELECT ms_new(9, 9, 82, 1);
--! ms_new: too many mines: 82, but at most 81 fit
SELECT ms_new(9, 9, 81, 1, 4, 4, 'safe');
--! at most 80 fit
SELECT ms_new(9, 9, 73, 1, 4, 4);
--! at most 72 fit
SELECT ms_new(9, 9, 4294967296, 1, 0, 0);
--! at most 77 fit
SELECT ms_new(9, 9, -1, 1);
--! mines must be from 0 to 81, not -1
SELECT ms_new(0, 9, 1, 1);
--! height and width must be at least 1
SELECT ms_new(9, -1, 1, 1);
--! height and width must be at least 1
SELECT ms_new(4294967296, 4294967296, 1, 1);
--! the limit is 100,000,000 cells
SELECT ms_new(9, 9, 1, 1, 4);
--! needs a col
SELECT ms_new(9, 9, 1, 1, 9, 0);
--! row 9 is outside the board
SELECT ms_new(9, 9, 1, 1, 0, 0, 'simple');
--! start must be 'safe', 'opening', 'noguess', 'easy', 'medium' or 'hard', not 'simple'

-- test: flags toggle, set and clear, and keep the spelling
SELECT ms_flag('EM', 0, 0), ms_flag('EM', 0, 1), ms_flag('WF', 0, 0), ms_flag('w f', 0, 1), ms_flag('1X', 0, 0), ms_flag('1X', 0, 1);
--> WM|EF|EF|w m|1X|1X
SELECT ms_flag('F', 0, 0, 1), ms_flag('F', 0, 0, 0), ms_flag('[["M"]]', 0, 0, 1), ms_flag('M', 0, 0, 0);
--> F|M|[["F"]]|M
SELECT ms_flag('M', 0, 0, 2);
--! ms_flag: flagged must be from 0 to 1, not 2
SELECT ms_flag('M', 0, 0, -1);
--! flagged must be from 0 to 1

-- test: flagging everything does not win, and a chord on the last cell does
SELECT ms_status('WF/WW'), ms_status('1F/1E'), ms_status(ms_chord('1F/1E', 0, 0)), ms_status('1M/11'), ms_status('1X');
--> playing|playing|won|won|lost

-- test: a chord needs exactly its number of flags
SELECT ms_chord('1M/EE', 0, 0), ms_chord('1F/WE', 0, 0), ms_chord('EF/EE', 0, 0), ms_chord('XF/EE', 0, 0);
--> 1M/EE|1F/WE|EF/EE|XF/EE

-- test: a chord on a blank, on an edge, and with wrong flags
SELECT ms_chord('BEEW/EEEE', 0, 0), ms_chord('BW/EE', 0, 0), ms_chord('EEF1/EEEE/EEEE', 0, 3);
--> BBBW/BBBB|BW/EE|EEF1/EE11/EEEE
SELECT ms_chord('WMM/W2E/EEE', 1, 1);
--> WXX/W22/BBB

-- test: a view hides mines, wrong flags and comments
SELECT replace(ms_view('# a mine at 0,1' || char(10) || 'e,m,w/f,x,3'), char(10), '/'), ms_view('["?F1"]');
--> ??F/FX3|?F1
SELECT ms_view('?E');
--! ms_view: line 1, column 2: 'E' cannot stand in a view
SELECT ms_status('?1');
--! makes this a view
SELECT ms_export('?1', 'stars');
--! makes this a view

-- test: the plain picture shows mines once the game is over, or when asked
SELECT ms_render('EMWF/1BBB');
-->     0 1 2 3
--> 0 | # # F F
--> 1 | 1 . . .
SELECT ms_render('EMWFX');
-->     0 1 2 3 4
--> 0 | # * W F X
SELECT substr(ms_render('1M'), -3), substr(ms_render('1M', 'text', 0), -3), substr(ms_render('EM', 'text', 1), -3), substr(ms_render('?X'), -3);
--> 1 *|1 #|# *|# X
SELECT substr(ms_render(ms_new(11, 11, 0, 0)), 1, 75);
-->       0  1  2  3  4  5  6  7  8  9 10
-->  0 |  #  #  #  #  #  #  #  #  #  #  #

-- test: the emoji picture
SELECT ms_render('EMWF/XB18', 'emoji');
--> 🟦💣❌🚩
--> 💥⬜1️⃣8️⃣

-- test: a picture of a game in play gives nothing away
WITH styles(style) AS (VALUES ('text'), ('emoji'), ('svg'))
SELECT min(ms_render('<script>a title' || char(10) || 'EMWF1', style) = ms_render('??FF1', style)) FROM styles;
--> 1
SELECT ms_render('E1', 'svg') LIKE '<svg xmlns=% width=''49'' height=''25''%<use href=''#ms1'' x=''24'' y=''0''/>%</svg>_';
--> 1

-- test: ms_cells of a board and of a view
SELECT * FROM ms_cells('e1m/WFX');
--> 0|0|E|1|0|0|0
--> 0|1|1|3|0|1|0
--> 0|2|M|2|1|0|0
--> 1|0|W|1|0|0|1
--> 1|1|F|2|1|0|1
--> 1|2|X|2|1|1|0
SELECT * FROM ms_cells('?FB2X');
--> 0|0|?|||0|0
--> 0|1|F|||0|1
--> 0|2|B|0|0|1|0
--> 0|3|2|2|0|1|0
--> 0|4|X||1|1|0

-- test: ms_diff
SELECT * FROM ms_diff('EEEEEEEEEE/EEEEEEEEEM', '["weeeeeeeee", "EEEEEEEEEX"]');
--> 0|0|E|W
--> 1|9|M|X
SELECT * FROM ms_diff('??', '?1') WHERE new_cell = 1;
--> 0|1|?|1
SELECT count(*) FROM ms_diff('E', 'e');
--> 0
SELECT * FROM ms_diff('EE', 'E/E');
--! ms_diff: the sizes must match, but before is 1 by 2 and after is 2 by 1
SELECT * FROM ms_diff('EE', 'E');
--! the sizes must match
SELECT * FROM ms_diff('EE', 'EQ');
--! ms_diff: after: line 1, column 2

-- test: statistics
SELECT * FROM ms_stats('B1E1B/B1F1B/B111B/BBBBW');
--> 4|5|1|2|2|1|1|2
SELECT ms_3bv('M'), ms_3bv('E'), ms_3bv('EME'), ms_3bv('EEMEE');
--> 0|1|2|2

-- test: seeds give these boards in every release
SELECT replace(ms_new(4, 6, 5, 42) || ' ' || ms_new(4, 6, 5, 42, 1, 4) || ' ' || ms_new(4, 6, 20, '-9223372036854775808', 1, 4, 'safe'), char(10), '/');
--> EMEEME/MEEEEE/EEMEEE/EEEEEM EMEEEE/MEEEEE/EEMEEE/EEMEEM MMMMEM/MMMMEM/MMMMME/MMMMME
