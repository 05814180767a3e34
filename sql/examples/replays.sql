-- Makes replays(name, data): four small games in RAWVF, for the recipes to work on.
-- With files of your own, make this table first, and the recipes use that one:
--
--     CREATE TABLE replays AS SELECT name, data FROM fsdir('replays')
--     WHERE ms_detect(data) IN ('avf', 'evf', 'rmv', 'mvf', 'rawvf');

CREATE TABLE IF NOT EXISTS replays AS
WITH games(name, recorded_at, board) AS (VALUES
  ('first', '2026-01-05 19:30:00', 'EEEE/EEEE/MEEM'), ('second', '2026-01-20 08:00:00', 'EEEE/EEEE/MEEM'),
  ('third', '2026-02-02 21:15:00', 'EEEE/EEEE/EMME'), ('fourth', '2026-02-03 21:40:00', 'EEEE/EEEE/MEEM')),
clicks(name, seconds, button, row, col) AS (VALUES
  ('first', 0, 'l', 0, 0), ('first', 2.5, 'r', 2, 0), ('first', 3, 'l', 2, 1), ('first', 4, 'l', 2, 2),
  ('second', 0, 'l', 2, 1), ('second', 0.5, 'l', 0, 3), ('second', 3, 'l', 2, 0),
  ('third', 0, 'l', 0, 1), ('third', 1, 'l', 2, 0), ('third', 1.5, 'l', 2, 3),
  ('fourth', 0, 'l', 0, 3), ('fourth', 0.75, 'l', 2, 2), ('fourth', 1, 'l', 2, 1))
SELECT name, printf('Timestamp: %s
Width: %d
Height: %d
Mines: %d
Board:
%s
Events:
%s', recorded_at, width, height, mines, replace(ms_export(board, 'stars'), '.', '0'), (
  SELECT group_concat(replace(printf('%.2f %sc @%.2f %sr @', seconds, button, seconds, button),
    '@', printf('(%d %d)%s', 16 * col + 8, 16 * row + 8, char(10))), '')
  FROM clicks WHERE name = games.name)) AS data
FROM games, ms_stats(board);
