-- The views of format 2. ms_game_state, ms_game_history and ms_game_review are public.
--
-- Statistics from a young database make SQLite scan a table where it should look a row up. It never
-- does in a query of one table by its rowid or a whole unique key, nor with INDEXED BY. So here and in
-- the triggers every lookup is one of those, and a subquery stands where a join would be usual. Old hosts
-- refuse INDEXED BY without a condition on the index, which is why ids are said to be above 0.
--
-- Every name of format 1 is in use here too, so that game.sql has nothing to create if a shell runs
-- on after its refusal.

CREATE VIEW main.ms_latest AS
SELECT id, seq, board, is_resigned,
  CASE WHEN is_resigned THEN 'lost' ELSE ms_status(board) END AS status,
  ifnull((SELECT created_at FROM ms_games WHERE id = c.id AND start_row NOTNULL),
    (SELECT played_at FROM ms_moves WHERE game_id = c.id AND seq = 1 AND c.seq > 0)) AS started_at,
  ifnull((SELECT played_at FROM ms_moves WHERE game_id = c.id AND seq = c.seq),
    (SELECT created_at FROM ms_games WHERE id = c.id)) AS changed_at
FROM ms_current c;

CREATE VIEW main.ms_game_state AS
SELECT id, player,
  (SELECT status FROM ms_latest WHERE id = g.id) AS status,
  (SELECT ms_view(board) FROM ms_current WHERE id = g.id) AS view,
  mines - (SELECT length(board) - length(replace(replace(board, 'F', ''), 'W', ''))
    FROM ms_current WHERE id = g.id) AS mines_left,
  (SELECT seq FROM ms_current WHERE id = g.id) AS moves,
  (SELECT started_at FROM ms_latest WHERE id = g.id) AS started_at,
  (SELECT changed_at FROM ms_latest WHERE id = g.id AND status <> 'playing') AS finished_at,
  (SELECT board FROM ms_latest WHERE id = g.id AND status <> 'playing') AS solution
FROM ms_games g WHERE (SELECT 1 FROM ms_current WHERE id = g.id);

-- The row that a finished game has in ms_results.
CREATE VIEW main.ms_outcomes AS
SELECT id, CASE WHEN is_resigned THEN 'resigned' ELSE status END AS outcome,
  (SELECT height FROM ms_games WHERE id = l.id) AS height,
  (SELECT width FROM ms_games WHERE id = l.id) AS width,
  (SELECT mines FROM ms_games WHERE id = l.id) AS mines,
  changed_at, ifnull(changed_at - started_at, 0) AS duration_ms, seq,
  ms_3bv(board) AS bbbv, ms_3bv_solved(board) AS bbbv_solved
FROM ms_latest l WHERE status <> 'playing';

-- After an upgrade. No trigger is on ms_results yet.
INSERT INTO main.ms_results SELECT * FROM main.ms_outcomes;

-- The board after each move, played on from the checkpoint before it. Only the first row carries the
-- board to ms_play, since it may be large.
CREATE VIEW main.ms_positions AS
SELECT c.id AS game_id, n AS seq, CASE WHEN n = c.seq THEN c.board ELSE (
  SELECT ms_play(CASE WHEN m.seq > k.seq + 1 THEN NULL ELSE k.board END, m.seq, m.action, m.row, m.col)
  FROM ms_checkpoints k INDEXED BY sqlite_autoindex_ms_checkpoints_1
    LEFT JOIN ms_moves m INDEXED BY sqlite_autoindex_ms_moves_1
      ON m.game_id = k.game_id AND m.seq > k.seq AND m.seq <= n
  WHERE k.game_id = c.id AND k.seq = (
    SELECT max(seq) FROM ms_checkpoints INDEXED BY sqlite_autoindex_ms_checkpoints_1 WHERE game_id = c.id AND seq <= n)
) END AS board
FROM ms_current c INDEXED BY sqlite_autoindex_ms_current_1 CROSS JOIN ms_numbers ON n <= c.seq
WHERE c.id > 0;

CREATE VIEW main.ms_game_history AS
SELECT p.game_id, p.seq, m.action, m.row, m.col, ms_view(p.board) AS view
FROM ms_positions p LEFT JOIN ms_moves m INDEXED BY sqlite_autoindex_ms_moves_1
  ON m.game_id = p.game_id AND m.seq = p.seq;

-- The + keeps old hosts from carrying "c.id > 0" over to the moves, and scanning those by it.
CREATE VIEW main.ms_game_review AS
SELECT c.id AS game_id, m.seq, m.action, m.row, m.col, r.risk, r.least_risk, r.verdict
FROM ms_current c INDEXED BY sqlite_autoindex_ms_current_1
  CROSS JOIN ms_moves m INDEXED BY sqlite_autoindex_ms_moves_1 ON m.game_id = +c.id
  CROSS JOIN ms_review(
    (SELECT ms_view(board) FROM ms_positions p WHERE p.game_id = m.game_id AND p.seq = m.seq - 1),
    m.action, m.row, m.col, (SELECT mines FROM ms_games WHERE id = m.game_id)) r
WHERE c.id > 0 AND m.seq > c.laid_by AND m.seq <= c.seq AND m.action IN ('open', 'chord');
