-- Each win's clicks, beside the efficient bot's from the same first click, and beside the fewest.
-- The bot does not know the mines, so it may lose. Its clicks are then NULL.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

CREATE TEMP TABLE wins AS
SELECT name, board, left_clicks + right_clicks + chords AS clicks,
  (SELECT ms_move(r.board, action, row, col) FROM ms_replay_moves(data) WHERE action = 'open' ORDER BY seq) AS opened
FROM replays, ms_replay(data) r WHERE status = 'won';

WITH RECURSIVE bot(name, clicks, board) AS (
  SELECT name, 1, opened FROM wins
  UNION ALL
  SELECT name, clicks + 1, ms_move(board, h.action, h.row, h.col) FROM bot, ms_efficient_hint(board) h)
SELECT name, wins.clicks AS yours, bot.clicks AS bots, ms_fewest_clicks(wins.board) AS fewest
FROM wins LEFT JOIN (SELECT * FROM bot WHERE ms_status(board) = 'won') bot USING (name) ORDER BY name;
--> first|4|3|3
--> fourth|3|3|3
--> third|3|3|3
