-- Efficiency: the clicks of each win, against its 3BV and against ZiNi, which allows for chords.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT name, left_clicks + right_clicks + chords AS clicks, round(ioe, 2),
  round(1.0 * ms_zini(board) / (left_clicks + right_clicks + chords), 2)
FROM replays, ms_replay(data) WHERE status = 'won' AND is_standard ORDER BY recorded_at;
--> first|4|0.75|0.75
--> third|3|1.0|1.0
--> fourth|3|1.0|1.0
