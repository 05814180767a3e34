-- Stored games in format 2 with the views that 0.3.0 renewed, as .dump wrote it. Every release must open it: never edit it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE ms_format(version INTEGER NOT NULL);
INSERT INTO ms_format VALUES(2);
CREATE TABLE ms_games(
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
INSERT INTO ms_games VALUES(1,'player 1',4,5,4,42,'opening',NULL,NULL,NULL,1000);
INSERT INTO ms_games VALUES(2,'player 2',1,3,1,1,'opening',NULL,NULL,'["e,m,e"]',2000);
INSERT INTO ms_games VALUES(3,NULL,6,6,7,3,'medium',0,0,NULL,3000);
INSERT INTO ms_games VALUES(4,NULL,1,2,1,4,'safe',NULL,NULL,NULL,4000);
INSERT INTO ms_games VALUES(6,'player 3',1,3,1,1,'opening',NULL,NULL,X'fffe45004d004500',6000);
INSERT INTO ms_games VALUES(7,NULL,1,3,1,1,'opening',NULL,NULL,replace('EME\n#EEE','\n',char(10)),7000);
CREATE TABLE ms_moves(
  game_id INTEGER,
  seq INTEGER,
  action TEXT,
  row INTEGER,
  col INTEGER,
  played_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)),
  UNIQUE (game_id, seq)
);
INSERT INTO ms_moves VALUES(1,1,'open',0,0,1100);
INSERT INTO ms_moves VALUES(1,2,'flag',3,1,1101);
INSERT INTO ms_moves VALUES(1,3,'flag',3,2,1102);
INSERT INTO ms_moves VALUES(1,4,'flag',3,3,1103);
INSERT INTO ms_moves VALUES(1,5,'flag',3,4,1104);
INSERT INTO ms_moves VALUES(1,6,'flag',3,0,1105);
INSERT INTO ms_moves VALUES(1,7,'flag',3,1,1106);
INSERT INTO ms_moves VALUES(1,8,'flag',3,2,1107);
INSERT INTO ms_moves VALUES(1,9,'flag',3,3,1108);
INSERT INTO ms_moves VALUES(1,10,'flag',3,4,1109);
INSERT INTO ms_moves VALUES(1,11,'flag',3,0,1110);
INSERT INTO ms_moves VALUES(1,12,'flag',3,1,1111);
INSERT INTO ms_moves VALUES(1,13,'flag',3,2,1112);
INSERT INTO ms_moves VALUES(1,14,'flag',3,3,1113);
INSERT INTO ms_moves VALUES(1,15,'flag',3,4,1114);
INSERT INTO ms_moves VALUES(1,16,'flag',3,0,1115);
INSERT INTO ms_moves VALUES(1,17,'flag',3,1,1116);
INSERT INTO ms_moves VALUES(1,18,'flag',3,2,1117);
INSERT INTO ms_moves VALUES(1,19,'flag',3,3,1118);
INSERT INTO ms_moves VALUES(1,20,'flag',3,4,1119);
INSERT INTO ms_moves VALUES(1,21,'flag',3,0,1120);
INSERT INTO ms_moves VALUES(1,22,'flag',3,1,1121);
INSERT INTO ms_moves VALUES(1,23,'flag',3,2,1122);
INSERT INTO ms_moves VALUES(1,24,'flag',3,3,1123);
INSERT INTO ms_moves VALUES(1,25,'flag',3,4,1124);
INSERT INTO ms_moves VALUES(1,26,'flag',3,0,1125);
INSERT INTO ms_moves VALUES(1,27,'flag',3,1,1126);
INSERT INTO ms_moves VALUES(2,1,'open',0,0,2100);
INSERT INTO ms_moves VALUES(2,2,'open',0,1,2200);
INSERT INTO ms_moves VALUES(3,1,'resign',NULL,NULL,3500);
INSERT INTO ms_moves VALUES(6,1,'open',0,0,6100);
INSERT INTO ms_moves VALUES(7,1,'open',0,0,7100);
INSERT INTO ms_moves VALUES(7,2,'open',0,2,7200);
CREATE TABLE ms_deleted_games(id INTEGER PRIMARY KEY);
INSERT INTO ms_deleted_games VALUES(5);
CREATE TABLE ms_results(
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
INSERT INTO ms_results VALUES(2,'lost',1,3,1,2200,100,2,2,1);
INSERT INTO ms_results VALUES(3,'resigned',6,6,7,3500,500,1,8,1);
INSERT INTO ms_results VALUES(7,'won',1,3,1,7200,100,2,2,2);
CREATE TABLE ms_current(
  id INTEGER PRIMARY KEY UNIQUE, -- the index is for INDEXED BY, as views.sql explains
  seq INTEGER,
  laid_by INTEGER, -- the move that lays the mines: 1, or 0 if they are there from the start
  is_resigned INTEGER,
  period INTEGER, -- the moves from one checkpoint to the next, at most 100
  board TEXT
);
INSERT INTO ms_current VALUES(1,27,1,0,24,replace('BB1ME\n112EE\nEMEEE\nWEFWF','\n',char(10)));
INSERT INTO ms_current VALUES(2,2,0,0,24,'1XE');
INSERT INTO ms_current VALUES(3,1,0,1,24,replace('BB1EEM\nB13MEE\nB1MMEE\n12EEEE\nEMEEEM\nEEEEEM','\n',char(10)));
INSERT INTO ms_current VALUES(4,0,1,0,24,'EE');
INSERT INTO ms_current VALUES(6,1,0,0,24,'1ME');
INSERT INTO ms_current VALUES(7,2,0,0,24,'1M1');
CREATE TABLE ms_checkpoints(game_id INTEGER, seq INTEGER, board TEXT, UNIQUE (game_id, seq));
INSERT INTO ms_checkpoints VALUES(1,0,replace('EEEEE\nEEEEE\nEEEEE\nEEEEE','\n',char(10)));
INSERT INTO ms_checkpoints VALUES(1,1,replace('BB1ME\n112EE\nEMEEE\nEEMEM','\n',char(10)));
INSERT INTO ms_checkpoints VALUES(1,24,replace('BB1ME\n112EE\nEMEEE\nEWFWM','\n',char(10)));
INSERT INTO ms_checkpoints VALUES(2,0,'EME');
INSERT INTO ms_checkpoints VALUES(3,0,replace('BB1EEM\nB13MEE\nB1MMEE\n12EEEE\nEMEEEM\nEEEEEM','\n',char(10)));
INSERT INTO ms_checkpoints VALUES(4,0,'EE');
INSERT INTO ms_checkpoints VALUES(6,0,'EME');
INSERT INTO ms_checkpoints VALUES(7,0,'EME');
CREATE TABLE ms_numbers(n INTEGER PRIMARY KEY);
INSERT INTO ms_numbers VALUES(0);
INSERT INTO ms_numbers VALUES(1);
INSERT INTO ms_numbers VALUES(2);
INSERT INTO ms_numbers VALUES(3);
INSERT INTO ms_numbers VALUES(4);
INSERT INTO ms_numbers VALUES(5);
INSERT INTO ms_numbers VALUES(6);
INSERT INTO ms_numbers VALUES(7);
INSERT INTO ms_numbers VALUES(8);
INSERT INTO ms_numbers VALUES(9);
INSERT INTO ms_numbers VALUES(10);
INSERT INTO ms_numbers VALUES(11);
INSERT INTO ms_numbers VALUES(12);
INSERT INTO ms_numbers VALUES(13);
INSERT INTO ms_numbers VALUES(14);
INSERT INTO ms_numbers VALUES(15);
INSERT INTO ms_numbers VALUES(16);
INSERT INTO ms_numbers VALUES(17);
INSERT INTO ms_numbers VALUES(18);
INSERT INTO ms_numbers VALUES(19);
INSERT INTO ms_numbers VALUES(20);
INSERT INTO ms_numbers VALUES(21);
INSERT INTO ms_numbers VALUES(22);
INSERT INTO ms_numbers VALUES(23);
INSERT INTO ms_numbers VALUES(24);
INSERT INTO ms_numbers VALUES(25);
INSERT INTO ms_numbers VALUES(26);
INSERT INTO ms_numbers VALUES(27);
INSERT INTO ms_numbers VALUES(28);
INSERT INTO ms_numbers VALUES(29);
INSERT INTO ms_numbers VALUES(30);
INSERT INTO ms_numbers VALUES(31);
INSERT INTO ms_numbers VALUES(32);
INSERT INTO ms_numbers VALUES(33);
INSERT INTO ms_numbers VALUES(34);
INSERT INTO ms_numbers VALUES(35);
INSERT INTO ms_numbers VALUES(36);
INSERT INTO ms_numbers VALUES(37);
INSERT INTO ms_numbers VALUES(38);
INSERT INTO ms_numbers VALUES(39);
INSERT INTO ms_numbers VALUES(40);
INSERT INTO ms_numbers VALUES(41);
INSERT INTO ms_numbers VALUES(42);
INSERT INTO ms_numbers VALUES(43);
INSERT INTO ms_numbers VALUES(44);
INSERT INTO ms_numbers VALUES(45);
INSERT INTO ms_numbers VALUES(46);
INSERT INTO ms_numbers VALUES(47);
INSERT INTO ms_numbers VALUES(48);
INSERT INTO ms_numbers VALUES(49);
INSERT INTO ms_numbers VALUES(50);
INSERT INTO ms_numbers VALUES(51);
INSERT INTO ms_numbers VALUES(52);
INSERT INTO ms_numbers VALUES(53);
INSERT INTO ms_numbers VALUES(54);
INSERT INTO ms_numbers VALUES(55);
INSERT INTO ms_numbers VALUES(56);
INSERT INTO ms_numbers VALUES(57);
INSERT INTO ms_numbers VALUES(58);
INSERT INTO ms_numbers VALUES(59);
INSERT INTO ms_numbers VALUES(60);
INSERT INTO ms_numbers VALUES(61);
INSERT INTO ms_numbers VALUES(62);
INSERT INTO ms_numbers VALUES(63);
INSERT INTO ms_numbers VALUES(64);
INSERT INTO ms_numbers VALUES(65);
INSERT INTO ms_numbers VALUES(66);
INSERT INTO ms_numbers VALUES(67);
INSERT INTO ms_numbers VALUES(68);
INSERT INTO ms_numbers VALUES(69);
INSERT INTO ms_numbers VALUES(70);
INSERT INTO ms_numbers VALUES(71);
INSERT INTO ms_numbers VALUES(72);
INSERT INTO ms_numbers VALUES(73);
INSERT INTO ms_numbers VALUES(74);
INSERT INTO ms_numbers VALUES(75);
INSERT INTO ms_numbers VALUES(76);
INSERT INTO ms_numbers VALUES(77);
INSERT INTO ms_numbers VALUES(78);
INSERT INTO ms_numbers VALUES(79);
INSERT INTO ms_numbers VALUES(80);
INSERT INTO ms_numbers VALUES(81);
INSERT INTO ms_numbers VALUES(82);
INSERT INTO ms_numbers VALUES(83);
INSERT INTO ms_numbers VALUES(84);
INSERT INTO ms_numbers VALUES(85);
INSERT INTO ms_numbers VALUES(86);
INSERT INTO ms_numbers VALUES(87);
INSERT INTO ms_numbers VALUES(88);
INSERT INTO ms_numbers VALUES(89);
INSERT INTO ms_numbers VALUES(90);
INSERT INTO ms_numbers VALUES(91);
INSERT INTO ms_numbers VALUES(92);
INSERT INTO ms_numbers VALUES(93);
INSERT INTO ms_numbers VALUES(94);
INSERT INTO ms_numbers VALUES(95);
INSERT INTO ms_numbers VALUES(96);
INSERT INTO ms_numbers VALUES(97);
INSERT INTO ms_numbers VALUES(98);
INSERT INTO ms_numbers VALUES(99);
INSERT INTO ms_numbers VALUES(100);
INSERT INTO ms_numbers VALUES(101);
INSERT INTO ms_numbers VALUES(102);
INSERT INTO ms_numbers VALUES(103);
INSERT INTO ms_numbers VALUES(104);
INSERT INTO ms_numbers VALUES(105);
INSERT INTO ms_numbers VALUES(106);
INSERT INTO ms_numbers VALUES(107);
INSERT INTO ms_numbers VALUES(108);
INSERT INTO ms_numbers VALUES(109);
INSERT INTO ms_numbers VALUES(110);
INSERT INTO ms_numbers VALUES(111);
INSERT INTO ms_numbers VALUES(112);
INSERT INTO ms_numbers VALUES(113);
INSERT INTO ms_numbers VALUES(114);
INSERT INTO ms_numbers VALUES(115);
INSERT INTO ms_numbers VALUES(116);
INSERT INTO ms_numbers VALUES(117);
INSERT INTO ms_numbers VALUES(118);
INSERT INTO ms_numbers VALUES(119);
INSERT INTO ms_numbers VALUES(120);
INSERT INTO ms_numbers VALUES(121);
INSERT INTO ms_numbers VALUES(122);
INSERT INTO ms_numbers VALUES(123);
INSERT INTO ms_numbers VALUES(124);
CREATE TABLE ms_steps(game_id INTEGER, seq INTEGER, PRIMARY KEY (game_id, seq)) WITHOUT ROWID;
INSERT INTO ms_steps VALUES(1,0);
INSERT INTO ms_steps VALUES(1,1);
INSERT INTO ms_steps VALUES(1,2);
INSERT INTO ms_steps VALUES(1,3);
INSERT INTO ms_steps VALUES(1,4);
INSERT INTO ms_steps VALUES(1,5);
INSERT INTO ms_steps VALUES(1,6);
INSERT INTO ms_steps VALUES(1,7);
INSERT INTO ms_steps VALUES(1,8);
INSERT INTO ms_steps VALUES(1,9);
INSERT INTO ms_steps VALUES(1,10);
INSERT INTO ms_steps VALUES(1,11);
INSERT INTO ms_steps VALUES(1,12);
INSERT INTO ms_steps VALUES(1,13);
INSERT INTO ms_steps VALUES(1,14);
INSERT INTO ms_steps VALUES(1,15);
INSERT INTO ms_steps VALUES(1,16);
INSERT INTO ms_steps VALUES(1,17);
INSERT INTO ms_steps VALUES(1,18);
INSERT INTO ms_steps VALUES(1,19);
INSERT INTO ms_steps VALUES(1,20);
INSERT INTO ms_steps VALUES(1,21);
INSERT INTO ms_steps VALUES(1,22);
INSERT INTO ms_steps VALUES(1,23);
INSERT INTO ms_steps VALUES(1,24);
INSERT INTO ms_steps VALUES(1,25);
INSERT INTO ms_steps VALUES(1,26);
INSERT INTO ms_steps VALUES(1,27);
INSERT INTO ms_steps VALUES(1,28);
INSERT INTO ms_steps VALUES(1,29);
INSERT INTO ms_steps VALUES(1,30);
INSERT INTO ms_steps VALUES(1,31);
INSERT INTO ms_steps VALUES(1,32);
INSERT INTO ms_steps VALUES(1,33);
INSERT INTO ms_steps VALUES(1,34);
INSERT INTO ms_steps VALUES(1,35);
INSERT INTO ms_steps VALUES(1,36);
INSERT INTO ms_steps VALUES(1,37);
INSERT INTO ms_steps VALUES(1,38);
INSERT INTO ms_steps VALUES(1,39);
INSERT INTO ms_steps VALUES(1,40);
INSERT INTO ms_steps VALUES(1,41);
INSERT INTO ms_steps VALUES(1,42);
INSERT INTO ms_steps VALUES(1,43);
INSERT INTO ms_steps VALUES(1,44);
INSERT INTO ms_steps VALUES(1,45);
INSERT INTO ms_steps VALUES(1,46);
INSERT INTO ms_steps VALUES(1,47);
INSERT INTO ms_steps VALUES(2,0);
INSERT INTO ms_steps VALUES(2,1);
INSERT INTO ms_steps VALUES(2,2);
INSERT INTO ms_steps VALUES(2,3);
INSERT INTO ms_steps VALUES(2,4);
INSERT INTO ms_steps VALUES(2,5);
INSERT INTO ms_steps VALUES(2,6);
INSERT INTO ms_steps VALUES(2,7);
INSERT INTO ms_steps VALUES(2,8);
INSERT INTO ms_steps VALUES(2,9);
INSERT INTO ms_steps VALUES(2,10);
INSERT INTO ms_steps VALUES(2,11);
INSERT INTO ms_steps VALUES(2,12);
INSERT INTO ms_steps VALUES(2,13);
INSERT INTO ms_steps VALUES(2,14);
INSERT INTO ms_steps VALUES(2,15);
INSERT INTO ms_steps VALUES(2,16);
INSERT INTO ms_steps VALUES(2,17);
INSERT INTO ms_steps VALUES(2,18);
INSERT INTO ms_steps VALUES(2,19);
INSERT INTO ms_steps VALUES(2,20);
INSERT INTO ms_steps VALUES(2,21);
INSERT INTO ms_steps VALUES(2,22);
INSERT INTO ms_steps VALUES(2,23);
INSERT INTO ms_steps VALUES(3,0);
INSERT INTO ms_steps VALUES(3,1);
INSERT INTO ms_steps VALUES(3,2);
INSERT INTO ms_steps VALUES(3,3);
INSERT INTO ms_steps VALUES(3,4);
INSERT INTO ms_steps VALUES(3,5);
INSERT INTO ms_steps VALUES(3,6);
INSERT INTO ms_steps VALUES(3,7);
INSERT INTO ms_steps VALUES(3,8);
INSERT INTO ms_steps VALUES(3,9);
INSERT INTO ms_steps VALUES(3,10);
INSERT INTO ms_steps VALUES(3,11);
INSERT INTO ms_steps VALUES(3,12);
INSERT INTO ms_steps VALUES(3,13);
INSERT INTO ms_steps VALUES(3,14);
INSERT INTO ms_steps VALUES(3,15);
INSERT INTO ms_steps VALUES(3,16);
INSERT INTO ms_steps VALUES(3,17);
INSERT INTO ms_steps VALUES(3,18);
INSERT INTO ms_steps VALUES(3,19);
INSERT INTO ms_steps VALUES(3,20);
INSERT INTO ms_steps VALUES(3,21);
INSERT INTO ms_steps VALUES(3,22);
INSERT INTO ms_steps VALUES(3,23);
INSERT INTO ms_steps VALUES(4,0);
INSERT INTO ms_steps VALUES(4,1);
INSERT INTO ms_steps VALUES(4,2);
INSERT INTO ms_steps VALUES(4,3);
INSERT INTO ms_steps VALUES(4,4);
INSERT INTO ms_steps VALUES(4,5);
INSERT INTO ms_steps VALUES(4,6);
INSERT INTO ms_steps VALUES(4,7);
INSERT INTO ms_steps VALUES(4,8);
INSERT INTO ms_steps VALUES(4,9);
INSERT INTO ms_steps VALUES(4,10);
INSERT INTO ms_steps VALUES(4,11);
INSERT INTO ms_steps VALUES(4,12);
INSERT INTO ms_steps VALUES(4,13);
INSERT INTO ms_steps VALUES(4,14);
INSERT INTO ms_steps VALUES(4,15);
INSERT INTO ms_steps VALUES(4,16);
INSERT INTO ms_steps VALUES(4,17);
INSERT INTO ms_steps VALUES(4,18);
INSERT INTO ms_steps VALUES(4,19);
INSERT INTO ms_steps VALUES(4,20);
INSERT INTO ms_steps VALUES(4,21);
INSERT INTO ms_steps VALUES(4,22);
INSERT INTO ms_steps VALUES(4,23);
INSERT INTO ms_steps VALUES(6,0);
INSERT INTO ms_steps VALUES(6,1);
INSERT INTO ms_steps VALUES(6,2);
INSERT INTO ms_steps VALUES(6,3);
INSERT INTO ms_steps VALUES(6,4);
INSERT INTO ms_steps VALUES(6,5);
INSERT INTO ms_steps VALUES(6,6);
INSERT INTO ms_steps VALUES(6,7);
INSERT INTO ms_steps VALUES(6,8);
INSERT INTO ms_steps VALUES(6,9);
INSERT INTO ms_steps VALUES(6,10);
INSERT INTO ms_steps VALUES(6,11);
INSERT INTO ms_steps VALUES(6,12);
INSERT INTO ms_steps VALUES(6,13);
INSERT INTO ms_steps VALUES(6,14);
INSERT INTO ms_steps VALUES(6,15);
INSERT INTO ms_steps VALUES(6,16);
INSERT INTO ms_steps VALUES(6,17);
INSERT INTO ms_steps VALUES(6,18);
INSERT INTO ms_steps VALUES(6,19);
INSERT INTO ms_steps VALUES(6,20);
INSERT INTO ms_steps VALUES(6,21);
INSERT INTO ms_steps VALUES(6,22);
INSERT INTO ms_steps VALUES(6,23);
INSERT INTO ms_steps VALUES(7,0);
INSERT INTO ms_steps VALUES(7,1);
INSERT INTO ms_steps VALUES(7,2);
INSERT INTO ms_steps VALUES(7,3);
INSERT INTO ms_steps VALUES(7,4);
INSERT INTO ms_steps VALUES(7,5);
INSERT INTO ms_steps VALUES(7,6);
INSERT INTO ms_steps VALUES(7,7);
INSERT INTO ms_steps VALUES(7,8);
INSERT INTO ms_steps VALUES(7,9);
INSERT INTO ms_steps VALUES(7,10);
INSERT INTO ms_steps VALUES(7,11);
INSERT INTO ms_steps VALUES(7,12);
INSERT INTO ms_steps VALUES(7,13);
INSERT INTO ms_steps VALUES(7,14);
INSERT INTO ms_steps VALUES(7,15);
INSERT INTO ms_steps VALUES(7,16);
INSERT INTO ms_steps VALUES(7,17);
INSERT INTO ms_steps VALUES(7,18);
INSERT INTO ms_steps VALUES(7,19);
INSERT INTO ms_steps VALUES(7,20);
INSERT INTO ms_steps VALUES(7,21);
INSERT INTO ms_steps VALUES(7,22);
INSERT INTO ms_steps VALUES(7,23);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('ms_games',7);
CREATE TRIGGER ms_checkpoints_steps AFTER INSERT ON ms_checkpoints BEGIN
  INSERT INTO ms_steps SELECT NEW.game_id, NEW.seq + n FROM ms_numbers
  WHERE n < (SELECT period FROM ms_current WHERE id = NEW.game_id)
    AND NOT EXISTS (SELECT * FROM ms_steps WHERE game_id = NEW.game_id AND seq = NEW.seq + n);
END;
CREATE VIEW ms_revision AS SELECT 1 AS revision;
CREATE VIEW ms_latest AS
SELECT id, seq, board, is_resigned,
  CASE WHEN is_resigned THEN 'lost' ELSE ms_status(board) END AS status,
  ifnull((SELECT created_at FROM ms_games WHERE id = c.id AND start_row NOTNULL),
    (SELECT played_at FROM ms_moves WHERE game_id = c.id AND seq = 1 AND c.seq > 0)) AS started_at,
  ifnull((SELECT played_at FROM ms_moves WHERE game_id = c.id AND seq = c.seq),
    (SELECT created_at FROM ms_games WHERE id = c.id)) AS changed_at
FROM ms_current c;
CREATE VIEW ms_game_state AS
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
CREATE VIEW ms_outcomes AS
SELECT id, CASE WHEN is_resigned THEN 'resigned' ELSE status END AS outcome,
  (SELECT height FROM ms_games WHERE id = l.id) AS height,
  (SELECT width FROM ms_games WHERE id = l.id) AS width,
  (SELECT mines FROM ms_games WHERE id = l.id) AS mines,
  changed_at, ifnull(changed_at - started_at, 0) AS duration_ms, seq,
  ms_3bv(board) AS bbbv, ms_3bv_solved(board) AS bbbv_solved
FROM ms_latest l WHERE status <> 'playing';
CREATE VIEW ms_positions AS
SELECT game_id, seq, ifnull((SELECT board FROM ms_current WHERE id = s.game_id AND seq = s.seq), (
  SELECT ms_play(CASE WHEN m.seq > k.seq + 1 THEN NULL ELSE k.board END, m.seq, m.action, m.row, m.col)
  FROM ms_checkpoints k INDEXED BY sqlite_autoindex_ms_checkpoints_1
    LEFT JOIN ms_moves m INDEXED BY sqlite_autoindex_ms_moves_1
      ON m.game_id = k.game_id AND m.seq > k.seq AND m.seq <= s.seq
  WHERE k.game_id = s.game_id AND k.seq = (
    SELECT max(seq) FROM ms_checkpoints INDEXED BY sqlite_autoindex_ms_checkpoints_1
    WHERE game_id = s.game_id AND seq <= s.seq)
)) AS board
FROM ms_steps s INDEXED BY sqlite_autoindex_ms_steps_1
WHERE +seq <= (SELECT seq FROM ms_current WHERE id = s.game_id);
CREATE VIEW ms_game_history AS
SELECT game_id, seq,
  (SELECT action FROM ms_moves WHERE game_id = p.game_id AND seq = p.seq) AS action,
  (SELECT row FROM ms_moves WHERE game_id = p.game_id AND seq = p.seq) AS row,
  (SELECT col FROM ms_moves WHERE game_id = p.game_id AND seq = p.seq) AS col,
  ms_view(board) AS view
FROM ms_positions p;
CREATE VIEW ms_game_review AS
SELECT game_id, seq, action, row, col,
  (SELECT risk FROM ms_review(m.earlier, m.action, m.row, m.col, m.mines)) AS risk,
  (SELECT least_risk FROM ms_review(m.earlier, m.action, m.row, m.col, m.mines)) AS least_risk,
  (SELECT verdict FROM ms_review(m.earlier, m.action, m.row, m.col, m.mines)) AS verdict
FROM (
  SELECT game_id, seq, action, row, col, view, (SELECT mines FROM ms_games WHERE id = h.game_id) AS mines,
    (SELECT ms_view(board) FROM ms_positions WHERE game_id = h.game_id AND seq = h.seq - 1) AS earlier
  FROM ms_game_history h) m
WHERE CASE WHEN action IN ('open', 'chord') AND seq > (SELECT laid_by FROM ms_current WHERE id = m.game_id)
  THEN earlier <> view END;
CREATE TRIGGER ms_games_check BEFORE INSERT ON ms_games BEGIN
  SELECT CASE
    WHEN EXISTS (SELECT * FROM ms_games WHERE id = NEW.id)
      OR EXISTS (SELECT * FROM ms_deleted_games WHERE id = NEW.id)
      THEN RAISE(ABORT, 'ms_games: that id is taken (ids are never reused)')
    WHEN NEW.board ISNULL AND (NEW.height ISNULL OR NEW.width ISNULL OR NEW.mines ISNULL)
      THEN RAISE(ABORT, 'ms_games: a game needs height, width and mines, or a board')
    WHEN typeof(NEW.seed) <> 'integer'
      THEN RAISE(ABORT, 'ms_games: seed must be an integer')
    WHEN typeof(NEW.created_at) <> 'integer'
      THEN RAISE(ABORT, 'ms_games: created_at must be an integer (Unix milliseconds)')
    WHEN ifnull(lower(NEW.start), '') NOT IN ('safe', 'opening', 'noguess', 'easy', 'medium', 'hard')
      THEN RAISE(ABORT, 'ms_games: start must be ''safe'', ''opening'', ''noguess'', ''easy'', ''medium'' or ''hard''')
    WHEN (NEW.start_row ISNULL) <> (NEW.start_col ISNULL)
      THEN RAISE(ABORT, 'ms_games: give both start_row and start_col, or neither')
    WHEN EXISTS (SELECT * FROM ms_stats(NEW.board) s
        WHERE s.height <> NEW.height OR s.width <> NEW.width OR s.mines <> NEW.mines)
      THEN RAISE(ABORT, 'ms_games: height, width or mines disagrees with the board')
  END;
END;
CREATE TRIGGER ms_games_begin AFTER INSERT ON ms_games BEGIN
  SELECT RAISE(ABORT, 'ms_games: id must be 1 or more') WHERE NEW.id < 1;
  SELECT ms_new(NEW.height, NEW.width, NEW.mines, 0, 0, 0,
    CASE lower(NEW.start) WHEN 'safe' THEN 'safe' ELSE 'opening' END)
  WHERE NEW.board ISNULL AND NEW.start_row ISNULL;
  SELECT RAISE(ABORT, 'ms_games: the board is too large to need no guess (the limit is 65,536 cells)')
  WHERE NEW.board ISNULL AND lower(NEW.start) NOT IN ('safe', 'opening') AND NEW.height * NEW.width > 65536;
  UPDATE ms_games SET (height, width, mines) =
    (SELECT s.height, s.width, s.mines FROM ms_stats(NEW.board) s)
  WHERE id = NEW.id AND NEW.board NOTNULL;
  INSERT INTO ms_current(id, seq, laid_by, is_resigned, period, board)
  SELECT id, 0, start_row ISNULL AND board ISNULL, 0, max(24, min(100, height * width / 500)), CASE
    WHEN start_row ISNULL THEN ifnull(ms_export(board, 'text'), ms_new(height, width, 0, 0))
    ELSE ms_update(
      ifnull(ms_export(board, 'text'), ms_new(height, width, mines, seed, start_row, start_col, start)),
      start_row, start_col)
  END FROM ms_games WHERE id = NEW.id;
  INSERT INTO ms_checkpoints(game_id, seq, board) SELECT id, 0, board FROM ms_current WHERE id = NEW.id;
  INSERT INTO ms_results(game_id, outcome, height, width, mines, finished_at, duration_ms, moves, bbbv, bbbv_solved)
  SELECT * FROM ms_outcomes WHERE id = NEW.id;
END;
CREATE TRIGGER ms_games_fixed BEFORE UPDATE ON ms_games
WHEN (NEW.id, NEW.height, NEW.width, NEW.mines, NEW.seed, NEW.start, NEW.start_row, NEW.start_col,
    NEW.board, NEW.created_at)
  IS NOT (OLD.id, OLD.height, OLD.width, OLD.mines, OLD.seed, OLD.start, OLD.start_row, OLD.start_col,
    OLD.board, OLD.created_at)
  AND EXISTS (SELECT * FROM ms_current WHERE id = OLD.id)
BEGIN
  SELECT RAISE(ABORT, 'ms_games: only player can be updated');
END;
CREATE TRIGGER ms_games_end AFTER DELETE ON ms_games BEGIN
  INSERT INTO ms_deleted_games VALUES (OLD.id);
  DELETE FROM ms_current WHERE id = OLD.id;
  DELETE FROM ms_checkpoints WHERE game_id = OLD.id;
  DELETE FROM ms_steps WHERE game_id = OLD.id;
  DELETE FROM ms_moves WHERE game_id = OLD.id;
  DELETE FROM ms_results WHERE game_id = OLD.id;
END;
CREATE TRIGGER ms_results_check BEFORE INSERT ON ms_results
WHEN EXISTS (SELECT * FROM ms_results WHERE game_id = NEW.game_id)
  OR NOT EXISTS (SELECT * FROM ms_latest WHERE id = NEW.game_id AND status <> 'playing')
BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result comes only with the end of its game');
END;
CREATE TRIGGER ms_results_fixed BEFORE UPDATE ON ms_results BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result cannot be edited');
END;
CREATE TRIGGER ms_results_kept BEFORE DELETE ON ms_results
WHEN EXISTS (SELECT * FROM ms_latest WHERE id = OLD.game_id AND status <> 'playing')
BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result goes only with its game, or with an undo');
END;
CREATE TRIGGER ms_moves_check BEFORE INSERT ON ms_moves BEGIN
  SELECT CASE
    WHEN NEW.rowid <> -1
      THEN RAISE(ABORT, 'ms_moves: a move cannot be given a rowid')
    WHEN NEW.game_id ISNULL OR NEW.action ISNULL OR (NEW.action <> 'resign' AND (NEW.row ISNULL OR NEW.col ISNULL))
      THEN RAISE(ABORT, 'ms_moves: a move needs a game_id, an action, a row and a col')
    WHEN NEW.action <> 'open' AND NEW.action <> 'flag' AND NEW.action <> 'chord' AND NEW.action <> 'resign'
      THEN RAISE(ABORT, 'ms_moves: action must be ''open'', ''flag'', ''chord'' or ''resign''')
    WHEN NEW.action = 'resign' AND (NEW.row NOTNULL OR NEW.col NOTNULL)
      THEN RAISE(ABORT, 'ms_moves: resigning takes no row or col')
    WHEN typeof(NEW.played_at) <> 'integer'
      THEN RAISE(ABORT, 'ms_moves: played_at must be an integer (Unix milliseconds)')
    WHEN (SELECT CASE
        WHEN NEW.seq <> seq + 1
          THEN RAISE(ABORT, 'ms_moves: seq is not the number of the next move')
        WHEN is_resigned OR ms_status(board) <> 'playing'
          THEN RAISE(ABORT, 'ms_moves: the game is finished')
        WHEN seq < laid_by AND NEW.action <> 'open'
          THEN RAISE(ABORT, 'ms_moves: the first move must be an open')
        ELSE 1
      END FROM ms_current WHERE id = NEW.game_id) ISNULL
      THEN RAISE(ABORT, 'ms_moves: there is no such game')
  END;
END;
CREATE TRIGGER ms_moves_repair BEFORE INSERT ON ms_moves
WHEN EXISTS (SELECT * FROM ms_moves INDEXED BY sqlite_autoindex_ms_moves_1 WHERE game_id = NEW.game_id AND seq ISNULL)
  OR (SELECT seq FROM ms_current WHERE id = NEW.game_id) <> (
    SELECT ifnull(max(seq), 0) FROM ms_moves INDEXED BY sqlite_autoindex_ms_moves_1 WHERE game_id = NEW.game_id)
BEGIN
  DELETE FROM ms_moves
  WHERE game_id = NEW.game_id AND (seq ISNULL OR seq > (SELECT seq FROM ms_current WHERE id = NEW.game_id));
  INSERT INTO ms_rewinds SELECT id, last FROM ms_current,
    (SELECT ifnull(max(seq), 0) AS last FROM ms_moves WHERE game_id = NEW.game_id)
  WHERE id = NEW.game_id AND last < seq;
  DELETE FROM ms_checkpoints
  WHERE game_id = NEW.game_id AND seq > (SELECT seq FROM ms_current WHERE id = NEW.game_id);
END;
CREATE TRIGGER ms_moves_play AFTER INSERT ON ms_moves BEGIN
  UPDATE ms_moves SET seq = (SELECT seq + 1 FROM ms_current WHERE id = NEW.game_id)
  WHERE rowid = NEW.rowid AND seq ISNULL;
  UPDATE ms_current SET seq = seq + 1, is_resigned = NEW.action = 'resign', board = CASE
    WHEN NEW.rowid < 1 THEN RAISE(ABORT, 'ms_moves: a move cannot be given a rowid')
    WHEN seq + 1 IS NOT (SELECT seq FROM ms_moves WHERE rowid = NEW.rowid AND game_id = NEW.game_id AND action = NEW.action
        AND row IS NEW.row AND col IS NEW.col)
      THEN RAISE(ABORT, 'ms_moves: a trigger on a move may not make or delete a move in the same game')
    WHEN NEW.action = 'flag' THEN ms_flag(board, NEW.row, NEW.col)
    WHEN NEW.action = 'chord' THEN ms_chord(board, NEW.row, NEW.col)
    WHEN NEW.action = 'resign' THEN board
    WHEN seq >= laid_by THEN ms_update(board, NEW.row, NEW.col)
    ELSE (SELECT ms_update(ms_new(height, width, mines, seed, NEW.row, NEW.col, start), NEW.row, NEW.col)
      FROM ms_games WHERE id = NEW.game_id)
  END WHERE id = NEW.game_id;
END;
CREATE TRIGGER ms_current_moved AFTER UPDATE ON ms_current
WHEN NEW.seq > OLD.seq
  AND (NEW.seq % NEW.period = 0 OR NEW.seq = NEW.laid_by OR NEW.is_resigned OR ms_status(NEW.board) <> 'playing')
BEGIN
  INSERT INTO ms_checkpoints(game_id, seq, board)
  SELECT NEW.id, NEW.seq, NEW.board WHERE NEW.seq % NEW.period = 0 OR NEW.seq = NEW.laid_by;
  INSERT INTO ms_results(game_id, outcome, height, width, mines, finished_at, duration_ms, moves, bbbv, bbbv_solved)
  SELECT * FROM ms_outcomes WHERE id = NEW.id;
END;
CREATE TRIGGER ms_moves_fixed BEFORE UPDATE ON ms_moves WHEN OLD.seq NOTNULL BEGIN
  SELECT RAISE(ABORT, 'ms_moves: a move cannot be edited (delete the last move to undo it)');
END;
CREATE TRIGGER ms_moves_undo AFTER DELETE ON ms_moves
WHEN OLD.seq <= (SELECT seq FROM ms_current WHERE id = OLD.game_id)
  AND EXISTS (SELECT * FROM ms_games WHERE id = OLD.game_id)
BEGIN
  SELECT RAISE(ABORT, 'ms_moves: only the last move can be deleted, one move a statement')
  FROM ms_current WHERE id = OLD.game_id AND seq > OLD.seq;
  INSERT INTO ms_rewinds VALUES (OLD.game_id, OLD.seq - 1);
END;
CREATE VIEW ms_rewinds AS SELECT NULL AS game_id, NULL AS seq WHERE 0;
CREATE TRIGGER ms_rewinds_apply INSTEAD OF INSERT ON ms_rewinds BEGIN
  UPDATE ms_current SET seq = NEW.seq, is_resigned = 0,
    board = (SELECT board FROM ms_positions WHERE game_id = NEW.game_id AND seq = NEW.seq)
  WHERE id = NEW.game_id;
  DELETE FROM ms_checkpoints WHERE game_id = NEW.game_id AND seq = NEW.seq + 1;
  DELETE FROM ms_results WHERE game_id = NEW.game_id;
END;
COMMIT;
