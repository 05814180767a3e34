-- The end of an upgrade, which needs the views. The triggers come after it, so none sees these writes.

UPDATE main.ms_current SET board = (SELECT board FROM main.ms_positions WHERE game_id = id AND seq = ms_current.seq)
WHERE board ISNULL;

-- Format 1 had no results.
INSERT INTO main.ms_results(game_id, outcome, height, width, mines, finished_at, duration_ms, moves, bbbv, bbbv_solved)
SELECT id, outcome, height, width, mines, changed_at, duration_ms, seq, bbbv, bbbv_solved FROM main.ms_outcomes
WHERE id IN (SELECT id FROM main.ms_current EXCEPT SELECT game_id FROM main.ms_results);
