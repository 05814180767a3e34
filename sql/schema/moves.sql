-- The rules of ms_moves. SQLite runs a table's newest trigger first.
--
-- An INSERT with a SELECT into a table that has triggers opens a temporary table, which would double
-- the time of a move. So whatever a move seldom needs is in a trigger with a WHEN.

-- A move on a finished game is passed over before anything else is checked. An error would take back
-- its whole statement, and with it the loss that an earlier move in that statement brought.
CREATE TRIGGER main.ms_moves_check BEFORE INSERT ON ms_moves BEGIN
  SELECT ifnull((SELECT CASE
    WHEN is_resigned OR ms_status(board) <> 'playing' THEN RAISE(IGNORE)
    WHEN NEW.action ISNULL OR (NEW.action <> 'resign' AND (NEW.row ISNULL OR NEW.col ISNULL))
      THEN RAISE(ABORT, 'ms_moves: a move needs a game_id, an action, a row and a col')
    WHEN NEW.action <> 'open' AND NEW.action <> 'flag' AND NEW.action <> 'chord' AND NEW.action <> 'resign'
      THEN RAISE(ABORT, 'ms_moves: action must be ''open'', ''flag'', ''chord'' or ''resign''')
    WHEN NEW.action = 'resign' AND (NEW.row NOTNULL OR NEW.col NOTNULL)
      THEN RAISE(ABORT, 'ms_moves: resigning takes no row or col')
    WHEN typeof(NEW.played_at) <> 'integer'
      THEN RAISE(ABORT, 'ms_moves: played_at must be an integer (Unix milliseconds)')
    WHEN NEW.seq <> seq + 1
      THEN RAISE(ABORT, 'ms_moves: seq is not the number of the next move')
    WHEN seq < laid_by AND NEW.action <> 'open'
      THEN RAISE(ABORT, 'ms_moves: the first move must be an open')
    ELSE 1
  END FROM ms_current WHERE id = NEW.game_id), CASE
    WHEN NEW.game_id ISNULL THEN RAISE(ABORT, 'ms_moves: a move needs a game_id, an action, a row and a col')
    ELSE RAISE(ABORT, 'ms_moves: there is no such game')
  END);
END;

-- An app's trigger runs before ours, and under OR FAIL can stop ours. That leaves a move without its
-- effect, or an effect without its move. The next move puts that right first.
--
-- REPLACE would delete the move whose rowid it is given, without running its triggers. A rowid that is
-- not given is undefined here. So one that is taken is only noted, and ms_moves_play refuses it.
CREATE TRIGGER main.ms_moves_repair BEFORE INSERT ON ms_moves
WHEN EXISTS (SELECT * FROM ms_moves INDEXED BY sqlite_autoindex_ms_moves_1 WHERE game_id = NEW.game_id AND seq ISNULL)
  OR (SELECT taken_rowid IS NOT (SELECT rowid FROM ms_moves WHERE rowid = NEW.rowid) OR seq <> (
      SELECT ifnull(max(seq), 0) FROM ms_moves INDEXED BY sqlite_autoindex_ms_moves_1 WHERE game_id = NEW.game_id)
    FROM ms_current WHERE id = NEW.game_id)
BEGIN
  DELETE FROM ms_moves
  WHERE game_id = NEW.game_id AND (seq ISNULL OR seq > (SELECT seq FROM ms_current WHERE id = NEW.game_id));
  INSERT INTO ms_rewinds SELECT id, last FROM ms_current,
    (SELECT ifnull(max(seq), 0) AS last FROM ms_moves WHERE game_id = NEW.game_id)
  WHERE id = NEW.game_id AND last < seq;
  DELETE FROM ms_checkpoints
  WHERE game_id = NEW.game_id AND seq > (SELECT seq FROM ms_current WHERE id = NEW.game_id);
  UPDATE ms_current SET taken_rowid = (SELECT rowid FROM ms_moves WHERE rowid = NEW.rowid) WHERE id = NEW.game_id;
END;

-- The move is numbered before it has its effect, so that a trigger of the app's on that update can
-- only cut it short as a whole. One that is off the board fails in the function's own words.
CREATE TRIGGER main.ms_moves_play AFTER INSERT ON ms_moves BEGIN
  UPDATE ms_moves SET seq = (SELECT seq + 1 FROM ms_current WHERE id = NEW.game_id)
  WHERE rowid = NEW.rowid AND seq ISNULL;
  UPDATE ms_current SET seq = seq + 1, is_resigned = NEW.action = 'resign', board = CASE
    WHEN NEW.rowid = taken_rowid THEN RAISE(ABORT, 'ms_moves: that rowid is taken')
    WHEN seq + 1 IS NOT (SELECT seq FROM ms_moves WHERE rowid = NEW.rowid AND game_id = NEW.game_id AND action = NEW.action
        AND row IS NEW.row AND col IS NEW.col)
      THEN RAISE(ABORT, 'ms_moves: a trigger on a move may not make or delete a move in the same game')
    WHEN NEW.action = 'flag' THEN ms_flag(board, NEW.row, NEW.col)
    WHEN NEW.action = 'resign' THEN board
    WHEN seq < laid_by THEN (SELECT ms_update(ms_new(height, width, mines, seed, NEW.row, NEW.col, CASE
        WHEN lower(start) = 'opening' AND mines > height * width -
          (1 + (NEW.row > 0) + (NEW.row < height - 1)) * (1 + (NEW.col > 0) + (NEW.col < width - 1))
        THEN 'safe' ELSE start END), NEW.row, NEW.col)
      FROM ms_games WHERE id = NEW.game_id)
    WHEN rules <> 'classic' THEN ms_move(board, NEW.action, NEW.row, NEW.col, rules)
    WHEN NEW.action = 'chord' THEN ms_chord(board, NEW.row, NEW.col)
    ELSE ms_update(board, NEW.row, NEW.col)
  END WHERE id = NEW.game_id;
END;

CREATE TRIGGER main.ms_current_moved AFTER UPDATE OF seq ON ms_current
WHEN NEW.seq > OLD.seq AND (NEW.seq % 24 = 0 OR NEW.seq % NEW.period = 0 OR NEW.seq = NEW.laid_by
  OR NEW.rules <> 'classic' OR NEW.is_resigned OR ms_status(NEW.board) <> 'playing')
BEGIN
  INSERT INTO ms_records VALUES (NEW.id, NEW.seq);
END;

-- Not a view to read: an insert into it records a game's present position. SQLite pays for a trigger's
-- size whenever it tests its WHEN, so this stands apart.
CREATE VIEW main.ms_records AS SELECT NULL AS game_id, NULL AS seq WHERE 0;

-- A move that lays the mines, or lays them again, gets a checkpoint. Every 24th move brings the steps
-- as far as the next. The result comes last, so that an app's trigger on it sees the finished game.
CREATE TRIGGER main.ms_records_apply INSTEAD OF INSERT ON ms_records BEGIN
  INSERT INTO ms_checkpoints(game_id, seq, board)
  SELECT id, seq, ms_packed(board) FROM ms_current WHERE id = NEW.game_id AND (seq % period = 0 OR seq = laid_by
    OR (rules <> 'classic' AND ms_export(board, 'stars') <> (
      SELECT ms_export(ms_unpacked(k.board), 'stars') FROM ms_checkpoints k INDEXED BY sqlite_autoindex_ms_checkpoints_1
      WHERE k.game_id = NEW.game_id ORDER BY k.seq DESC LIMIT 1)));
  INSERT INTO ms_steps SELECT NEW.game_id, NEW.seq + n FROM ms_numbers
  WHERE NEW.seq % 24 = 0 AND NOT EXISTS (SELECT * FROM ms_steps WHERE game_id = NEW.game_id AND seq = NEW.seq);
  INSERT INTO ms_results(game_id, outcome, height, width, mines, finished_at, duration_ms, moves, bbbv, bbbv_solved,
    rules, undos, bbbv_given)
  SELECT * FROM ms_outcomes WHERE id = NEW.game_id;
END;

-- A move has no seq only while ms_moves_play numbers it, or if it was cut short. That update is made
-- for every move, so it has a small trigger of its own.
CREATE TRIGGER main.ms_moves_numbered BEFORE UPDATE OF seq ON ms_moves WHEN OLD.seq NOTNULL AND NEW.seq IS NOT OLD.seq BEGIN
  SELECT RAISE(ABORT, 'ms_moves: a move cannot be edited (delete the last move to undo it)');
END;

CREATE TRIGGER main.ms_moves_fixed BEFORE UPDATE OF rowid, oid, _rowid_, game_id, action, row, col, played_at ON ms_moves
WHEN (NEW.rowid, NEW.game_id, NEW.action, NEW.row, NEW.col, NEW.played_at)
  IS NOT (OLD.rowid, OLD.game_id, OLD.action, OLD.row, OLD.col, OLD.played_at)
BEGIN
  SELECT RAISE(ABORT, 'ms_moves: a move cannot be edited (delete the last move to undo it)');
END;

CREATE TRIGGER main.ms_moves_undo AFTER DELETE ON ms_moves
WHEN OLD.seq <= (SELECT seq FROM ms_current WHERE id = OLD.game_id)
  AND EXISTS (SELECT * FROM ms_games WHERE id = OLD.game_id)
BEGIN
  SELECT RAISE(ABORT, 'ms_moves: only the last move can be deleted, one move a statement')
  FROM ms_current WHERE id = OLD.game_id AND seq > OLD.seq;
  INSERT INTO ms_rewinds VALUES (OLD.game_id, OLD.seq - 1);
END;

-- Not a view to read: an insert into it takes a game back to the position after some move.
CREATE VIEW main.ms_rewinds AS SELECT NULL AS game_id, NULL AS seq WHERE 0;

CREATE TRIGGER main.ms_rewinds_apply INSTEAD OF INSERT ON ms_rewinds BEGIN
  UPDATE ms_current SET seq = NEW.seq, is_resigned = 0, undos = undos + seq - NEW.seq,
    board = (SELECT board FROM ms_positions WHERE game_id = NEW.game_id AND seq = NEW.seq)
  WHERE id = NEW.game_id;
  DELETE FROM ms_checkpoints WHERE game_id = NEW.game_id AND seq = NEW.seq + 1;
  DELETE FROM ms_results WHERE game_id = NEW.game_id;
END;
