-- Progress by month on each board: finished games, the share that was won, and the mean speed of the wins.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT height, width, mines, strftime('%Y-%m', recorded_at) AS month, count(*), avg(status = 'won'),
  round(avg(CASE status WHEN 'won' THEN bbbv_per_s END), 2)
FROM replays, ms_replay(data) WHERE recorded_at NOTNULL AND is_standard AND status <> 'playing'
GROUP BY height, width, mines, month;
--> 3|4|2|2026-01|2|0.5|0.75
--> 3|4|2|2026-02|2|1.0|2.5
