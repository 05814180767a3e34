-- From the tables of format 2 to those of format 3. Its views and triggers have been dropped.

ALTER TABLE main.ms_games ADD COLUMN rules TEXT DEFAULT 'classic';
ALTER TABLE main.ms_results ADD COLUMN rules TEXT DEFAULT 'classic';
ALTER TABLE main.ms_results ADD COLUMN undos INTEGER;
ALTER TABLE main.ms_results ADD COLUMN bbbv_given INTEGER;
ALTER TABLE main.ms_current ADD COLUMN rules TEXT DEFAULT 'classic';
ALTER TABLE main.ms_current ADD COLUMN undos INTEGER DEFAULT 0;
ALTER TABLE main.ms_current ADD COLUMN bbbv_given INTEGER;
ALTER TABLE main.ms_current ADD COLUMN taken_rowid INTEGER;

CREATE TABLE main.ms_steps(game_id INTEGER, seq INTEGER, PRIMARY KEY (game_id, seq)) WITHOUT ROWID;
WITH RECURSIVE steps(id, seq, last) AS (
  SELECT id, 0, seq / 24 * 24 + 23 FROM main.ms_current
  UNION ALL SELECT id, seq + 1, last FROM steps WHERE seq < last ORDER BY 1)
INSERT INTO main.ms_steps SELECT id, seq FROM steps;

-- In a copy of format 2 that had lost its rows, an undo left a game without a board.
DELETE FROM main.ms_checkpoints WHERE board ISNULL;
UPDATE main.ms_checkpoints SET board = ms_packed(board);
