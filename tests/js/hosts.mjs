// Running SQL in the WebAssembly host, with output as the shell prints it.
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
