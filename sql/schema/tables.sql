-- The tables of stored games in format 2. ms_setup() runs this file, then from_format1.sql if there
-- is something to upgrade, then steps.sql, views.sql, games.sql and moves.sql. They are built into the extension,
-- split at empty lines, so a statement may not have one. None may be CREATE INDEX: setup.c says why.

-- These three are those of format 1, and an upgrade leaves them in place with all that an app has
-- put on them. A default seed has 53 bits, which JavaScript holds exactly.
CREATE TABLE IF NOT EXISTS main.ms_games(
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player,
  height INTEGER,
  width INTEGER,
  mines INTEGER,
  seed INTEGER DEFAULT (random() & 9007199254740991),
  start TEXT DEFAULT 'opening',
  start_row INTEGER,
  start_col INTEGER,
  board,
  created_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER))
);

CREATE TABLE IF NOT EXISTS main.ms_moves(
  game_id INTEGER,
  seq INTEGER,
  action TEXT,
  row INTEGER,
  col INTEGER,
  played_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)),
  UNIQUE (game_id, seq)
);

CREATE TABLE IF NOT EXISTS main.ms_deleted_games(id INTEGER PRIMARY KEY);

CREATE TABLE main.ms_results(
  game_id INTEGER PRIMARY KEY,
  outcome TEXT,
  height INTEGER,
  width INTEGER,
  mines INTEGER,
  finished_at INTEGER,
  duration_ms INTEGER,
  moves INTEGER,
  bbbv INTEGER,
  bbbv_solved INTEGER
);

-- Each game as it stands. A move counts only if its seq is at most the one here. Until the mines are
-- laid, the board has none.
CREATE TABLE main.ms_current(
  id INTEGER PRIMARY KEY UNIQUE, -- the index is for INDEXED BY, as views.sql explains
  seq INTEGER,
  laid_by INTEGER, -- the move that lays the mines: 1, or 0 if they are there from the start
  is_resigned INTEGER,
  period INTEGER, -- the moves from one checkpoint to the next, at most 100
  board TEXT
);

-- Some earlier boards, from which ms_play finds the others.
CREATE TABLE main.ms_checkpoints(game_id INTEGER, seq INTEGER, board TEXT, UNIQUE (game_id, seq));

-- From 0 to at least the longest period. A trigger has no other way to count.
CREATE TABLE main.ms_numbers(n INTEGER PRIMARY KEY);
WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 100)
INSERT INTO main.ms_numbers SELECT n FROM counted;
