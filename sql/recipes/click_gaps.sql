-- How long a move takes, by how many cells it lies from the one before (across plus down).
-- Pauses of over five seconds are left out.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT CAST(round(distance) AS INTEGER) AS cells, count(*), round(avg(gap_ms)) FROM (
  SELECT abs(x - lag(x) OVER game) + abs(y - lag(y) OVER game) AS distance,
    time_ms - lag(time_ms) OVER game AS gap_ms
  FROM replays, ms_replay_moves(data) WINDOW game AS (PARTITION BY name ORDER BY seq))
WHERE gap_ms BETWEEN 1 AND 5000 GROUP BY cells;
--> 1|3|583.0
--> 2|1|2500.0
--> 3|3|750.0
--> 4|1|500.0
--> 5|1|2500.0
