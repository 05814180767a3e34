-- A week of daily puzzles that get harder. A seed gives the same one in every release.
-- The seeds are random, since a player could work out a board whose seed is its date.

CREATE TABLE week AS
SELECT column1 AS day, ms_update(ms_new(16, 16, column2, random(), 8, 8, column3), 8, 8) AS board
FROM (VALUES
  ('2027-01-04', 30, 'easy'), ('2027-01-05', 40, 'easy'), ('2027-01-06', 40, 'medium'),
  ('2027-01-07', 50, 'medium'), ('2027-01-08', 40, 'hard'), ('2027-01-09', 50, 'hard'),
  ('2027-01-10', 60, 'hard'));

SELECT group_concat(ms_difficulty(board), ' ') FROM week;
--> easy easy medium medium hard hard hard
