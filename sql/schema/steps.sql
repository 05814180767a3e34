-- A row for each position of each game, and for some that are still to come. With it ms_game_history
-- is a view of one table, as views.sql explains. This file also runs when a schema is renewed.

CREATE TABLE IF NOT EXISTS main.ms_steps(game_id INTEGER, seq INTEGER, PRIMARY KEY (game_id, seq)) WITHOUT ROWID;

INSERT OR IGNORE INTO main.ms_steps SELECT k.game_id, k.seq + n
FROM main.ms_checkpoints k CROSS JOIN main.ms_current c ON c.id = k.game_id CROSS JOIN main.ms_numbers ON n < c.period;

-- A checkpoint brings the rows as far as the next, so that an ordinary move writes nothing here.
CREATE TRIGGER main.ms_checkpoints_steps AFTER INSERT ON ms_checkpoints BEGIN
  INSERT INTO ms_steps SELECT NEW.game_id, NEW.seq + n FROM ms_numbers
  WHERE n < (SELECT period FROM ms_current WHERE id = NEW.game_id)
    AND NOT EXISTS (SELECT * FROM ms_steps WHERE game_id = NEW.game_id AND seq = NEW.seq + n);
END;
