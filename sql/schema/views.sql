-- The views. ms_game_state, ms_game_history and ms_game_review are public.
--
-- Statistics from a young database make SQLite scan a table where it should look a row up. It never
-- does in a query of one table by its rowid or a whole unique key, nor with INDEXED BY. So here and in
-- the triggers every lookup is one of those, and a subquery stands where a join would be usual.
--
-- Each public view also has just one table in its FROM. SQLite cannot merge a view that is a join into
-- a LEFT JOIN, and would work out all of its rows first.

-- A trigger has no other way to count.
CREATE VIEW main.ms_numbers(n) AS VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11),
  (12), (13), (14), (15), (16), (17), (18), (19), (20), (21), (22), (23);

CREATE VIEW main.ms_latest AS
SELECT id, seq, board, is_resigned, rules, undos, bbbv_given,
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
  (SELECT board FROM ms_latest WHERE id = g.id AND status <> 'playing') AS solution,
  (SELECT rules FROM ms_current WHERE id = g.id) AS rules,
  (SELECT undos FROM ms_current WHERE id = g.id) AS undos
FROM ms_games g WHERE (SELECT 1 FROM ms_current WHERE id = g.id);

-- The row that a finished game has in ms_results.
CREATE VIEW main.ms_outcomes AS
SELECT id, CASE WHEN is_resigned THEN 'resigned' ELSE status END AS outcome,
  (SELECT height FROM ms_games WHERE id = l.id) AS height,
  (SELECT width FROM ms_games WHERE id = l.id) AS width,
  (SELECT mines FROM ms_games WHERE id = l.id) AS mines,
  changed_at, ifnull(changed_at - started_at, 0) AS duration_ms, seq,
  ms_3bv(board) AS bbbv, ms_3bv_solved(board) AS bbbv_solved,
  rules, CASE WHEN bbbv_given NOTNULL THEN undos END AS undos,
  -- Mines that move can take 3BV away from the cells that were open at the start.
  min(bbbv_given, ms_3bv_solved(board)) AS bbbv_given
FROM ms_latest l WHERE status <> 'playing';

-- The board after each move, played on from the checkpoint before it. Every move that laid mines has
-- a checkpoint, so the others are classic. Only the first row carries the board, which may be large.
CREATE VIEW main.ms_positions AS
SELECT game_id, seq, (
  SELECT ms_play(CASE WHEN m.seq > k.seq + 1 THEN NULL ELSE ms_unpacked(k.board) END, m.seq, m.action, m.row, m.col)
  FROM ms_checkpoints k INDEXED BY sqlite_autoindex_ms_checkpoints_1
    LEFT JOIN ms_moves m INDEXED BY sqlite_autoindex_ms_moves_1
      ON m.game_id = k.game_id AND m.seq > k.seq AND m.seq <= s.seq
  WHERE k.game_id = s.game_id AND k.seq = (
    SELECT max(seq) FROM ms_checkpoints INDEXED BY sqlite_autoindex_ms_checkpoints_1
    WHERE game_id = s.game_id AND seq <= s.seq)
) AS board
FROM ms_steps s INDEXED BY sqlite_autoindex_ms_steps_1
WHERE +seq <= (SELECT seq FROM ms_current WHERE id = s.game_id);

CREATE VIEW main.ms_game_history AS
SELECT game_id, seq,
  (SELECT action FROM ms_moves WHERE game_id = p.game_id AND seq = p.seq) AS action,
  (SELECT row FROM ms_moves WHERE game_id = p.game_id AND seq = p.seq) AS row,
  (SELECT col FROM ms_moves WHERE game_id = p.game_id AND seq = p.seq) AS col,
  ms_view(board) AS view
FROM ms_positions p;

-- A move is reviewed if it changed the board, which takes no solver to tell. The OFFSET keeps SQLite from
-- working that board out twice. The three calls of ms_review have the same arguments, so it solves once.
CREATE VIEW main.ms_game_review AS
SELECT game_id, seq, action, row, col,
  (SELECT risk FROM ms_review(m.earlier, m.action, m.row, m.col, m.mines)) AS risk,
  (SELECT least_risk FROM ms_review(m.earlier, m.action, m.row, m.col, m.mines)) AS least_risk,
  (SELECT verdict FROM ms_review(m.earlier, m.action, m.row, m.col, m.mines)) AS verdict
FROM (
  SELECT game_id, seq, action, row, col, (SELECT mines FROM ms_games WHERE id = h.game_id) AS mines,
    (SELECT ms_view(board) FROM ms_positions WHERE game_id = h.game_id AND seq = h.seq - 1) AS earlier
  FROM ms_game_history h) m
WHERE CASE WHEN action IN ('open', 'chord') AND seq > (SELECT laid_by FROM ms_current WHERE id = m.game_id)
  THEN (SELECT ms_move(board, m.action, m.row, m.col) <> board
    FROM (SELECT board FROM ms_positions WHERE game_id = m.game_id AND seq = m.seq - 1 LIMIT 1 OFFSET 0)) END;
