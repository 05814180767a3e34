// The WebAssembly module in Node.js: the project's scripts, and the same results as the native build.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { load } from "../../src/package/node/wasm.mjs";
import { test } from "./cases.mjs";
import { countTo, openHost, runInWasm, runNatively } from "./hosts.mjs";
import { checkStatement, scriptCases } from "./scripts.mjs";

const SPELLED = `CASE column1 WHEN 1 THEN b WHEN 2 THEN lower(b) WHEN 3 THEN ms_export(b, 'json')
  ELSE replace(b, char(10), char(13, 10)) END`;

// Hosts print doubles with different digits, so these are scaled to integers that keep every bit.
const SAME_AS_NATIVE = {
  seeds: `${countTo(50)} SELECT ms_new(9, 9, 10, i * 184467440737095516, 4, 4) FROM n;`,
  "boards without guesses": `${countTo(8)} SELECT ms_new(16, 16, 40, i, 0, 0, column1)
    FROM n, (VALUES ('noguess'), ('easy'), ('medium'), ('hard'));`,
  guesses: `${countTo(150)} SELECT ms_autoplay(ms_update(ms_new(16, 30, 99, i, 0, 0, 'safe'), 0, 0)) FROM n;`,
  probabilities: `${countTo(20)} SELECT row, col, CAST(probability * 4611686018427387904 AS INTEGER)
    FROM n, ms_probabilities(ms_solve(ms_update(ms_new(16, 30, 99, i, 3, 3), 3, 3)));`,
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

for (const name of ["oldest-host", "@sqlite.org/sqlite-wasm"]) {
  const sqlite3 = await openHost(name);
  const inNewDatabase = (title, run) =>
    test(`${sqlite3.version.libVersion}: ${title}`, async () => {
      const db = new sqlite3.oo1.DB();
      await run(db);
      db.close();
    });

  for (const { name: title, statements } of scriptCases()) {
    await inNewDatabase(title, (db) => {
      for (const statement of statements) checkStatement(statement, runInWasm(sqlite3, db, statement.sql));
    });
  }
  for (const [title, sql] of Object.entries(SAME_AS_NATIVE)) {
    await inNewDatabase(`${title} as in the native build`, (db) => {
      const { output, error } = runInWasm(sqlite3, db, sql);
      assert.equal(error, undefined);
      assert.ok(output.length > 100 && output === runNatively(sql));
    });
  }
  await inNewDatabase("loading again takes nothing more", async (db) => {
    const functions = sqlite3.wasm.functionTable().length;
    await Promise.all([load(sqlite3), load(sqlite3)]);
    assert.equal(sqlite3.wasm.functionTable().length, functions);
    assert.equal(db.selectValue("SELECT ms_update('EEM', 0, 0)"), "B1M");
  });
  await inNewDatabase("a board that makes the memory grow", (db) => {
    assert.equal(db.selectValue("SELECT ms_status(ms_update(ms_new(6000, 6000, 0, 1), 0, 0))"), "won");
  });
}

await test("load says what it takes", () => assert.rejects(load(undefined), /await sqlite3InitModule/));

await test("the module is at most 100 kB gzipped", () => {
  const script = readFileSync(new URL("../../src/package/node/wasm-binary.mjs", import.meta.url));
  assert.ok(gzipSync(script, { level: 9 }).length <= 100000);
});
