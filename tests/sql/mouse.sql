-- Each rule of the mouse, on a board whose cells are one pixel wide:
--
--     E M E E E
--     E E E E E
--     E E E E M

-- test: the rules of the mouse
CREATE TABLE game(header, events);
CREATE VIEW file AS SELECT replace(
  'Width: 5/Height: 3/Mines: 2/SquareSize: 1/' || header || '/Board:/0*000/00000/0000*/Events:/0 ' ||
  replace(events, ', ', '/0 '), '/', char(10)) AS data FROM game;
CREATE VIEW counts AS
SELECT left_clicks, right_clicks, chords, effective_clicks, flags, status,
  (SELECT group_concat(action || ' ' || row || col, ', ') FROM ms_replay_moves(data))
FROM file, ms_replay(data);
INSERT INTO game VALUES ('', 'lc (1 1), lr (0 0)');

-- A left click happens where the button is released.
SELECT * FROM counts;
--> 1|0|0|1|0|playing|open 00

-- A release without a press is nothing. A click on an open cell or off the board counts, to no effect.
UPDATE game SET events = 'lc (0 0), lr (0 0), lr (1 1), lc (0 0), lr (0 0), lc (9 9), lr (-1 0)';
SELECT * FROM counts;
--> 3|0|0|1|0|playing|open 00

-- A right click happens at the press, and a second press without a release is ignored.
UPDATE game SET events = 'lc (0 0), lr (0 0), rc (1 0), rc (2 0), rr (3 0), rc (9 9), rr (9 9)';
SELECT * FROM counts;
--> 1|2|0|2|1|playing|open 00, flag 01

-- Only the first flag on a true mine is effective, and a flag keeps its cell from a left click.
UPDATE game SET events = 'lc (0 0), lr (0 0), rc (1 0), rr (1 0), rc (1 0), rr (1 0), rc (1 0), rr (1 0), ' ||
  'rc (2 0), rr (2 0), lc (1 0), lr (1 0)';
SELECT * FROM counts;
--> 2|4|0|2|2|playing|open 00, flag 01, flag 01, flag 01, flag 02

-- The list of clicks leaves out a flag that was lifted before the start, and an idle press that began a chord.
UPDATE game SET events = 'rc (4 0), rr (4 0), rc (4 0), rr (4 0), lc (9 9), lr (9 9), lc (0 0), lr (0 0), ' ||
  'rc (9 9), rr (9 9), rc (1 0), rr (1 0), rc (0 0), mc (4 1), mr (4 1), lc (0 0), lr (0 0), rr (0 0)';
SELECT c.* FROM file, ms_replay_clicks(data) c;
--> 1|0|left|0|0|1|3
--> 2|0|right|||0|
--> 3|0|right|0|1|1|4
--> 4|0|chord|1|4|0|
--> 5|0|chord|0|0|1|5

-- A chord, released left first. The idle right press is taken back.
UPDATE game SET events = 'lc (0 0), lr (0 0), rc (1 0), rr (1 0), rc (0 0), lc (0 0), lr (0 0), rr (0 0)';
SELECT * FROM counts;
--> 1|1|1|3|1|playing|open 00, flag 01, chord 00

-- Released right first, the left button is spent, and a repeated press does not revive it.
UPDATE game SET events = 'lc (0 0), lr (0 0), lc (0 0), rc (0 0), rr (0 0), lc (0 0), lr (2 0)';
SELECT * FROM counts;
--> 1|0|1|1|0|playing|open 00

-- A 1.5-click is one right click and one chord.
UPDATE game SET events = 'lc (0 0), lr (0 0), rc (1 0), mv (0 0), lc (0 0), lr (0 0), rr (0 0)';
SELECT * FROM counts;
--> 1|1|1|3|1|playing|open 00, flag 01, chord 00

-- A chord off the board is not counted, but still takes its idle press back.
UPDATE game SET events = 'lc (0 0), lr (0 0), rc (9 9), lc (9 9), lr (9 9), rr (9 9)';
SELECT * FROM counts;
--> 1|0|0|1|0|playing|open 00

-- The middle button chords whatever the others do, and takes nothing back.
UPDATE game SET events = 'lc (0 0), lr (0 0), pf (1 0), rc (0 0), mr (0 0), rr (0 0)';
SELECT * FROM counts;
--> 1|2|1|3|1|playing|open 00, flag 01, chord 00

-- So do both buttons at once, and the left one with Shift, but only once.
UPDATE game SET events = 'lc (0 0), lr (0 0), pf (1 0), cc (0 0), lr (0 0), rr (0 0)';
SELECT * FROM counts;
--> 1|1|1|3|1|playing|open 00, flag 01, chord 00
UPDATE game SET events = 'lc (0 0), lr (0 0), pf (1 0), sc (0 0), lr (0 0), lc (2 0), lr (2 0)';
SELECT * FROM counts;
--> 2|1|1|4|1|playing|open 00, flag 01, chord 00, open 02

-- A chord that opens a mine is effective, a left click on one is not, and either ends the game.
UPDATE game SET events = 'lc (0 0), lr (0 0), pf (1 1), mr (0 0), pf (4 2)';
SELECT * FROM counts;
--> 1|1|1|2|1|lost|open 00, flag 11, chord 00
UPDATE game SET events = 'lc (1 0), lr (1 0), lc (0 0), lr (0 0)';
SELECT * FROM counts;
--> 1|0|0|0|0|lost|open 01

-- A flag stops a flood. Once it is gone, a chord on a blank goes on.
UPDATE game SET events = 'pf (1 2), lc (0 2), lr (0 2), pf (1 2), mr (0 2)';
SELECT opened FROM file, ms_replay_moves(data);
--> 0
--> 3
--> 0
--> 5

-- Before the start, counting begins again whenever no flag stands.
UPDATE game SET events = 'lc (9 9), lr (9 9), pf (1 0), pf (1 0), mr (0 0), pf (1 0), mr (0 0), lc (0 0), lr (0 0)';
SELECT * FROM counts;
--> 1|1|1|2|1|playing|flag 01, flag 01, flag 01, open 00

-- With marks a flag becomes a question mark, which takes a click that is no move, and stops nothing.
UPDATE game SET header = 'Marks: on', events = 'lc (0 0), lr (0 0), pf (1 0), pf (1 0), pf (1 0), pf (1 0), ' ||
  'pf (1 2), pf (1 2), lc (0 2), lr (0 2)';
SELECT * FROM counts;
--> 2|6|0|3|1|playing|open 00, flag 01, flag 01, flag 01, flag 21, flag 21, open 20
SELECT max(opened) FROM file, ms_replay_moves(data);
--> 8

-- They can be switched during the game.
UPDATE game SET events = 'lc (0 0), lr (0 0), mt, pf (1 0), pf (1 0), pf (1 0)';
SELECT * FROM counts;
--> 1|3|0|2|1|playing|open 00, flag 01, flag 01, flag 01

-- The events are spelled out as presses and releases.
UPDATE game SET events = 'pf (1 0), mt, cc (0 0), lr (0 0), cc (0 0), rr (0 0), cc (0 0), cc (0 0), sc (0 0)';
SELECT group_concat(event, ' ') FROM file, ms_replay_events(data);
--> right_down right_up left_down right_down left_up left_down right_up right_down left_down

-- test: the clock and the path
CREATE TABLE file AS SELECT replace('Width: 3/Height: 1/Mines: 1/SquareSize: 8/Board:/0*0/Events:/' ||
  '-1.5 rc (9 1)/-1.4 rr (9 1)/.5 lc (1 1)/0.6004 lr (1 1)/0,5 mv (4 5)/1 mv (99 0)/' ||
  '2.0995 lc (16 5)/2.1 lr (16 5)/9 mv (0 0)', '/', char(10)) AS data;
SELECT status, time_ms, path, round(bbbv_per_s, 2), round(ioe, 2), stnb FROM file, ms_replay(data);
--> won|1500|34.0|1.33|0.67|
SELECT time_ms, x, y FROM file, ms_replay_moves(data);
--> 0|1.125|0.125
--> 0|0.125|0.125
--> 1500|2.0|0.625
SELECT group_concat(time_ms, ' ') FROM file, ms_replay_events(data);
--> -2100 -2000 -100 0 -100 400 1500 1500 8400

-- A clock that ends before it started gives no negative time.
UPDATE file SET data = replace(data, '2.1 lr', '0.1 lr');
SELECT r.time_ms, bbbv_per_s, max(m.time_ms) FROM file, ms_replay(data) r, ms_replay_moves(data) m;
--> 0||0

-- test: games without a click
CREATE TABLE files AS SELECT replace(column1, '/', char(10)) AS data FROM (VALUES
  ('Width: 2/Height: 1/Mines: 1/Board:/0*/Events:'), ('Width: 1/Height: 1/Mines: 1/Board:/*/1 lc (0 0)/2 lr (0 0)'));
SELECT status, time_ms, path, bbbv_per_s, ioe, start_row, (SELECT count(*) FROM ms_replay_moves(data))
FROM files, ms_replay(data), ms_boards(data);
--> playing|0|0.0||||0
--> won|0|0.0||||0
