-- The best time for each size and 3BV, and the file that has it.

.read sql/examples/replays.sql

SELECT height, width, mines, bbbv, min(time_ms) / 1000.0 AS seconds, name
FROM replays, ms_replay(data) WHERE status = 'won' AND is_standard
GROUP BY height, width, mines, bbbv;
--> 3|4|2|3|1.0|fourth
