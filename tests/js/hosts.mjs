// Running SQL in the WebAssembly host and in the native shell, with output as the shell prints it.
import { execFileSync } from "node:child_process";

import { load } from "../../src/package/node/wasm.mjs";

export async function openHost(name) {
  const { default: start } = await import(name);
  const sqlite3 = await start();
  await load(sqlite3);
  return sqlite3;
}

export function runInWasm(sqlite3, db, sql) {
  const rows = [];
  const keepRow = (values) => {
    rows.push(values.map((value) => value ?? "").join("|"));
    return 0;
  };
  const code = sqlite3.capi.sqlite3_exec(db, sql, keepRow, 0, 0);
  return { output: rows.join("\n"), error: code ? sqlite3.capi.sqlite3_errmsg(db) : undefined };
}

export function runNatively(sql) {
  const options = ["-bail", "-init", "/dev/null", "-cmd", `.load ${process.env.MS_EXTENSION}`];
  const run = { input: sql, encoding: "utf8", maxBuffer: 1 << 28 };
  return execFileSync("sqlite3", options, run).trimEnd();
}

/** SQL for a table n(i) of the numbers from 1. */
export function countTo(last) {
  return `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
}
