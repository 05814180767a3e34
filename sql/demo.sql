-- What "make demo" shows. Run it in the sqlite3 shell with the extension loaded.

CREATE TEMP TABLE game AS SELECT
'EEEEE
EEMEE
EEEEE
EEEEE' AS board;

.print 'A board. E is a hidden safe cell and M a hidden mine.'
.print
SELECT board FROM game;

.print
.print 'ms_update(board, 3, 0) clicks the bottom left corner. B is blank.'
.print
SELECT ms_update(board, 3, 0) FROM game;

.print
.print 'ms_revealed(board, 3, 0) lists the same cells, here ripple by ripple.'
.print
SELECT 'depth ' || depth || ':  ' || group_concat(row || ',' || col || '=' || cell, '  ')
FROM game, ms_revealed(board, 3, 0) GROUP BY depth;

.print
.print 'A second click, on the mine at 1, 2.'
.print
SELECT ms_update(ms_update(board, 3, 0), 1, 2) FROM game;

.print
.print 'A board keeps its spelling.'
.print
SELECT ms_update('[["E","E","E"],["E","E","M"]]', 0, 0);
