// The WebAssembly module in Node.js: the project's scripts, and the same results as the native build.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { load } from "../../src/package/node/wasm.mjs";
import { test } from "./cases.mjs";
import { openHost, runInWasm } from "./hosts.mjs";
import { runNatively, SAME_EVERYWHERE } from "./native.mjs";
import { checkStatement, scriptCases } from "./scripts.mjs";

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
  for (const [title, sql] of Object.entries(SAME_EVERYWHERE)) {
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

await test("the module is at most 130 kB gzipped", () => {
  const script = readFileSync(new URL("../../src/package/node/wasm-binary.mjs", import.meta.url));
  assert.ok(gzipSync(script, { level: 9 }).length <= 130000);
});
