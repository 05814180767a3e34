-- Where a game lost time: its two longest pauses, and how hard the easiest safe cell then was.

.read sql/examples/replays.sql

SELECT seq, pause_ms, action, row, col,
  (SELECT level FROM ms_deductions(old_board) WHERE NOT is_mine ORDER BY step)
FROM (
  SELECT m.*, time_ms - lag(time_ms) OVER (ORDER BY seq) AS pause_ms
  FROM replays, ms_replay_moves(data) m WHERE name = 'first' ORDER BY pause_ms DESC LIMIT 2);
--> 2|2500|flag|2|0|medium
--> 4|1000|open|2|2|easy
