-- A board to a table with a row for each cell, and back.

CREATE TABLE cells AS SELECT row, col, cell FROM ms_cells('EEE/EEM');
UPDATE cells SET cell = 'M' WHERE row = 0 AND col = 0;

SELECT ms_import(group_concat(cell || CASE col WHEN last THEN '/' ELSE '' END, ''))
FROM (SELECT col, cell, (SELECT max(col) FROM cells) AS last FROM cells ORDER BY row, col);
--> MEE
--> EEM
