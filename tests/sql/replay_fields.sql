-- What the header of a replay says, and what is wrong with a bad one.

-- test: names, dates and modes in RAWVF
CREATE TABLE game(header);
CREATE VIEW file AS
SELECT replace(header || '/Width: 2/Height: 1/Mines: 1/Board:/0*/0 lc (0 0)/0 lr (0 0)', '/', char(10)) AS data FROM game;
INSERT INTO game VALUES ('Player: ' || CAST(x'b2e2' AS TEXT) || '/Program: Caf' || CAST(x'e9' AS TEXT));
SELECT quote(player), program, ms_detect(CAST(data AS BLOB)) FROM file, ms_replay(data);
--> X'B2E2'|Caf|rawvf
UPDATE game SET header = char(65279) || 'Player: 007';
SELECT quote(player), quote(program), ms_import(data) FROM file, ms_replay(data);
--> '007'|NULL|EM
DELETE FROM game;
INSERT INTO game SELECT 'Timestamp: ' || column1 FROM (VALUES ('951782400'), ('4107542399'), ('2100-02-29 00:00:00'),
  ('0'), ('1.13.2020.10:00:00'), ('2020-01-01 24:00:00'), ('2020-01-01'), ('1-2-2020 10:00:00'), ('99999999999999999'), (''));
SELECT group_concat(ifnull(recorded_at, '-'), ', ') FROM file, ms_replay(data);
--> 2000-02-29 00:00:00, 2100-02-28 23:59:59, -, -, -, -, -, -, -, -
DELETE FROM game;
INSERT INTO game SELECT 'Timestamp: ' || column1 FROM (VALUES ('2026-01-05 07:30:00 PM'), ('2026-01-05 12:30:00 a.m.'),
  ('5.1.2026 12:30:00pm'), ('2026-01-05 19:30:00 AM'), ('2026-01-05T07:30:00.250 PST'), ('20260105'), ('20260105193000'),
  ('202601051930'), ('1767641400000'), ('1767641400000000'), ('2026-01-05 12:30:00 America'), ('2026-01-05 19:30+02:00'));
SELECT ifnull(recorded_at, '-') FROM file, ms_replay(data);
--> 2026-01-05 19:30:00
--> 2026-01-05 00:30:00
--> 2026-01-05 12:30:00
--> -
--> 2026-01-05 07:30:00
--> -
--> -
--> -
--> 2026-01-05 19:30:00
--> 2026-01-05 19:30:00
--> 2026-01-05 12:30:00
--> -
DELETE FROM game;
INSERT INTO game VALUES ('Mode: classic'), ('Mode: Normal'), ('Mode: standard'), ('Mode:'), ('Mode: UPK'),
  ('Mode: cheat/Lives: 1/SuperClick: off');
SELECT group_concat(is_standard, '') FROM file, ms_replay(data);
--> 111100
UPDATE game SET header = 'SuperFlag: On';
SELECT status FROM file, ms_replay(data);
--! this kind of replay is not read: 'SuperFlag' has other rules for its clicks
UPDATE game SET header = 'Lives: 3';
SELECT status FROM file, ms_replay(data);
--! 'Lives' has other rules

-- test: RAWVF without a total, in which a left click chords
SELECT status, mines, left_clicks, chords FROM (SELECT 'Off' AS setting UNION ALL SELECT 'On' UNION ALL SELECT 'true'), ms_replay(replace(
  'Width: 2/Height: 2/SuperClick: ' || setting || '/Board:/0*/00/0 lc (0 0)/0 lr (0 0)/1 rc (16 0)/1 rr (16 0)/2 lc (0 0)/2 lr (0 0)', '/', char(10)));
--> playing|1|2|0
--> won|1|1|1
--> won|1|1|1

-- test: EVF's fair bit, and its start in seconds or microseconds
CREATE TABLE header(summary, start);
INSERT INTO header VALUES (x'80', '1767641400'), (x'a0', '1767641400000000'), (x'00', '12');
SELECT is_standard, recorded_at FROM header,
  ms_replay(CAST(x'00' || summary || x'0103000110' || zeroblob(11) || start || zeroblob(3) || x'40ff' AS BLOB));
--> 0|2026-01-05 19:30:00
--> 1|2026-01-05 19:30:00
--> 1|

-- test: formats that start as EVF does
SELECT * FROM ms_replay(CAST(x'000020' || 'game_1' || x'0000000003' || x'040000' || zeroblob(32) AS BLOB));
--! this is EVFS, a series of EVF replays, which is not a format that we read
SELECT ms_import(CAST(x'000a00000003' || x'0101010201030104010501060107010802010202' || x'7f00' || '[0|5.1.2026.19:30:00|B3T1.00]' AS BLOB));
--! this is FSVF, from Freesweeper, which is not a format that we read
-- A series whose first replay is empty, too long or no EVF is only a damaged EVF.
SELECT * FROM ms_replay(CAST(x'000020' || 'game_1' || x'0000000000' || x'040000' || zeroblob(32) AS BLOB));
--! this kind of replay is not read: mode
SELECT * FROM ms_replay(CAST(x'000020' || 'game_1' || x'0000010000' || x'040000' || zeroblob(32) AS BLOB));
--! this kind of replay is not read: mode
SELECT * FROM ms_replay(CAST(x'000020' || 'game_1' || x'0000000003' || x'ff0000' || zeroblob(32) || '[1][' AS BLOB));
--! this kind of replay is not read: mode

-- test: RAWVF must be UTF-8
SELECT * FROM ms_replay(x'fffe570069006400740068003a003100');
--! save RAWVF as UTF-8

-- test: bad RAWVF
SELECT * FROM ms_replay(replace('Width: two/Board:/0', '/', char(10)));
--! this is a damaged RAWVF replay, at byte 7: 'two' is not a whole number of at least 1
SELECT * FROM ms_replay(replace('Width: 1/Mines: 0/Board:/0', '/', char(10)));
--! Width and Height must come before the board
SELECT * FROM ms_replay(replace('Width: 9999/Height: 9999/Mines: 0/Board:/0', '/', char(10)));
--! this is a damaged RAWVF replay, at byte 42: it is cut off in its board
SELECT * FROM ms_replay(replace('Width: 2/Height: 2/Mines: 0/Board:/00/000', '/', char(10)));
--! this is a damaged RAWVF replay, at byte 38: row 1 does not have 2 cells
SELECT * FROM ms_replay(replace('Width: 2/Height: 1/Mines: 0/Board:/00/0*', '/', char(10)));
--! the board has more than 1 rows
SELECT ms_import(replace('Width: 2/Height: 1/Mines: 2/Board:/0*', '/', char(10)));
--! it states 2 mines, but its board has 1
SELECT * FROM ms_replay(replace('Width: 1/Height: 1/Mines: 0/Board:/0/0.1 lc 1 1', '/', char(10)));
--! this is a damaged RAWVF replay, at byte 37: the event has no position
SELECT * FROM ms_replay(replace('Width: 1/Height: 1/Mines: 0/Board:/0/0.1 lc (99999999999 1)', '/', char(10)));
--! the event has no position
SELECT * FROM ms_replay(replace('Width: 1/Height: 1/Mines: 0/Board:/0/9999999 lc (1 1)', '/', char(10)));
--! the time is out of range

-- test: EVF's modes, early flags and both buttons
CREATE TABLE mode(byte);
CREATE VIEW file AS SELECT CAST(x'0000010300011000' || byte || x'0000000000' || zeroblob(7) || x'40' ||
  x'0800000000180008' || x'0900000000080008' || x'0b00000000080008' || x'0a00000000080008' || x'ff' AS BLOB) AS data FROM mode;
INSERT INTO mode VALUES (x'00'), (x'01'), (x'0a');
SELECT is_standard, flags, chords, player, program, recorded_at FROM file, ms_replay(data);
--> 1|1|1|||
--> 0|1|1|||
--> 0|1|1|||
UPDATE mode SET byte = x'0b';
SELECT count(ms_detect(data)) FROM file;
--> 0
SELECT ms_import(data) FROM file;
--! this kind of replay is not read: mode 11 has other rules for its clicks

-- test: MVF's modes in each version
CREATE TABLE header(version, filler, counts);
INSERT INTO header VALUES ('5', 46, 13), ('6', 43, 3), ('7', 43, 3), ('8', 46, 13);
CREATE TABLE mode(byte);
INSERT INTO mode VALUES (x'00'), (x'01'), (x'02'), (x'03'), (x'04');
CREATE VIEW file AS SELECT version, byte, CAST(x'114d' || zeroblob(25) || version || zeroblob(filler) ||
  x'021d07e8173b3a' || x'01' || byte || zeroblob(counts) || x'00' || x'020100010201' || zeroblob(6) AS BLOB) AS data
FROM header, mode;
SELECT version, hex(byte) FROM file, ms_replay(data) WHERE is_standard ORDER BY version;
--> 5|01
--> 6|01
--> 7|01
SELECT count(*) FROM file, ms_replay(data) WHERE is_standard = 0;
--> 17

-- test: RMV's early flags
SELECT action, col, x FROM ms_replay_moves(CAST(
  x'2a726d76000100000000' || x'00000000' || x'0002000a00040004' || x'0000000d0000' ||
  x'0000' || x'00000000030100010100' || x'00010100' || x'00000003' || x'030000000000100040' || x'11000000' AS BLOB));
--> flag|1|1.5
--> open|0|0.25

-- test: bad binary replays
SELECT * FROM ms_replay('EEM');
--! 'EEM' is not the start of a replay in AVF, EVF, RMV, MVF or RAWVF
SELECT ms_import('EEM', 'mvf');
--! the file does not start as the format 'mvf' does
SELECT ms_import(x'2a726d760003');
--! this kind of replay is not read: version 3 of RMV is not known
SELECT * FROM ms_replay(x'2a726d760001ffffffff000000000000000000000000000000000000');
--! this is a damaged RMV replay, at byte 28: it is cut off
SELECT * FROM ms_replay(x'3400000000060101000201010101');
--! this is a damaged AVF replay, at byte 12: the mine at row 0, col 0 is given twice
SELECT * FROM ms_replay(x'340000000006010100010301');
--! this is a damaged AVF replay, at byte 10: the mine at row 2, col 0 is outside the board
SELECT * FROM ms_replay(CAST(x'34000000000601010000' || '..[3|]' || x'0200010000000000' AS BLOB));
--! this is a damaged AVF replay, at byte 16: 2 is not the code of an event
SELECT * FROM ms_replay(x'0000000100001000');
--! this is a damaged EVF replay, at byte 2: the board is empty
SELECT * FROM ms_replay(x'000001010000000000');
--! this is a damaged EVF replay, at byte 6: a cell is 0 pixels wide
SELECT * FROM ms_replay(CAST(x'0400000101000010' || zeroblob(35) || replace(printf('%.17000c', 'x'), 'x', CAST(x'ffffff' AS TEXT)) AS BLOB));
--! the time or the position has run out of range
SELECT ms_update(x'2a726d760003', 0, 0);
--! this looks like the format 'rmv' (use ms_import)
SELECT * FROM ms_replay(CAST(x'0000010100001000' || zeroblob(14) || x'0d' AS BLOB));
--! this is a damaged EVF replay, at byte 22: 13 is not the code of an event
SELECT * FROM ms_replay(CAST(x'0400000101000010' || zeroblob(35) || x'5400' AS BLOB));
--! this is a damaged EVF replay, at byte 43: 84 is not the code of an event
SELECT * FROM ms_replay(CAST(x'0400000101000010' || zeroblob(35) || x'5000' AS BLOB));
--! 80 is not the code of an event
SELECT * FROM ms_replay(CAST(x'0400000101000010' || zeroblob(35) ||
  replace(printf('%.40000c', 'x'), 'x', CAST(x'01017fff0101' AS TEXT)) AS BLOB));
--! the position has run out of range
SELECT * FROM ms_replay(CAST(x'0400000101000010' || zeroblob(35) ||
  replace(printf('%.40000c', 'x'), 'x', CAST(x'010101018001' AS TEXT)) AS BLOB));
--! the position has run out of range
SELECT * FROM ms_replay(CAST(x'2a726d76000100000000' || x'000000000002000800000004000000030000' ||
  x'0000' || x'0000000001010000' || x'00000003' || x'1c0000' AS BLOB));
--! this is a damaged RMV replay, at byte 42: 28 is not the code of an event
SELECT * FROM ms_replay(CAST(x'2a726d76000100000000' || x'000000000002000800000004000000000000' ||
  x'0000' || x'0000000001010000' || x'00000c03' AS BLOB));
--! this kind of replay is not read: mode 12 has other rules
SELECT * FROM ms_replay(x'fffe57');
--! save RAWVF as UTF-8

-- test: a game in which no cell opens keeps the file's clock
SELECT time_ms, event FROM ms_replay_events(replace('Board:/Width: 1/Height: 1/Mines: 0/Board:/0/2.5 rc (0 0)', '/', char(10)));
--> 2500|right_down
