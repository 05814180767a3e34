-- What "make play" runs: short statements for the newest stored game, in the sqlite3 shell.
-- shell_putsnl is the shell's own function for printing, with which each move shows the board.

SELECT 1 WHERE ms_setup() = 0; -- prints nothing

CREATE TEMP VIEW current_game AS
SELECT s.*, g.mines FROM ms_game_state s JOIN ms_games g USING (id)
WHERE id = (SELECT max(id) FROM ms_games);

CREATE TEMP VIEW ending AS
SELECT printf('You %s on move %d, after %.1f s, with %d of the board''s 3BV of %d.',
  outcome, r.moves, duration_ms / 1000.0, bbbv_solved, bbbv) || ifnull((
    SELECT char(10) || CASE verdict
      WHEN 'guess' THEN printf('A guess was needed. Yours had a risk of %.0f%%, and the least was %.0f%%.', 100 * risk, 100 * least_risk)
      WHEN 'needless' THEN printf('That guess was needless: its risk was %.0f%%, and another cell was safe.', 100 * risk)
      ELSE 'That was a certain mine.' END
    FROM ms_game_review WHERE game_id = g.id AND seq = r.moves AND outcome = 'lost'), '') AS ending
FROM current_game g JOIN ms_results r ON r.game_id = g.id;

CREATE TEMP VIEW board AS
SELECT ms_render(ifnull(solution, view)) || char(10) || CASE status
  WHEN 'playing' THEN 'Mines left: ' || mines_left
  ELSE (SELECT ending FROM ending) || char(10) || 'Again: INSERT INTO game VALUES (9, 9, 10, ''noguess'');'
END AS board FROM current_game;

CREATE TEMP VIEW hint AS
SELECT CASE
  WHEN status <> 'playing' THEN 'The game is over.'
  WHEN moves = 0 THEN 'Open any cell: the first is safe.'
  ELSE (
    SELECT 'Open ' || h.row || ',' || h.col || CASE
      WHEN probability ISNULL THEN ': it is a rough guess.'
      WHEN probability > 0 THEN printf(': nothing is safe, and its risk is %.1f%%.', 100 * probability)
      ELSE '. ' || (SELECT reason FROM ms_deductions(view, mines) d WHERE d.row = h.row AND d.col = h.col)
    END || CASE WHEN is_flagged THEN ' Lift its flag first.' ELSE '' END
    FROM ms_hint(view, mines) h JOIN ms_cells(view) USING (row, col))
END AS hint FROM current_game;

CREATE TEMP VIEW game AS SELECT height, width, mines, start FROM ms_games;
CREATE TEMP TRIGGER game INSTEAD OF INSERT ON game BEGIN
  INSERT INTO ms_games(height, width, mines, start, rules)
  SELECT NEW.height, NEW.width, NEW.mines, ifnull(NEW.start, 'opening'), rules FROM next_game;
  SELECT shell_putsnl(board) FROM board;
END;

CREATE TEMP TABLE next_game AS SELECT 'classic' AS rules;
CREATE TEMP TRIGGER next_game AFTER UPDATE ON next_game BEGIN
  SELECT ms_move('E', 'flag', 0, 0, ifnull(NEW.rules, '')); -- refuses any other word
  SELECT shell_putsnl('New games will have the rules ' || quote(NEW.rules) || '.');
END;

CREATE TEMP VIEW move AS SELECT action, row, col FROM ms_moves;
CREATE TEMP TRIGGER move INSTEAD OF INSERT ON move BEGIN
  INSERT INTO ms_moves(game_id, action, row, col)
  SELECT id, NEW.action, NEW.row, NEW.col FROM current_game;
  SELECT shell_putsnl(CASE changes() WHEN 0 THEN 'The game is over, so that move was not made.' ELSE board END) FROM board;
END;

CREATE TEMP VIEW open AS SELECT row, col FROM ms_moves WHERE action = 'open';
CREATE TEMP TRIGGER open INSTEAD OF INSERT ON open BEGIN INSERT INTO move VALUES ('open', NEW.row, NEW.col); END;

CREATE TEMP VIEW flag AS SELECT row, col FROM ms_moves WHERE action = 'flag';
CREATE TEMP TRIGGER flag INSTEAD OF INSERT ON flag BEGIN INSERT INTO move VALUES ('flag', NEW.row, NEW.col); END;

CREATE TEMP VIEW chord AS SELECT row, col FROM ms_moves WHERE action = 'chord';
CREATE TEMP TRIGGER chord INSTEAD OF INSERT ON chord BEGIN INSERT INTO move VALUES ('chord', NEW.row, NEW.col); END;

CREATE TEMP VIEW last_move AS
SELECT m.* FROM current_game g JOIN ms_moves m ON m.game_id = g.id AND m.seq = g.moves;
CREATE TEMP TRIGGER last_move INSTEAD OF DELETE ON last_move BEGIN
  DELETE FROM ms_moves WHERE game_id = OLD.game_id AND seq = OLD.seq;
  SELECT shell_putsnl(board) FROM board;
END;

.mode list
.headers off
.prompt 'mines> ' '  ...> '
INSERT INTO game VALUES (9, 9, 10, 'opening');
.print
.print "Move:  INSERT INTO open VALUES (4, 4);  -- row, col; or INTO flag, INTO chord"
.print "Help:  SELECT * FROM hint;  Undo: DELETE FROM last_move;"
.print "New:   INSERT INTO game VALUES (16, 16, 40, 'noguess');  -- or 'opening', 'easy', 'medium', 'hard'. .quit"
.print "Rules: UPDATE next_game SET rules = 'fair';  -- a needed guess is safe, and a needless one loses"
.print "       -- or 'kind' (a needed guess is safe), 'strict' (any guess loses), 'lucky' (none does), 'classic'"
