// The native build, and statements on which every other build must agree with it.
import { execFileSync } from "node:child_process";

export function runNatively(sql) {
  const options = ["-bail", "-init", "/dev/null", "-cmd", `.load ${process.env.MS_EXTENSION}`];
  const run = { input: sql, encoding: "utf8", maxBuffer: 1 << 28 };
  return execFileSync("sqlite3", options, run).trimEnd();
}

/** SQL for a table n(i) of the numbers from 1. */
export function countTo(last) {
  return `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
}

const SPELLED = `CASE column1 WHEN 1 THEN b WHEN 2 THEN lower(b) WHEN 3 THEN ms_export(b, 'json')
  ELSE replace(b, char(10), char(13, 10)) END`;

// Hosts print doubles with different digits, so these are scaled to integers that keep every bit.
export const SAME_EVERYWHERE = {
  seeds: `${countTo(50)} SELECT ms_new(9, 9, 10, i * 184467440737095516, 4, 4) FROM n;`,
  "boards without guesses": `${countTo(8)} SELECT ms_new(16, 16, 40, i, 0, 0, column1)
    FROM n, (VALUES ('noguess'), ('easy'), ('medium'), ('hard'));`,
  guesses: `${countTo(150)} SELECT ms_autoplay(ms_update(ms_new(16, 30, 99, i, 0, 0, 'safe'), 0, 0)) FROM n;`,
  probabilities: `${countTo(20)} SELECT row, col, CAST(probability * 4611686018427387904 AS INTEGER)
    FROM n, ms_probabilities(ms_solve(ms_update(ms_new(16, 30, 99, i, 3, 3), 3, 3)));`,
  samples: `${countTo(50)} SELECT ms_sample(ms_solve(ms_update(ms_new(16, 30, 99, i, 3, 3), 3, 3)), 99, i) FROM n;`,
  "the worth of guesses": `${countTo(60)} SELECT rank, row, col, kind, CAST(next_safety * 4611686018427387904 AS INTEGER),
    CAST(win_chance * 4611686018427387904 AS INTEGER) FROM n, ms_guesses(ms_solve(ms_update(ms_new(9, 9, 18, i, 3, 3), 3, 3)));`,
  "shortest games": `${countTo(20)} SELECT action, row, col FROM n, ms_shortest_game(ms_new(16, 16, 40, i));`,
  reasons: `${countTo(20)} SELECT step, clues, needs, reason
    FROM n, ms_deductions(ms_update(ms_new(16, 30, 99, i, 3, 3), 3, 3));`,
  clicks: `${countTo(300)}, boards(b) AS (
      SELECT ms_new(1 + i % 23, 1 + i, (1 + i % 23) * i * (i % 7) / 30, i, 0, 0, 'safe') FROM n)
    SELECT ms_zini(b), ms_chord(ms_update(ms_flag(${SPELLED}, 0, 1), 0, 0), 0, 0)
    FROM boards CROSS JOIN (VALUES (1), (2), (3), (4));`,
  "every byte as a cell": `${countTo(300)} SELECT ms_valid(printf('%.*c%s%.70c', i % 64 + 1, 'E', char(i), 'E')) FROM n;`,
  "moves out of order": `${countTo(200)}
    SELECT ms_play(ms_new(20, 20, 30, 1), i * 37 % 211, iif(i % 3, 'flag', 'open'), i % 20, i * 7 % 19) FROM n;`,
};
