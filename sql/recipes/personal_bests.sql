-- The best time for each size and 3BV, and the file that has it.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT height, width, mines, bbbv, min(time_ms) / 1000.0 AS seconds, name
FROM replays, ms_replay(data) WHERE status = 'won' AND is_standard
GROUP BY height, width, mines, bbbv;
--> 3|4|2|3|1.0|fourth
