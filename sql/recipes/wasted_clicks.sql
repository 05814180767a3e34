-- Where each replay wasted its clicks: those that did nothing or were taken back, and flags that no chord used.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

CREATE TEMP TABLE clicks AS
SELECT name, c.*, r.status = 'lost' AND c.seq = r.left_clicks + r.right_clicks + r.chords AS is_fatal
FROM replays, ms_replay(data) r CROSS JOIN ms_replay_clicks(data) c;
CREATE INDEX temp.clicks_by_cell ON clicks(name, kind, row, col);

SELECT * FROM (
  SELECT name, time_ms, kind, row, col, CASE
    WHEN row ISNULL THEN 'off the board'
    WHEN move ISNULL THEN 'changed nothing'
    WHEN is_fatal THEN 'hit a mine'
    WHEN NOT is_effective THEN 'a wrong, lifted or repeated flag'
    WHEN kind = 'right' AND NOT EXISTS (
      SELECT * FROM clicks chord
      WHERE chord.name = c.name AND chord.kind = 'chord' AND chord.is_effective AND chord.seq > c.seq
        AND chord.row BETWEEN c.row - 1 AND c.row + 1 AND chord.col BETWEEN c.col - 1 AND c.col + 1)
      THEN 'a flag that no chord used' END AS waste
  FROM clicks c)
WHERE waste NOTNULL ORDER BY name, time_ms;
--> first|2500|right|2|0|a flag that no chord used
--> second|3000|left|2|0|hit a mine
