-- Efficiency: the clicks of each win against its 3BV, against ZiNi, and against the true minimum.
-- The last is 1 for a perfect game.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT name, clicks, round(ioe, 2), round(1.0 * ms_zini(board) / clicks, 2),
  round(1.0 * ms_fewest_clicks(board) / clicks, 2)
FROM (SELECT name, r.*, left_clicks + right_clicks + chords AS clicks FROM replays, ms_replay(data) r)
WHERE status = 'won' AND is_standard ORDER BY recorded_at;
--> first|4|0.75|0.75|0.75
--> third|3|1.0|1.0|1.0
--> fourth|3|1.0|1.0|1.0
