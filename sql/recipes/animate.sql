-- Animate a flood: a frame for each depth, with the cells to draw in it.

SELECT depth AS frame, group_concat(row || ',' || col || '=' || cell, ' ') AS cells
FROM ms_revealed('EEEE/EEEE/EEEM', 0, 0)
GROUP BY depth;
--> 0|0,0=B
--> 1|0,1=B 1,1=B 1,0=B
--> 2|0,2=B 1,2=1 2,2=1 2,1=B 2,0=B
--> 3|0,3=B 1,3=1
