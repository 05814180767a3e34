-- Every move in a folder that took a risk while a safe cell was known, and how it went.
-- It needs a table replays(name, data), such as ../examples/replays.sql makes.

SELECT name, seq, m.row, m.col, verdict, round(risk, 2), ms_status(new_board)
FROM replays CROSS JOIN ms_replay_moves(data) m CROSS JOIN ms_review(old_board, m.action, m.row, m.col)
WHERE verdict IN ('needless', 'blunder') ORDER BY name, seq;
--> second|3|2|0|blunder|1.0|lost
