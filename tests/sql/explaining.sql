-- test: without a total, only what holds for every total is certain
SELECT count(*) FROM ms_deductions('?1?1???');
--> 0
SELECT count(*) FROM ms_deductions('?1?1???', NULL);
--> 0
SELECT group_concat(is_mine, '') FROM (SELECT * FROM ms_deductions('?1?1???', 1) ORDER BY col);
--> 01000
SELECT DISTINCT arg_mines FROM ms_deductions('1??');
--> -1

-- test: a contradictory position is an error
SELECT count(*) FROM ms_deductions('?3?');
--! ms_deductions: no layout fits: the 3 at row 0, col 1 cannot be met, given the cells around it
SELECT count(*) FROM ms_deductions('?1?1???', 5);
--! ms_deductions: no layout fits

-- test: the reasons of one number
SELECT DISTINCT reason FROM ms_deductions('B??', NULL) WHERE step = 1;
--> The blank at 0,0 touches no mines, so its hidden neighbour is safe.
SELECT DISTINCT reason FROM ms_deductions('1??', NULL) WHERE step = 1;
--> The 1 at 0,0 has only one hidden neighbour, so that is a mine.
SELECT DISTINCT reason FROM ms_deductions('?2?', NULL) WHERE step = 1;
--> The 2 at 0,1 has only two hidden neighbours, so both are mines.
SELECT DISTINCT reason FROM ms_deductions('BBBB/1232/????/????', NULL) WHERE step = 1;
--> The 3 at 1,2 has only three hidden neighbours, so all three are mines.
SELECT DISTINCT reason FROM ms_deductions('X1?', NULL) WHERE step = 1;
--> The 1 at 0,1 already touches one mine, at 0,0, so its other hidden neighbour is safe.
SELECT DISTINCT reason FROM ms_deductions('X2?', NULL) WHERE step = 1;
--> The 2 at 0,1 has only two hidden or exploded neighbours, so both are mines.
SELECT DISTINCT reason FROM ms_deductions('????/1211', NULL) WHERE step = 3;
--> The 1 at 1,0 has only one hidden neighbour that is not known to be safe, so that is a mine.

-- test: the reasons of two numbers
SELECT DISTINCT reason FROM ms_deductions('BB1?/111?/????/????', NULL) WHERE step = 1;
--> The 1 at 0,2 needs one mine, and wherever it is, the 1 at 1,2 touches it too and needs no more, so 2,1; 2,2 and 2,3 are safe.
SELECT DISTINCT reason FROM ms_deductions('????/1211', NULL) WHERE step = 1;
--> The 2 at 1,1 needs two mines, but the cells it shares with the 1 at 1,0 can hold only one, so 0,2 is a mine.
SELECT DISTINCT reason FROM ms_deductions('B1??/24??/????/????', 4) WHERE step = 2;
--> The 4 at 1,1 needs two more mines, but the cells it shares with the 1 at 0,1 can hold only one, so 2,2 is a mine.
SELECT DISTINCT reason FROM ms_deductions('B1???/B13??/112??/??23?/?X???', 7) WHERE step = 2;
--> The 2 at 2,2 needs two mines, but the cells it shares with the 2 at 3,2 can hold only one more, so 1,3 is a mine. The shared cells then satisfy the 2 at 3,2, so 4,2 and 4,3 are safe.

-- test: the reasons of the total
SELECT DISTINCT reason FROM ms_deductions('X??', 1) WHERE step = 1;
--> Every mine has been found (1 in all), so the remaining cells are safe.
SELECT DISTINCT reason FROM ms_deductions('???', 3) WHERE step = 1;
--> The board has 3 mines, and only 3 cells are not known to be safe, so each is a mine.
SELECT DISTINCT reason FROM ms_deductions('?1???', 1) WHERE step = 1;
--> There is 1 mine left to find, and the 1 at 0,1 needs it, so the remaining cells away from it are safe.
SELECT DISTINCT reason FROM ms_deductions('?1???', 3) WHERE step = 1;
--> There are 3 mines left to find, and the 1 at 0,1 takes only one. The rest must fill the 2 remaining cells away from it.

-- test: the reasons of many clues
SELECT DISTINCT reason FROM ms_deductions('B1??/12??/????/????', 4) WHERE step = 1;
--> If 2,2 were a mine, the 2 at 1,1, the 1 at 0,1 and the 1 at 1,0 could not all be right, so it is safe.
SELECT DISTINCT reason FROM ms_deductions('B1??/13??/????/????', 4) WHERE step = 1;
--> If 2,2 were safe, the 3 at 1,1, the 1 at 0,1 and the 1 at 1,0 could not all be right, so it is a mine.
SELECT DISTINCT reason FROM ms_deductions('BB1?/BB2?/113?/????', 4) WHERE step = 3;
--> If 3,3 were safe, the 1 at 0,2, the 1 at 2,0 and the total of 4 mines could not all be right, so it is a mine.
SELECT row, col, reason FROM ms_deductions('BB12?1/112??1/1?3321/24?3?1/X?????/??3?2?', 9) WHERE step = 6;
--> 0|4|If 0,4 were a mine, the 2 at 0,3, the 3 at 2,3, the 3 at 3,3, other numbers (2 of them) and the total of 9 mines could not all be right, so it is safe.
--> 1|4|If 1,4 were safe, the 2 at 0,3, the 3 at 2,3, the 3 at 3,3, other numbers (2 of them) and the total of 9 mines could not all be right, so it is a mine.
--> 3|4|If 3,4 were a mine, the 2 at 0,3, the 3 at 2,3, the 3 at 3,3, other numbers (2 of them) and the total of 9 mines could not all be right, so it is safe.

-- test: a flag, a move that opens nothing and a finished game have no review
SELECT count(*) FROM ms_review('?1?', 'flag', 0, 0, 1);
--> 0
SELECT count(*) FROM ms_review('F1?', 'open', 0, 0, 1);
--> 0
SELECT count(*) FROM ms_review('?1?', 'chord', 0, 1, 1);
--> 0
SELECT count(*) FROM ms_review('1?', 'open', 0, 1, 1);
--> 0
SELECT count(*) FROM ms_review('X1?', 'open', 0, 2, 1);
--> 0

-- test: a review refuses what it cannot judge
SELECT * FROM ms_review('?1?', 'open', 0, 0);
--! ms_review: a view needs the total of mines as its last argument
SELECT * FROM ms_review('?1?', 'dig', 0, 0, 1);
--! ms_review: action must be 'open', 'flag' or 'chord', not 'dig'
SELECT * FROM ms_review('?1?', 'open', 0, 5, 1);
--! ms_review: col 5 is outside the board (columns are 0 to 2)
SELECT * FROM ms_review('?3?', 'open', 0, 0, 1);
--! ms_review: no layout fits: the 3 at row 0, col 1 cannot be met, given the cells around it

-- test: a difficulty that no board has is an error
SELECT ms_new(3, 3, 1, 1, 0, 0, 'hard');
--! ms_new: found no hard board (try another number of mines, size or first click)
SELECT ms_new(1, 5, 1, 1, 0, 0, 'medium');
--! ms_new: found no medium board (try another number of mines, size or first click)
SELECT ms_new(2, 3, 1, 1, 0, 0, 'easy');
--! ms_new: found no easy board (try another number of mines, size or first click)
