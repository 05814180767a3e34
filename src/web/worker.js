// SQLite with the extension, away from the page's thread. A message either gives it a database, or
// has some SQL to run.
import startSqlite from "@sqlite.org/sqlite-wasm";
import sqliteBinary from "@sqlite.org/sqlite-wasm/sqlite3.wasm";

import { load } from "../package/node/wasm.mjs";
import { fill, takeChanges, watchWrites } from "./blocks.js";
import { SET_UP } from "./statements.js";

/** @typedef {import("./types").Request} Request */
/** @typedef {import("./types").Reply} Reply */
/** @typedef {import("./types").Table} Table */
/** @typedef {import("@sqlite.org/sqlite-wasm").Database} Database */
/** @typedef {import("@sqlite.org/sqlite-wasm").Sqlite3Static} Sqlite */

const MOST_ROWS = 20000;
const MOST_PREPARED = 100;

/** @type {Sqlite} */
let sqlite3;
/** @type {Database} */
let db;
/** Compiling a move with its triggers takes longer than running it. @type {Map<string, import("@sqlite.org/sqlite-wasm").PreparedStatement>} */
const prepared = new Map();

/** @returns {Promise<void>} */
async function start() {
  // The page keeps the database itself, since a page opened from disk has no OPFS.
  const vfs = { opfs: true, "opfs-vfs": true, "opfs-wl": true, "opfs-sahpool": true, kvvfs: true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs } } });
  const module = await WebAssembly.compile(sqliteBinary);
  /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
  const instantiateWasm = (imports, done) => {
    WebAssembly.instantiate(module, imports).then((instance) => done(instance, module));
  };
  sqlite3 = await /** @type {(options: object) => Promise<Sqlite>} */ (startSqlite)({ instantiateWasm });
  await load(sqlite3);
}

/** @type {() => void} */
function forgetPrepared() {
  for (const statement of prepared.values()) statement.finalize();
  prepared.clear();
}

/** @type {(blocks: Uint8Array[]) => void} */
function open(blocks) {
  forgetPrepared();
  db?.close();
  db = new sqlite3.oo1.DB();
  fill(sqlite3, db, "main", blocks);
  watchWrites(sqlite3, db);
}

/** Attaches a file of games as `loaded`, brought up to date. @type {(file: Uint8Array) => void} */
function attach(file) {
  const other = new sqlite3.oo1.DB();
  try {
    // A database in memory cannot be in WAL mode, which these two bytes would ask for.
    fill(sqlite3, other, "main", [file.slice().fill(1, 18, 20)]);
    other.exec(SET_UP);
    db.exec("ATTACH ':memory:' AS loaded");
    fill(sqlite3, db, "loaded", [sqlite3.capi.sqlite3_js_db_export(other)]);
  } finally {
    other.close();
  }
}

/** @type {(sql: string) => string[]} */
function splitStatements(sql) {
  const statements = [""];
  for (const piece of sql.split(/(?<=;)/)) {
    statements[statements.length - 1] += piece;
    if (sqlite3.capi.sqlite3_complete(statements[statements.length - 1])) statements.push("");
  }
  return statements.filter((text) => /[^\s;]/.test(text.replace(/--.*|\/\*[^]*?(\*\/|$)/g, "")));
}

/** @type {(sql: string, values: Request["values"]) => Table} */
function runStatement(sql, values) {
  const statement = prepared.get(sql) ?? db.prepare(sql);
  prepared.set(sql, statement);
  try {
    for (const [name, value] of Object.entries(values)) {
      const index = statement.getParamIndex(`$${name}`);
      if (index) statement.bind(index, value);
    }
    /** @type {Table} */
    const table = { columns: [], rows: [], isCut: false, changes: 0 };
    const changesBefore = db.changes(true);
    while (!table.isCut && statement.step()) {
      table.isCut = table.rows.length === MOST_ROWS;
      if (!table.isCut) table.rows.push(/** @type {Table["rows"][0]} */ (statement.get([])));
    }
    if (statement.columnCount) table.columns = statement.getColumnNames();
    // After a statement that changes no rows, such as CREATE, SQLite still has the count of the one before.
    if (db.changes(true) !== changesBefore) table.changes = Number(db.changes());
    statement.reset(true);
    return table;
  } catch (error) {
    forgetPrepared();
    throw error;
  }
}

/** @type {(request: Request) => Reply} */
function answer({ sql, values, file }) {
  /** @type {Reply} */
  const reply = { table: { columns: [], rows: [], isCut: false, changes: 0 } };
  try {
    if (file) attach(file);
    for (const statement of splitStatements(sql)) {
      const table = runStatement(statement, values);
      const changes = reply.table.changes + table.changes;
      reply.table = { ...(table.columns.length > 0 ? table : reply.table), changes };
    }
  } catch (error) {
    reply.error = /** @type {Error} */ (error).message.replace(/^\w+: sqlite3 result code \d+: /, "");
  }
  // A transaction that stayed open would swallow the moves that follow.
  if (!sqlite3.capi.sqlite3_get_autocommit(db)) {
    db.exec("ROLLBACK");
    reply.error ??= "The transaction was still open, and has been rolled back.";
  }
  if (file && db.dbName(2)) db.exec("DETACH loaded");
  // A PRAGMA does its work when it is compiled.
  if (prepared.size > MOST_PREPARED || /pragma/i.test(sql)) forgetPrepared();
  reply.changes = takeChanges(sqlite3, db);
  return reply;
}

const started = start();

onmessage = async (/** @type {MessageEvent<Request | { blocks: Uint8Array[] }>} */ { data }) => {
  try {
    await started;
    if ("sql" in data) return postMessage(answer(data));
    open(data.blocks);
  } catch (error) {
    if ("sql" in data) postMessage({ error: `SQLite failed: ${/** @type {Error} */ (error).message}` });
  }
};
