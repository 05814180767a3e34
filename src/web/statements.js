// Everything that the page knows about Minesweeper. The other files only draw, and listen.
// The statements that run most are kept narrow, since the page shows them.

/**
 * The page's own tables, beside the extension's stored games. `recent` has each game whose mines are laid, with
 * the time of its last move. So the list costs the same however many games there are.
 */
export const SET_UP = `SELECT ms_setup();
CREATE TABLE IF NOT EXISTS levels(name TEXT PRIMARY KEY, height, width, mines);
INSERT OR IGNORE INTO levels VALUES
  ('Beginner', 9, 9, 10), ('Intermediate', 16, 16, 40), ('Expert', 16, 30, 99);
CREATE TABLE IF NOT EXISTS helped(game_id INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS upload(id INTEGER PRIMARY KEY, data);
DROP TABLE IF EXISTS layouts;
CREATE INDEX IF NOT EXISTS games_by_seed ON ms_games(seed);

CREATE TABLE IF NOT EXISTS recent(game_id INTEGER PRIMARY KEY, played_at);
CREATE INDEX IF NOT EXISTS recent_by_time ON recent(played_at);
CREATE TRIGGER IF NOT EXISTS note_game AFTER INSERT ON ms_games WHEN ifnull(NEW.board, NEW.start_row) NOTNULL
BEGIN REPLACE INTO recent VALUES (NEW.id, NEW.created_at); END;
CREATE TRIGGER IF NOT EXISTS note_move AFTER INSERT ON ms_moves
BEGIN REPLACE INTO recent VALUES (NEW.game_id, NEW.played_at); END;
INSERT INTO recent SELECT * FROM (
  SELECT id, ifnull((SELECT max(played_at) FROM ms_moves WHERE game_id = id),
    iif(ifnull(board, start_row) NOTNULL, created_at, NULL)) AS played_at
  FROM ms_games WHERE id NOT IN (SELECT game_id FROM recent))
WHERE played_at NOTNULL;

SELECT name, height, width, mines FROM levels ORDER BY mines;`;

export const NEW_GAME = `INSERT INTO ms_games
  (height, width, mines, start, rules)
VALUES ($height, $width, $mines,
  $start, $rules)
RETURNING id;`;

/** A win cannot be undone, so that it stays among the results. */
export const GAME = `SELECT id, status, outcome, view,
  ifnull(solution, view) AS cells, s.moves,
  g.height, g.width, g.mines,
  iif(status = 'won', 0, mines_left)
    AS mines_left,
  started_at, s.finished_at, start, s.rules,
  board NOTNULL AS is_own,
  ifnull(board, start_row) ISNULL
    AS is_unlaid,
  s.moves > 0 AND status <> 'won'
    AS may_undo,
  board ISNULL AND id NOT IN helped
    AND s.rules = 'classic' AND s.undos = 0
    AND (g.height, g.width, g.mines) IN (
    SELECT height, width, mines FROM levels)
    AS may_set_best
FROM ms_game_state s
JOIN ms_games g USING (id)
LEFT JOIN ms_results ON game_id = id
WHERE id = $game;`;

/** The newest game may have no mines yet. */
export const LAST_PLAYED = `SELECT id FROM (
  SELECT * FROM (SELECT id, played_at
    FROM recent JOIN ms_games ON id = game_id
    ORDER BY played_at DESC, game_id DESC LIMIT 1)
  UNION ALL SELECT id, created_at FROM ms_games
  WHERE id = (SELECT max(id) FROM ms_games))
ORDER BY played_at DESC, id DESC LIMIT 1;`;

export const GAMES = `SELECT id, outcome NOTNULL AS is_over,
  ifnull(name, printf('%d × %d, %d mine%s',
    g.height, g.width, g.mines,
    iif(g.mines = 1, '', 's')))
    || iif(g.rules = 'classic', '',
      ', moving mines') AS board,
  iif(outcome = 'won',
    printf('won in %.2f s', duration_ms / 1e3),
    ifnull(outcome, 'in play')) AS state,
  played_at
FROM recent
CROSS JOIN ms_games g ON id = recent.game_id
LEFT JOIN levels USING (height, width, mines)
LEFT JOIN ms_results r ON r.game_id = id
ORDER BY played_at DESC, recent.game_id DESC
LIMIT ifnull($limit, 1);`;

/** A click on an open cell is a chord, with any button. One that would change nothing is no move. */
export const MOVE = `INSERT INTO ms_moves
  (game_id, action, row, col, played_at)
SELECT id, action, row, col, $time FROM (
  SELECT id, row, col,
    iif(is_open, 'chord', $action) AS action,
    replace(replace(view, '?', 'E'), '!', 'W')
      AS trial
  FROM ms_game_state, ms_cells(view)
  WHERE id = $game
    AND row = $row AND col = $col)
WHERE ms_move(trial, action, row, col)
  <> trial;`;

/** Each cell's depth in the flood. With a mine in every hidden cell, the click floods as the real one did. */
export const RIPPLE = `SELECT r.row, r.col, min(depth) AS depth
FROM ms_diff($before, $after) d,
  ms_revealed(ms_import($after, 'grid',
    '?=M F=M !=M X=M B=E 1=E 2=E 3=E '
    || '4=E 5=E 6=E 7=E 8=E'), d.row, d.col) r
WHERE max(abs(d.row - $row), abs(d.col - $col))
  = (SELECT is_open FROM ms_cells($before)
    WHERE row = $row AND col = $col)
GROUP BY r.row, r.col;`;

export const RESIGN = `INSERT INTO ms_moves(game_id, action) VALUES ($game, 'resign');`;

export const UNDO = `DELETE FROM ms_moves WHERE game_id = $game AND seq = $seq;`;

/** A game with an undo, a hint or probabilities sets no best time. */
export const MARK_HELPED = `INSERT OR IGNORE INTO helped VALUES ($game);`;

export const BEST_TIMES = `SELECT name AS level,
  printf('%.2f s', min(duration_ms) / 1000.0) AS "best time", count(*) AS wins
FROM ms_results JOIN levels USING (height, width, mines)
WHERE outcome = 'won' AND rules = 'classic' AND ifnull(undos, 0) = 0 AND game_id NOT IN helped
  AND (SELECT board ISNULL FROM ms_games WHERE id = game_id)
GROUP BY name ORDER BY mines;`;

/** Fails if the page could not go on. SET_UP alone would make a table again, but without its rows. */
export const CHECK_TABLES = `SELECT * FROM levels, helped, upload, recent LIMIT 0;
${[SET_UP, GAME, LAST_PLAYED, GAMES, BEST_TIMES].join("\n")}`;

/** @type {(database: string, game: string) => string} */
const movesOf = (database, game) => `(SELECT ifnull(group_concat(json_array(action, row, col, played_at), '' ORDER BY seq), '')
    FROM ${database}.ms_moves WHERE game_id = ${game}.id)`;

/**
 * Plays the games of a file again here. One that is here already, with the same moves as far as either goes,
 * gets only those that it lacks, unless it lacks them because they were undone.
 */
export const LOAD_GAMES = `BEGIN;
CREATE TEMP TABLE incoming AS
SELECT f.id AS file_id, board ISNULL OR ms_valid(board) AS is_readable, (
  SELECT max(id) FROM main.ms_games g WHERE seed = f.seed AND created_at = f.created_at AND board IS f.board
    AND (instr(${movesOf("main", "g")}, f.moves) = 1 OR instr(f.moves, ${movesOf("main", "g")}) = 1)) AS id
FROM (SELECT *, ${movesOf("loaded", "l")} AS moves
  FROM loaded.ms_games l WHERE id IN (SELECT game_id FROM loaded.recent)) f;

CREATE TEMP TABLE targets AS
SELECT file_id, id ISNULL AS is_new, ifnull(id, count(*) FILTER (WHERE id ISNULL) OVER (ORDER BY file_id)
    + ifnull((SELECT seq FROM main.sqlite_sequence WHERE name = 'ms_games'), 0)) AS id,
  (SELECT count(*) FROM main.ms_moves WHERE game_id = id) AS moves
FROM incoming WHERE is_readable;
DELETE FROM targets WHERE NOT is_new AND EXISTS (SELECT * FROM loaded.ms_game_state f, main.ms_game_state here
  WHERE f.id = file_id AND here.id = targets.id AND (f.moves <= here.moves OR f.undos < here.undos));

INSERT INTO main.ms_games(id, player, height, width, mines, seed, start, start_row, start_col, board, created_at, rules)
SELECT t.id, player, height, width, mines, seed, start, start_row, start_col, board, created_at, rules
FROM targets t JOIN loaded.ms_games f ON f.id = file_id WHERE is_new;
INSERT INTO main.ms_moves(game_id, action, row, col, played_at)
SELECT id, action, row, col, played_at FROM targets JOIN loaded.ms_moves ON game_id = file_id AND seq > moves ORDER BY id, seq;
INSERT OR IGNORE INTO main.helped SELECT t.id FROM targets t JOIN loaded.ms_game_state f ON f.id = file_id
WHERE undos > 0 OR file_id IN loaded.helped;

SELECT iif(count(*) = 0, 'This file has no games.',
    printf('Games in the file: %d. New here: %d.', count(*), total(id ISNULL AND is_readable)))
  || (SELECT iif(count(*) = 0, '', printf(' Played further than here: %d.', count(*))) FROM targets WHERE NOT is_new)
  || iif(min(is_readable) = 0, printf(' Left out, since their boards cannot be read: %d.', total(NOT is_readable)), '') AS words
FROM incoming;
DROP TABLE incoming;
DROP TABLE targets;
COMMIT;`;

// A hint's rows are remarks, as in types.d.ts. The first is the heading.

/** A flag that is provably wrong, or else the easiest safe cell, and then just the steps that lead to it. */
export const LESSON = `WITH RECURSIVE steps AS MATERIALIZED (
  SELECT d.*, is_flagged
  FROM ms_deductions($view, $mines) d
  CROSS JOIN ms_cells($view)
    USING (row, col)),
target AS (
  SELECT * FROM steps WHERE NOT is_mine
  ORDER BY is_flagged DESC, step LIMIT 1),
needed(step) AS (
  SELECT value FROM target, json_each(needs)
  UNION SELECT value FROM needed JOIN steps
    USING (step), json_each(needs))
SELECT 0 AS step, row, col, 'target' AS mark,
  '[]' AS clues, printf(iif(is_flagged,
    'The flag at %d,%d is wrong: it is safe.',
    '%d,%d is safe.'), row, col) AS words
FROM target UNION ALL
SELECT s.step, s.row, s.col,
  iif(s.is_mine, 'mine', 'safe'), s.clues,
  iif(s.step = t.step, t.reason, s.reason)
FROM steps s, target t
WHERE s.step IN needed OR s.step = t.step
ORDER BY step;`;

/** All that holds whatever the total of mines is. */
export const CERTAIN = `WITH steps AS MATERIALIZED (
  SELECT d.*, is_flagged FROM ms_deductions($view, NULL) d CROSS JOIN ms_cells($view) USING (row, col))
SELECT NULL AS row, NULL AS col, NULL AS mark, iif(total(NOT is_mine) = 0,
  'No cell is safe whatever the total is. For a hint, give the total of mines.',
  printf('Whatever the total is, these are certain. Safe cells: %d. Mines: %d.', sum(NOT is_mine), sum(is_mine))) AS words
FROM steps UNION ALL
SELECT row, col, 'safe', printf('The flag at %d,%d is wrong: it is safe.', row, col)
FROM steps WHERE is_flagged AND NOT is_mine UNION ALL
SELECT row, col, iif(is_mine, 'mine', 'safe'), reason FROM steps;`;

/** The best few, and every cell of a 50/50. Where the chances of winning are known, they give the order. */
export const GUESSES = `WITH ranked AS MATERIALIZED (
  SELECT rank, row, col, probability, CASE WHEN round(probability, 6) = 0.5 THEN kind = 'unavoidable' ELSE 0 END AS is_even, win_chance
  FROM ms_guesses($view, $mines)),
guesses AS (
  SELECT row_number() OVER (ORDER BY round(win_chance, 9) DESC, rank) AS place, * FROM ranked)
SELECT 0 AS place, NULL AS row, NULL AS col, NULL AS mark, NULL AS label,
  'No cell is certainly safe. The best guesses:' AS words FROM guesses WHERE place = 1
UNION ALL
SELECT place, row, col, CASE WHEN is_even THEN 'fifty-fifty' WHEN place = 1 THEN 'target' ELSE 'guess' END,
  trim(iif(place <= 4, place, '') || iif(is_even, ' ½', '')),
  iif(place > 4, 'The cells with ½ are in a 50/50, which nothing else can settle.',
    printf('%d. Cell %d,%d has a risk of %.3g%%', place, row, col, 100 * probability)
    || iif(win_chance ISNULL, '', printf(', and wins %.3g%% of games', 100 * win_chance))
    || iif(is_even, '. It is a 50/50, which nothing else can settle.', '.'))
FROM guesses WHERE place <= 4 OR is_even ORDER BY place;`;

/** The bot's next click that opens something, and the flags that it would set or lift first. */
export const EFFICIENT_HINT = `WITH RECURSIVE clicks(n, view, action, row, col, probability) AS (
  SELECT 1, $view, * FROM ms_efficient_hint($view, $mines)
  UNION ALL SELECT n + 1, h.arg_board, h.* FROM clicks c, ms_efficient_hint(ms_view(
    ms_flag(replace(replace(c.view, '?', 'E'), '!', 'W'), c.row, c.col)), $mines) h WHERE c.action = 'flag')
SELECT row, col, iif(n = 1, 'target', 'guess') AS mark, action AS label,
  printf('%s %s %d,%d', iif(n = 1, 'Most efficient:', 'Then'), iif(is_flagged, 'lift the flag at', action), row, col)
    || CASE WHEN probability > 0 THEN printf('. No cell is safe, and its risk is %.3g%%.', 100 * probability)
      WHEN probability ISNULL THEN ', as a rough guess.' ELSE '.' END AS words
FROM clicks CROSS JOIN ms_cells(view) USING (row, col) ORDER BY n;`;

export const CHECK_TOTAL = `SELECT count(*) FROM ms_probabilities($view, $mines);`;

export const ROUGH_HINT = `SELECT row, col, 'target' AS mark, printf(iif(probability = 0, '%d,%d is safe.',
  'This position is too hard to work out exactly. Try %d,%d.'), row, col) AS words
FROM ms_hint($view, $mines);`;

export const TOO_MANY_FLAGS = `SELECT n.row, n.col, 'clue' AS mark,
  printf('%d,%d touches too many flags, '
    || 'so one is wrong.', n.row, n.col)
  AS words
FROM ms_cells($view) f
CROSS JOIN ms_cells($view) n
  ON n.row BETWEEN f.row - 1 AND f.row + 1
  AND n.col BETWEEN f.col - 1 AND f.col + 1
WHERE f.is_flagged AND n.is_open
GROUP BY n.row, n.col
HAVING count(*) > CAST(n.cell AS INTEGER)
LIMIT 1;`;

export const PROBABILITIES = `SELECT row, col, iif(probability IN (0, 1),
  100 * probability,
  max(1, min(99, round(100 * probability)))
) AS percent
FROM ms_probabilities($view, $mines);`;

export const CERTAIN_PERCENTS = `SELECT row, col, 100 * is_mine AS percent FROM ms_deductions($view, NULL);`;

// A record is a board, and its moves as JSON: [[action, row, col, time_ms], ...].

const MOVES = `moves AS (
  SELECT key + 1 AS seq, value ->> 0 AS action, value ->> 1 AS row,
    value ->> 2 AS col, value ->> 3 AS time_ms FROM json_each($moves))`;

/** @type {(board: string) => string} */
const hidden = (board) => `ms_import(ms_export(${board}, 'stars'), 'stars')`;

/** Mines that moved fit all that was open before. So the last layout gives the same game by the classic rules. */
export const GAME_RECORD = `WITH game AS (
  SELECT *, ifnull(iif(rules = 'classic', ms_export(board, 'text'), NULL), ${hidden("solution")}) AS laid
  FROM ms_games JOIN ms_game_state USING (id, rules) WHERE id = $game)
SELECT ifnull(ms_update(laid, start_row, start_col), laid) AS board, mines, 0 AS shows_mines,
  count(seq) AS length, json_group_array(json_array(action, row, col, played_at - started_at) ORDER BY seq)
    FILTER (WHERE seq NOTNULL) AS moves
FROM game LEFT JOIN ms_moves ON game_id = id AND action <> 'resign';`;

export const REPLAY_RECORD = `SELECT board, mines, 0 AS shows_mines, length, moves FROM ms_replay($data), (
  SELECT count(*) AS length, json_group_array(json_array(action, row, col, time_ms)) AS moves
  FROM ms_replay_moves($data));`;

export const SHORTEST_RECORD = `SELECT ${hidden("$board")} AS board, $mines AS mines, 1 AS shows_mines,
  count(*) AS length, json_group_array(json_array(action, row, col)) AS moves
FROM ms_shortest_game($board);`;

export const STEP = `WITH ${MOVES},
played(board) AS (
  SELECT ifnull(ms_play($board, seq, action, row, col), $board) FROM moves WHERE seq <= $seq)
SELECT ms_view(board) AS view, nullif(ms_status(board), 'playing') AS outcome, row, col,
  iif($shows_mines OR ms_status(board) <> 'playing', board, ms_view(board)) AS cells,
  printf('%s %d of %d', iif($shows_mines, 'The shortest game, move', 'Move'), $seq, $length)
    || ifnull(': ' || action || ' ' || row || ',' || col, '')
    || iif(time_ms ISNULL, '', printf(' at %.2f s', time_ms / 1e3)) AS words
FROM played LEFT JOIN moves ON seq = $seq;`;

/** The moves that took a risk, each with the nearest of the safest cells. A first click is no guess, unless it loses. */
export const REVIEW = `WITH ${MOVES},
positions AS (
  SELECT *, ms_status(ms_play($board, seq, action, row, col) OVER played) = 'lost' AS is_loss,
    ifnull(ms_play($board, seq, action, row, col) OVER (played ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), $board) AS before
  FROM moves WINDOW played AS (ORDER BY seq)),
risks AS MATERIALIZED (
  SELECT seq, p.row, p.col, is_loss, p.action || ' ' || p.row || ',' || p.col AS cell, r.verdict = 'guess' AND least_risk = 0 AS is_even,
    printf('%.3g%%', 100 * risk) AS risk, iif(r.verdict = 'guess' AND least_risk = 0, NULL, printf('%.3g%%', 100 * least_risk)) AS least,
    CASE WHEN verdict = 'blunder' THEN iif(p.action = 'chord', 'it was certain to hit a mine', 'a certain mine')
      WHEN verdict = 'needless' THEN 'another cell was safe'
      WHEN least_risk = 0 THEN 'a 50/50 that had to come' ELSE 'a guess was needed' END AS verdict,
    (SELECT printf(' The flag at %d,%d was wrong.', c.row, c.col) FROM ms_cells(before) c
      WHERE is_loss AND p.action = 'chord' AND c.cell = 'W' AND abs(c.row - p.row) <= 1 AND abs(c.col - p.col) <= 1) AS wrong_flag,
    (SELECT json_array(row, col) FROM (
      SELECT c.row, c.col, round(probability, 9) AS risk, abs(c.row - p.row) + abs(c.col - p.col) AS distance
      FROM ms_probabilities(ms_view(before), $mines) c) ORDER BY risk, distance LIMIT 1) AS safest
  FROM positions p CROSS JOIN ms_review(ms_view(before), p.action, p.row, p.col, $mines) r
  WHERE r.verdict <> 'safe' AND (is_loss OR before GLOB '*[B1-8]*'))
SELECT *, iif(is_even, NULL, safest ->> 0) AS least_row, safest ->> 1 AS least_col,
  printf('%s had a risk of %s: %s.%s ', iif(is_loss, 'The losing move, ' || cell || ',', 'This'), risk, verdict, ifnull(wrong_flag, ''))
    || CASE WHEN is_even THEN 'Nothing that you could have opened first would have settled it.' WHEN risk = least THEN 'No cell was safer.'
      ELSE printf('The least risk was %s, at %d,%d.', least, safest ->> 0, safest ->> 1) END AS words
FROM risks ORDER BY seq;`;

/** The 3BV that was open at the start was not played. */
export const GAME_FIGURES = `SELECT printf('%.2f s', duration_ms / 1e3) AS time, (bbbv_solved - given) || ' of ' || (bbbv - given) AS "3BV",
  round(1e3 * (bbbv_solved - given) / duration_ms, 2) AS "3BV/s", moves - (outcome = 'resigned') AS clicks
FROM (SELECT *, ifnull(bbbv_given, ms_3bv_solved($board)) AS given FROM ms_results WHERE game_id = $game);`;

export const REPLAY_FIGURES = `SELECT iif(typeof(player) = 'text', player, NULL) AS player, recorded_at AS recorded,
  iif(status = 'playing', 'unfinished', status) AS result, printf('%.2f s', time_ms / 1e3) AS time,
  bbbv_solved || ' of ' || bbbv AS "3BV", round(bbbv_per_s, 2) AS "3BV/s",
  left_clicks + right_clicks + chords AS clicks
FROM ms_replay($data);`;

/** The bot starts as the player did. A large board would keep the page waiting. */
export const BOT_CLICKS = `WITH RECURSIVE ${MOVES},
play(clicks, board) AS (
  SELECT $board NOT GLOB '*[B1-8]*', iif($board GLOB '*[B1-8]*', $board,
    (SELECT ms_move($board, action, row, col) FROM moves WHERE action = 'open' ORDER BY seq)) WHERE length($board) < 2600
  UNION ALL SELECT clicks + 1, ms_move(board, h.action, h.row, h.col) FROM play, ms_efficient_hint(board) h)
SELECT iif(ms_status(board) = 'won', clicks, 'lost on a guess') AS "bot's clicks" FROM play WHERE ms_status(board) <> 'playing';`;

/** That is for the whole board, so a game that started partly open has no row. */
export const FEWEST_CLICKS = `SELECT iif(min(is_exact) = 0, 'at most ', '') || count(*) AS "fewest to win"
FROM ms_shortest_game(iif($board GLOB '*[B1-8FW]*', NULL, $board)) HAVING count(*) > 0;`;

/**
 * What each board in some data is taken for. Text in a board's letters that has no hidden mine is no
 * game, but a position that is drawn with E or x for its hidden cells.
 * @type {(boards: string) => string}
 */
const read = (boards) => `WITH found AS (
  SELECT *, format IN ('text', 'json') AND ms_valid(board) AND board NOT GLOB '*[MW]*' AS is_drawn FROM ${boards}),
readings AS (
  SELECT n, format, is_drawn, iif(is_drawn, NULL, mines) AS mines,
    CASE WHEN format IN ('avf', 'evf', 'rmv', 'mvf', 'rawvf') THEN 'replay'
      WHEN is_drawn OR format IN ('position', 'mine') OR NOT ms_valid(board) THEN 'position' ELSE 'board' END AS kind,
    CASE WHEN is_drawn THEN replace(replace(board, 'E', '?'), 'X', '?')
      WHEN start_row ISNULL THEN board ELSE ms_update(board, start_row, start_col) END AS board
  FROM found)
SELECT n, kind, board, mines, format NOT IN ('text', 'json', 'stars', 'position', 'grid') AS has_signature,
  CASE WHEN kind <> 'board' THEN NULL WHEN mines = 0 THEN 'This reads as a board without mines. If it is a position, give a legend.'
    WHEN max(cell GLOB '[B1-8]' AND CAST(cell AS INTEGER) <> adjacent)
    THEN 'The numbers on this board disagree with its mines. If it is a position, give a legend.' END AS refusal,
  printf('Read as a %s of %d by %d', kind, max(row) + 1, max(col) + 1) || CASE kind
    WHEN 'replay' THEN '. Step through it above the board.'
    WHEN 'board' THEN printf(' with %d mine%s, and started as a new game.', mines, iif(mines > 1, 's', ''))
    ELSE printf(': %d hidden, %d flagged, %d open.%s If that is wrong, give a legend.', sum(cell = '?'),
      sum(is_flagged), sum(is_open), iif(is_drawn, ' E and X were taken for hidden cells.', '')) END AS words
FROM readings, ms_cells(board) GROUP BY n;`;

export const READ = read("ms_boards($data)");
export const READ_WITH_LEGEND = read("ms_boards($data, 'grid', $legend)");

/** Fails if the numbers contradict each other. */
export const CHECK_POSITION = `SELECT count(*) FROM ms_deductions($view, NULL);`;

export const KEEP_UPLOAD = `REPLACE INTO upload VALUES (1, $data);`;

export const PLAY_BOARD = `INSERT INTO ms_games(board) VALUES ($board) RETURNING id;`;

export const PLAY_ON = `INSERT INTO ms_games(board)
VALUES (ms_sample($view, $mines, random())) RETURNING id;`;

/** To start from in the console. */
export const EXAMPLES = {
  "One click": `SELECT ms_update('EEEEE
EEMEE
EEEEE
EEEEE', 3, 0) AS board;`,
  "The flood, cell by cell": `SELECT * FROM ms_revealed('EEEEE/EEMEE/EEEEE/EEEEE', 3, 0);`,
  "My games": `SELECT * FROM ms_results ORDER BY finished_at DESC;`,
  "What is certain now": `SELECT row, col, is_mine, level, reason FROM ms_deductions($view, $mines);`,
  "What each guess is worth": `-- A position needs its total of mines for this.
SELECT * FROM ms_guesses($view, $mines) LIMIT 10;`,
  "A puzzle for Discord": `SELECT ms_export(ms_update(ms_new(6, 6, 6, 7, 0, 0, 'medium'), 0, 0), 'discord') AS message;`,
  "How often the solver wins": `WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 1000)
SELECT avg(ms_status(ms_autoplay(ms_update(ms_new(16, 30, 99, seed, 0, 0, 'safe'), 0, 0))) = 'won') AS won
FROM seeds;`,
};
