-- The tables of stored games in format 3. For a new database, ms_setup() runs this file, and then
-- views.sql, games.sql and moves.sql. For an old one, the from_format files stand in for this one.
-- Any change to the schema is a new format, with such a file of its own.
--
-- The files are built into the extension, split at empty lines, so a statement may not have one. None
-- may be CREATE INDEX: setup.c says why. The schema must work with every table empty.

-- A default seed has 53 bits, which JavaScript holds exactly.
CREATE TABLE main.ms_games(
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
  created_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)),
  rules TEXT DEFAULT 'classic'
);

CREATE TABLE main.ms_moves(
  game_id INTEGER,
  seq INTEGER,
  action TEXT,
  row INTEGER,
  col INTEGER,
  played_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)),
  UNIQUE (game_id, seq)
);

CREATE TABLE main.ms_deleted_games(id INTEGER PRIMARY KEY);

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
  bbbv_solved INTEGER,
  rules TEXT DEFAULT 'classic',
  undos INTEGER,
  bbbv_given INTEGER
);

-- Each game as it stands. A move counts only if its seq is at most the one here. Until the mines are
-- laid, the board has none.
CREATE TABLE main.ms_current(
  id INTEGER PRIMARY KEY UNIQUE, -- the index is for INDEXED BY, as views.sql explains
  seq INTEGER,
  laid_by INTEGER, -- the move that lays the mines: 1, or 0 if they are there from the start
  is_resigned INTEGER,
  period INTEGER, -- the moves from one checkpoint to the next, at most 100
  board TEXT,
  rules TEXT DEFAULT 'classic',
  undos INTEGER DEFAULT 0,
  bbbv_given INTEGER, -- NULL for a game from an earlier format, whose undos were not all counted
  taken_rowid INTEGER -- see ms_moves_repair
);

-- Some earlier boards as ms_packed() writes them, from which ms_play finds the others.
CREATE TABLE main.ms_checkpoints(game_id INTEGER, seq INTEGER, board TEXT, UNIQUE (game_id, seq));

-- A row for each position of each game, and for up to 23 that are still to come. With it
-- ms_game_history is a view of one table, as views.sql explains.
CREATE TABLE main.ms_steps(game_id INTEGER, seq INTEGER, PRIMARY KEY (game_id, seq)) WITHOUT ROWID;
