-- Progress by month: games, the share that was won, and the mean speed of the wins.

.read sql/examples/replays.sql

SELECT strftime('%Y-%m', recorded_at) AS month, count(*), avg(status = 'won'),
  round(avg(CASE status WHEN 'won' THEN bbbv_per_s END), 2)
FROM replays, ms_replay(data) WHERE recorded_at NOTNULL GROUP BY month;
--> 2026-01|2|0.5|0.75
--> 2026-02|2|1.0|2.5
