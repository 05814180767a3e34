-- Grades a model's moves. No answer makes it fail, since CASE asks the solver only about those that are
-- on the board. The positions are yours: each must be one that ms_probabilities can count.

CREATE TABLE answers(view TEXT, mines INTEGER, action TEXT, row INTEGER, col INTEGER);
INSERT INTO answers VALUES
  ('?1??', 1, 'open', 0, 3), ('?1??', 1, 'Open' || char(10), '0', '0'), ('?1?', 1, 'open', 0, 0), ('1??', 1, 'open', 0, 1),
  ('1??', 1, 'flag', 0, 1), ('1??', 1, 'flag', 0, 2), ('?1?', 1, 'flag', 0, 0), ('1F?', 1, 'flag', 0, 1),
  ('1??', 1, 'chord', 0, 0), ('1??', 1, 'flag', 0, 0), ('1?', 1, 'flag', 0, 1),
  ('1??', 1, 'open', 0, 3), ('1??', 1, 'open', 'A', 0.5), ('1??', 1, 'dig', 0, 2), ('1??', 1, NULL, NULL, NULL);

CREATE VIEW grades AS
SELECT id, CASE
  WHEN ifnull(action, '') NOT IN ('open', 'flag', 'chord') THEN 'an unknown action'
  WHEN cell ISNULL THEN 'off the board'
  WHEN action <> 'flag' THEN ifnull((SELECT verdict FROM ms_review(view, a.action, a.row, a.col, a.mines)), 'no effect')
  WHEN cell NOT IN ('?', 'F') OR NOT EXISTS (SELECT * FROM ms_hint(view, a.mines)) THEN 'no effect'
  WHEN cell = 'F' THEN 'a flag lifted'
  ELSE (SELECT CASE probability WHEN 1 THEN 'a certain flag' WHEN 0 THEN 'a wrong flag' ELSE 'a guessed flag' END
    FROM ms_probabilities(view, a.mines) p WHERE p.row = a.row AND p.col = a.col)
END AS grade
FROM (
  SELECT rowid AS id, view, mines, lower(trim(action, char(9, 10, 13, 32))) AS action, row, col,
    (SELECT cell FROM ms_cells(ms_view(view)) c WHERE c.row = answers.row AND c.col = answers.col) AS cell
  FROM answers) a;

SELECT * FROM grades ORDER BY id;
--> 1|safe
--> 2|needless
--> 3|guess
--> 4|blunder
--> 5|a certain flag
--> 6|a wrong flag
--> 7|a guessed flag
--> 8|a flag lifted
--> 9|no effect
--> 10|no effect
--> 11|no effect
--> 12|off the board
--> 13|off the board
--> 14|an unknown action
--> 15|an unknown action
