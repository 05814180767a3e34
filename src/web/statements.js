// Everything that the page knows about Minesweeper. The other files only draw, and listen.
// The statements that run most are kept narrow, since the page shows them.

/** The page's own tables, beside the extension's stored games. */
export const SET_UP = `SELECT ms_setup();
CREATE TABLE IF NOT EXISTS levels(name TEXT PRIMARY KEY, height, width, mines);
INSERT OR IGNORE INTO levels VALUES
  ('Beginner', 9, 9, 10), ('Intermediate', 16, 16, 40), ('Expert', 16, 30, 99);
CREATE TABLE IF NOT EXISTS layouts(game_id INTEGER PRIMARY KEY, board TEXT);
CREATE TABLE IF NOT EXISTS helped(game_id INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS upload(id INTEGER PRIMARY KEY, data);
SELECT name, height, width, mines FROM levels ORDER BY mines;`;

export const NEW_GAME = `INSERT INTO ms_games
  (height, width, mines, start)
VALUES ($height, $width, $mines, $start);`;

export const GAME = `SELECT id, status, view, mines, mines_left,
  ifnull(solution, view) AS cells, moves,
  started_at, finished_at, height, width,
  start, board NOTNULL AS is_own,
  (SELECT outcome FROM ms_results
    WHERE game_id = id) AS outcome
FROM ms_game_state JOIN ms_games USING (id)
WHERE id = (SELECT max(id) FROM ms_games);`;

/** A click on an open cell is a chord, with either button. */
export const MOVE = `INSERT INTO ms_moves
  (game_id, action, row, col)
SELECT id, iif(is_open, 'chord', $action),
  row, col
FROM ms_game_state, ms_cells(view)
WHERE id = $game
  AND row = $row AND col = $col;`;

/** The cells that a move opened, each with its depth in the flood. */
export const RIPPLE = `REPLACE INTO layouts
SELECT id, ifnull(board, ms_new(height,
  width, mines, seed, $row, $col, start))
FROM ms_games WHERE id = $game AND $seq = 1;

WITH before(cells) AS (
  SELECT ms_play(board,
    seq, action, row, col)
  FROM layouts l LEFT JOIN ms_moves m
    ON m.game_id = l.game_id AND seq < $seq
  WHERE l.game_id = $game)
SELECT r.row, r.col, min(depth) AS depth
FROM before, ms_moves m, ms_cells(cells) c,
  ms_revealed(cells, c.row, c.col) r
WHERE game_id = $game AND seq = $seq
  AND action <> 'flag'
  AND max(abs(c.row - m.row),
    abs(c.col - m.col)) = (action = 'chord')
GROUP BY r.row, r.col;`;

export const RESIGN = `INSERT INTO ms_moves(game_id, action) VALUES ($game, 'resign');`;

export const UNDO = `DELETE FROM ms_moves WHERE game_id = $game AND seq = $seq;`;

/** A game with an undo, a hint or probabilities sets no best time. */
export const MARK_HELPED = `INSERT OR IGNORE INTO helped VALUES ($game);`;

export const BEST_TIMES = `SELECT name AS level,
  printf('%.2f s', min(duration_ms) / 1000.0) AS "best time", count(*) AS wins
FROM ms_results JOIN levels USING (height, width, mines)
WHERE outcome = 'won' AND game_id NOT IN helped
  AND (SELECT board ISNULL FROM ms_games WHERE id = game_id)
GROUP BY name ORDER BY mines;`;

/** The easiest safe cell, after just the steps that lead to it. */
export const LESSON = `WITH RECURSIVE steps AS MATERIALIZED (
  SELECT d.*, is_flagged
  FROM ms_deductions($view, $mines) d
  CROSS JOIN ms_cells($view)
    USING (row, col)),
target AS (
  SELECT * FROM steps WHERE NOT is_mine
  ORDER BY is_flagged, step LIMIT 1),
needed(step) AS (
  SELECT step FROM target UNION
  SELECT value FROM needed JOIN steps
    USING (step), json_each(steps.needs))
SELECT row, col, clues, reason FROM (
  SELECT * FROM steps WHERE step IN needed
    AND step < (SELECT step FROM target)
  GROUP BY step
  UNION ALL SELECT * FROM target)
ORDER BY step;`;

export const GUESS = `SELECT row, col, '[]' AS clues, CASE
  WHEN $is_unlaid THEN 'Open any cell: the first is always safe.'
  WHEN probability ISNULL THEN printf('This is too hard to count. Try %d,%d.', row, col)
  ELSE printf('No cell is certainly safe. %d,%d is a good guess, with a risk of %.1f%%.',
    row, col, 100 * probability) END AS reason
FROM ms_hint($view, $mines);`;

export const PROBABILITIES = `SELECT row, col, iif(probability IN (0, 1),
  100 * probability,
  max(1, min(99, round(100 * probability)))
) AS percent
FROM ms_probabilities($view, $mines);`;

export const STATISTICS = `SELECT printf('%.2f s', duration_ms / 1000.0) AS time, r.moves,
  bbbv_solved || ' of ' || bbbv AS "3BV", round(1000.0 * bbbv_solved / duration_ms, 2) AS "3BV/s",
  ms_zini(solution) AS ZiNi
FROM ms_results r JOIN ms_game_state ON id = game_id WHERE game_id = $game;`;

export const REVIEW = `SELECT seq AS move, action || ' ' || row || ',' || col AS cell,
  printf('%.0f%%', 100 * risk) AS risk,
  CASE verdict WHEN 'guess' THEN 'a guess was needed'
    WHEN 'needless' THEN 'another cell was safe' ELSE 'a certain mine' END AS verdict
FROM ms_game_review WHERE game_id = $game AND verdict <> 'safe';`;

export const UPLOAD = `SELECT n, format, board, mines, ms_valid(board) AS is_board,
  format IN ('avf', 'evf', 'rmv', 'mvf', 'rawvf') AS is_replay
FROM ms_boards($data);`;

export const KEEP_UPLOAD = `REPLACE INTO upload VALUES (1, $data);`;

export const PLAY_UPLOAD = `INSERT INTO ms_games(board)
SELECT ifnull(ms_update(board, start_row, start_col), board)
FROM upload, ms_boards(data) WHERE n = $n;`;

export const REPLAY = `SELECT iif(typeof(player) = 'text', player, NULL) AS player, recorded_at AS recorded,
  status, printf('%.2f s', time_ms / 1000.0) AS time, bbbv_solved || ' of ' || bbbv AS "3BV",
  round(bbbv_per_s, 2) AS "3BV/s", (SELECT count(*) FROM ms_replay_moves(data)) AS moves
FROM upload, ms_replay(data);`;

export const REPLAY_STEP = `SELECT mines, time_ms, action, row, col, view,
  iif(ms_status(board) = 'playing', view, board) AS cells
FROM (
  SELECT mines, m.time_ms, action, row, col, ifnull(new_board, board) AS board,
    ms_view(ifnull(new_board, board)) AS view
  FROM upload, ms_replay(data) LEFT JOIN ms_replay_moves(data) m ON seq = $seq);`;

/** To start from in the console. */
export const EXAMPLES = {
  "One click": `SELECT ms_update('EEEEE
EEMEE
EEEEE
EEEEE', 3, 0) AS board;`,
  "The flood, cell by cell": `SELECT * FROM ms_revealed('EEEEE/EEMEE/EEEEE/EEEEE', 3, 0);`,
  "My games": `SELECT * FROM ms_results ORDER BY finished_at DESC;`,
  "What is certain now": `SELECT row, col, is_mine, level, reason
FROM ms_game_state JOIN ms_games USING (id), ms_deductions(view, mines)
WHERE id = (SELECT max(id) FROM ms_games);`,
  "A puzzle for Discord": `SELECT ms_export(ms_update(ms_new(6, 6, 6, 7, 0, 0, 'medium'), 0, 0), 'discord') AS message;`,
  "How often the solver wins": `WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 1000)
SELECT avg(ms_status(ms_autoplay(ms_update(ms_new(16, 30, 99, seed, 0, 0, 'safe'), 0, 0))) = 'won') AS won
FROM seeds;`,
};
