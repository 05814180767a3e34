-- Where a game lost time: its two longest pauses, and the hardest reasoning that was needed then to
-- find a safe cell. Put the name of your game, with its folder, in place of the subquery with min(name).
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT seq, pause_ms, action, row, col, ifnull((
    SELECT level FROM ms_deductions(old_board)
    WHERE step <= (SELECT min(step) FROM ms_deductions(old_board) WHERE NOT is_mine)
    ORDER BY level = 'hard' DESC, level = 'medium' DESC), 'guess')
FROM (
  SELECT m.*, time_ms - lag(time_ms) OVER (ORDER BY seq) AS pause_ms
  FROM replays, ms_replay_moves(data) m WHERE name = (SELECT min(name) FROM replays))
WHERE pause_ms > 0 ORDER BY pause_ms DESC LIMIT 2;
--> 2|2500|flag|2|0|medium
--> 4|1000|open|2|2|easy
