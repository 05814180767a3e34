-- test: a finished game is returned as it is, but the cell must be on it
SELECT ms_move('xe', 'open', 0, 1), ms_move('1M', 'flag', 0, 1), ms_move('1M', 'open', 0, 1, 'lucky'), ms_move('XE', 'OPEN', 0, 1);
--> xe|1M|1M|XE
SELECT ms_move('1F1W', 'chord', 0, 0), ms_move('MW', 'open', 0, 0);
--> 1F1W|XW
SELECT ms_move('1M', 'open', 0, 2);
--! ms_move: col 2 is outside the board

-- test: wrong words are named
SELECT ms_move('EM', 'dig', 0, 0);
--! action must be 'open', 'flag' or 'chord', not 'dig'
SELECT ms_move('EM', 'open', 0, 0, 'nice');
--! rules must be 'classic', 'kind', 'fair', 'strict' or 'lucky', not 'nice'
SELECT ms_move('1?', 'open', 0, 0, 'kind');
--! a whole board is needed

-- test: only the classic rules do without the solver
SELECT ms_move('2ME', 'open', 0, 2), length(ms_move(ms_new(300, 300, 9, 1), 'flag', 0, 0));
--> 2M1|90299
SELECT ms_move('2ME', 'open', 0, 2, 'kind');
--! the '2' at row 0, col 0 disagrees
SELECT ms_move(ms_new(300, 300, 9, 1), 'flag', 0, 0, 'kind');
--! 65,536 cells

-- test: the first click is safe, however full the board
SELECT ms_move('MMME', 'open', 0, 0, 'strict'), ms_move('MFE', 'open', 0, 0, 'fair');
--> 1MMM|1FM
