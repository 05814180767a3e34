-- Where a game lost time: its two longest pauses, and the hardest reasoning that the move after each needed.
-- Put the name of your game, with its folder, in place of the subquery with min(name).
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

CREATE TEMP TABLE pauses AS SELECT * FROM (
  SELECT m.*, time_ms - lag(time_ms) OVER (ORDER BY seq) AS pause_ms
  FROM replays, ms_replay_moves(data) m WHERE name = (SELECT min(name) FROM replays))
WHERE pause_ms > 0 ORDER BY pause_ms DESC LIMIT 2;

CREATE TEMP TABLE steps AS SELECT seq, d.* FROM pauses, ms_deductions(old_board) d;

-- A move needs the steps for its own cells, and those that they rest on. A cell without a step was a guess.
WITH RECURSIVE needed(seq, step) AS (
  SELECT p.seq, (SELECT step FROM steps s WHERE (s.seq, s.row, s.col) = (p.seq, c.row, c.col))
  FROM pauses p, ms_cells(old_board) c
  WHERE CASE action WHEN 'chord' THEN max(abs(c.row - p.row), abs(c.col - p.col)) = 1 AND c.cell IN ('E', 'M')
    ELSE (c.row, c.col) = (p.row, p.col) END
  UNION SELECT seq, value FROM needed JOIN steps USING (seq, step), json_each(steps.needs))
SELECT seq, pause_ms, action, row, col, (
  SELECT ifnull(level, 'guess') FROM needed LEFT JOIN steps USING (seq, step) WHERE seq = p.seq
  ORDER BY level ISNULL DESC, level = 'hard' DESC, level = 'medium' DESC)
FROM pauses p ORDER BY pause_ms DESC;
--> 2|2500|flag|2|0|medium
--> 4|1000|open|2|2|easy
