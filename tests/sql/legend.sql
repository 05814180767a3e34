-- test: any symbols, in any shape
CREATE VIEW grids(data, legend) AS VALUES
  ('[[0,1,-1],[0,1,-1]]', '-1=?'), ('[[ 0  1 -1]' || char(10) || ' [ 0  1 -1]]', '-1=?'),
  ('array([[0., 1., -1.], [0., 1., -1.]])', '0.=B 1.=1 -1.=?'), ('01-1/01-1', '-1=?'),
  ('open,1,shut/open,1,shut', 'open=B shut=?'), ('0 1 10/0 1 10', '  10=?  11=F '),
  (',1,?/,1,?', '=B ?=?'), ('01 /01 ', '=?'), ('.1=/.1=', '.=b ==?'), ('+1:/+1:', '+=B :=?'),
  ('0 1 N/A' || char(10) || '0 1 N/A', 'N/A=?'), ('a b c/a b c', 'a=B b=1 c=?'), ('1 2 0/1 2 0', '1=B 2=1 0=?'),
  (char(9725, 49, 10067, 65039, 47, 9725, 49, 10067), char(9725) || '=B ' || char(10067, 65039) || '=?'),
  ('0 1 2/0 1 2', '0=B 2=?'), ('[["", "1", null], ["", "1", null]]', '=B null=?');
SELECT data, replace(ms_import(data, 'grid', legend), char(10), '/') AS cells FROM grids WHERE cells <> 'B1?/B1?';
SELECT count(*) FROM grids, ms_boards(data, 'grid', legend) WHERE format = 'grid' AND mines ISNULL;
--> 16

-- test: mines and numbers alone are a solved grid, and with E a board
SELECT ms_export(ms_import('0 1 x/0 1 1', 'grid', 'x=M'), 'json'), ms_import('. 1 x', 'grid', 'x=M .=E');
--> [["E","E","M"],["E","E","E"]]|E1M
SELECT ms_import('0 2 x/0 1 1', 'grid', 'x=M');
--! the 2 at row 0, col 1 disagrees
SELECT ms_import('Case #1:' || char(10) || 'c.*', 'grid', 'c=E .=E *=M');
--> EEM

-- test: with the empty symbol, spaces at a side are cells
SELECT ms_import('  1#', 'grid', '=B #=?'), ms_import('#1  ', 'grid', '=B #=?'), ms_import('# 1    ', 'grid', '=B #=?');
--> BB1?|?1BB|?1BB
SELECT ms_import('-1  1    ', 'grid', '=B -1=?');
--! '-1' is too long where spaces may be cells

-- test: a symbol that the legend lacks
SELECT ms_import('[[0,1,-1],[0,1,-2]]', 'grid', '-1=?');
--! line 1, column 16: the legend lacks some symbols; the symbols are '-2' (say what each means in a legend of pairs symbol=cell
SELECT ms_import('x,,1', 'grid', 'x=?');
--! the symbols are ''
SELECT ms_import('X 1', 'grid', 'x=?');
--! the symbols are 'X'
SELECT ms_import('0 1 2', 'grid');
--! disagrees
SELECT ms_import('true 1', 'grid');
--! the format has other symbols

-- test: bad legends
SELECT ms_import('0 1', 'grid', '-1');
--! '-1' in the legend is no pair symbol=cell
SELECT ms_import('0 1', 'grid', 'x=9');
--! 'x=9' in the legend is no pair
SELECT ms_import('0 1', 'grid', 'x=M x=E');
--! 'x=E' in the legend gives its symbol a second cell
SELECT ms_import('x o', 'grid', 'x=M o=?');
--! a view has no E, M or W
SELECT ms_import('0 1', 'grid', x'ff3d4d');
--! the legend is not text
SELECT ms_import('0 1', 'grid', hex(zeroblob(40)) || '=M');
--! too long
WITH RECURSIVE n(i) AS (SELECT 10 UNION ALL SELECT i + 2 FROM n LIMIT 200) SELECT ms_import(group_concat(i), 'grid', '') FROM n;
--! one symbol too many
SELECT * FROM ms_boards('0 1', 'position', 'x=M');
--! a legend is only for the format 'grid'

-- test: empty cells are not lost to rulers, lists or brackets
CREATE VIEW grids(data, legend) AS VALUES
  ('|0|0|0|/|1|1|1|/| | |1|/| | | |', '=?'), ('+---+---+/|   | 1 |/+---+---+/|   |   |/+---+---+/| 1 | 1 |/+---+---+', '=?'),
  ('0,0,0/1,1,1/,,1', '=?'), (';;/;;1/;1;1', '=?'), ('[[#, 1,  ], [#, 1,  ]]', '#=? =B'), ('#,#,#/1,1,1/ , , ', '#=? =B'),
  ('|   |   |/|---|---|/| . | * |/| . | . |', '*=M .=E'), ('Mines left: 10/  A B C/1 - 1 #/2 - 1 #', '-=B #=?');
SELECT replace(ms_import(lines), char(10), '/'), ms_import(lines) = ms_import(lines, 'grid', legend)
FROM (SELECT replace(data, '/', char(10)) AS lines, legend FROM grids);
--> BBB/111/??1/???|1
--> ?1/??/11|1
--> BBB/111/??1|1
--> ???/??1/?11|1
--> ?1B/?1B|1
--> ???/111/BBB|1
--> EM/EE|1
--> B1?/B1?|1
SELECT ms_import('[[-, -], [1, 1], [, ]]', 'grid', '-=B =?');
--> BB
--> 11
--> ??

-- test: a legend's symbols are not taken for fences, frames or comments
SELECT replace(ms_import(replace('~~~/111/000/111/~~~', '/', char(10)), 'grid', '~=?'), char(10), '/');
--> ???/111/BBB/111/???
SELECT replace(ms_import('|+10|/|+10|', 'grid', '+=?'), char(10), '/');
--> ?1B/?1B
SELECT ms_import('#VALUE!,1,-1' || char(10) || '1,2,-1', 'grid', '-1=?');
--! could be a caption or a row

-- test: dashes are cells if the legend says so, unless they touch like a rule
SELECT replace(ms_import(replace('| - | - | - |/| 1 | 1 | - |/| o | 1 | - |', '/', char(10)), 'grid', '-=? o=B'), char(10), '/');
--> ???/11?/B1?
SELECT replace(ms_import(replace('|--|--|--|/|1 |1 |--|/|0 |1 |--|', '/', char(10)), 'grid', '--=?'), char(10), '/');
--> ???/11?/B1?
SELECT replace(ms_import(replace('--|--|--/1 |1 |#/. |1 |#', '/', char(10)), 'grid', '.=B #=? -=?'), char(10), '/');
--> 11?/B1?
SELECT replace(ms_import(replace('| . | 1 | # |/| - | - |/| . | 1 | # |', '/', char(10))), char(10), '/');
--! the board is ragged

-- test: labels on the right are refused
SELECT ms_import(replace('. 1 # | 0/. 1 # | 1/. 1 1 | 2/. . . | 3', '/', char(10)));
--! split unlike
SELECT ms_import(replace('. 1 # 1/. 1 # 2/. 1 1 3', '/', char(10)), 'grid', '.=B #=?');
--! counts like a ruler

-- test: a title over words, and lists whose rows wrap
SELECT replace(ms_import(replace('Saturday/no 1 yes/no 1 yes', '/', char(10)), 'grid', 'no=B yes=?'), char(10), '/');
--> B1?/B1?
SELECT replace(ms_import(replace('[[0, 1, -1,/ -1],/ [0, 1, -1,/ -1]]', '/', char(10)), 'grid', '-1=?'), char(10), '/');
--> B1??/B1??
SELECT ms_import('   ', 'position');
--! the board is empty

-- test: a legend's symbol may look like a size or a label, or like a word
SELECT ms_import('1 10/10 1 0 0 0 0 0 0 0 0', 'grid', '10=?');
--> ?1BBBBBBBB
SELECT ms_import('1,2,3,4,5,6,7,8,9,10/0,0,0,0,0,0,0,0,1,10', 'grid', '10=?');
--> BBBBBBBB1?
SELECT ms_import('flagflag1/2-11', 'grid', '-1=? flag=F');
--> FF1
--> 2?1
SELECT ms_import('mine safe' || char(10) || 'safe flag', 'grid', 'mine=M safe=E');
--! could be a caption or a row
SELECT ms_import('1|2|3|/no|no|yes|', 'grid', 'no=E yes=M');
--> EEM
SELECT ms_import(replace(' |1|2/-|-|-/1|0|1', '/', char(10)), 'grid', '0=E 1=M');
--> EM
