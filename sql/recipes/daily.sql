-- A daily puzzle that needs no guess. A start cell lays the mines at once, so everybody gets the same board.
-- The day's seed is random and stays on the server: one made from the date could be guessed.

SELECT ms_setup();
--> 3

CREATE TABLE daily(day TEXT PRIMARY KEY, seed INTEGER DEFAULT (random()), is_closed INTEGER DEFAULT 0);
CREATE TABLE entries(game_id INTEGER PRIMARY KEY, day TEXT, player, UNIQUE (day, player));
CREATE VIEW joins AS SELECT player, day FROM entries;

-- A player joins a day once, since a second game would show the board that the first gave away.
CREATE TRIGGER join_day INSTEAD OF INSERT ON joins
WHEN NOT EXISTS (SELECT * FROM entries WHERE day = NEW.day AND player = NEW.player)
BEGIN
  SELECT RAISE(ABORT, 'joining needs a player and a day') WHERE NEW.player ISNULL OR NEW.day ISNULL;
  SELECT RAISE(ABORT, 'that day is closed, and its solution is out') FROM daily WHERE day = NEW.day AND is_closed;
  INSERT INTO daily(day) SELECT NEW.day WHERE NEW.day NOT IN (SELECT day FROM daily);
  INSERT INTO ms_games(player, height, width, mines, seed, start_row, start_col, start)
  SELECT NEW.player, 16, 16, 40, seed, 8, 8, 'noguess' FROM daily WHERE day = NEW.day;
  INSERT INTO entries VALUES (last_insert_rowid(), NEW.day, NEW.player);
END;

INSERT INTO joins VALUES ('player 1', '2026-12-25'), ('player 2', '2026-12-25'), ('player 1', '2026-12-26');
INSERT INTO joins VALUES ('player 1', '2026-12-25');

-- One player's solution is everybody's. So send players this view and not ms_game_state: it keeps the
-- solution back until the day is closed.
CREATE VIEW daily_state AS
SELECT id, entries.player, status, view, mines_left, moves, CASE WHEN is_closed THEN solution END AS solution
FROM entries JOIN daily USING (day) JOIN ms_game_state ON id = game_id;

INSERT INTO ms_moves(game_id, action) VALUES (1, 'resign');
SELECT count(*) AS games, count(DISTINCT view) AS boards, count(solution) AS solutions FROM daily_state;
--> 3|2|0

UPDATE daily SET is_closed = 1 WHERE day = '2026-12-25';
SELECT id, ms_status(ms_solve(solution)) FROM daily_state WHERE solution NOTNULL;
--> 1|won
INSERT INTO joins VALUES ('player 3', '2026-12-25');
--! that day is closed
