-- A finished stored game as a replay in RAWVF. Each move becomes a press and a release in the middle of
-- its cell, and a start cell becomes a first click. RAWVF begins with every cell hidden, so this does not
-- suit a game whose own board was partly played. Nor can it resign, so such a game replays as 'playing'.
-- In the shell, writefile('game.rawvf', rawvf) saves one.

SELECT ms_setup();
--> 3

CREATE VIEW game_rawvf AS
SELECT id, printf('Timestamp: %s
Width: %d
Height: %d
Board:
%s
Events:
%s', datetime(started_at / 1000, 'unixepoch'), width, height, replace(ms_export(solution, 'stars'), '.', '0'), (
  SELECT group_concat(printf('%.3f %sc (%d %d)%s%.3f %sr (%d %d)', seconds, button, x, y, char(10), seconds, button, x, y), char(10))
  FROM (
    SELECT 0 AS seq, 0 AS seconds, 'l' AS button, 16 * start_col + 8 AS x, 16 * start_row + 8 AS y WHERE start_row NOTNULL
    UNION ALL
    SELECT seq, (played_at - started_at) / 1000.0, CASE action WHEN 'open' THEN 'l' WHEN 'flag' THEN 'r' ELSE 'm' END,
      16 * col + 8, 16 * row + 8
    FROM ms_moves WHERE game_id = g.id AND action <> 'resign' ORDER BY 1))) AS rawvf
FROM ms_games g JOIN ms_game_state USING (id) WHERE solution NOTNULL;

INSERT INTO ms_games(board, start_row, start_col, created_at) VALUES ('EM/EE', 0, 0, 1767641400000);
INSERT INTO ms_moves(game_id, action, row, col, played_at)
VALUES (1, 'flag', 0, 1, 1767641401000), (1, 'chord', 0, 0, 1767641402500);

SELECT recorded_at, status, time_ms, left_clicks, right_clicks, chords FROM game_rawvf, ms_replay(rawvf);
--> 2026-01-05 19:30:00|won|2500|1|1|1
