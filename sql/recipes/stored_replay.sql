-- A replay as a stored game, with its history, its review and its result.
-- Put the name of your game, with its folder, in place of the subqueries with min(name).
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT ms_setup();
--> 3

INSERT INTO ms_games(player, board, created_at)
SELECT player, board, ifnull(strftime('%s', recorded_at), 0) * 1000 FROM replays, ms_replay(data)
WHERE name = (SELECT min(name) FROM replays);

INSERT INTO ms_moves(game_id, seq, action, row, col, played_at)
SELECT g.id, seq, action, row, col, g.created_at + time_ms
FROM ms_games g, replays, ms_replay_moves(data)
WHERE g.id = (SELECT max(id) FROM ms_games) AND name = (SELECT min(name) FROM replays) ORDER BY seq;

SELECT outcome, duration_ms, moves, bbbv FROM ms_results;
--> won|4000|4|3
