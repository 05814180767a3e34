-- test: moves are played in the order of seq, on the first row's board and in its spelling
CREATE TABLE moves(board, seq, action, row, col);
INSERT INTO moves VALUES ('not read', 30, 'chord', 0, 0), ('e,e/m,e', 10, 'open', 0, 0), (NULL, 20, 'flag', 1, 0);
SELECT ms_play(board, seq, action, row, col) FROM moves;
--> 1,1/f,1
SELECT ms_play(board, seq, action, row, col) ISNULL FROM moves WHERE 0;
--> 1
SELECT ms_play('EM', seq, action, row, col) FROM (SELECT 1) LEFT JOIN moves ON 0;
--> EM
SELECT ms_play('EE/ME', seq, action, row, col) OVER (ORDER BY seq) FROM moves;
--> 1E/ME
--> 1E/FE
--> 11/F1
SELECT ms_play('EE/ME', seq, action, row, col) OVER (ORDER BY seq DESC) FROM moves;
--> EE/ME
--> EE/FE
--> 11/F1
SELECT ms_play('EE/ME', seq, action, row, col) OVER (ORDER BY seq ROWS 1 PRECEDING) FROM moves;
--! frame
SELECT ms_play('EE/ME', 1, action, row, col) FROM moves;
--! twice
SELECT ms_play('EM', 1, 'dig', 0, 0);
--! action
SELECT ms_play('EM', 1, 'open', 0, 2);
--! outside the board
