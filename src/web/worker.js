// SQLite with the extension, away from the page's thread. A message either gives it a database, or
// has some SQL to run.
import startSqlite from "@sqlite.org/sqlite-wasm";
import sqliteBinary from "@sqlite.org/sqlite-wasm/sqlite3.wasm";

import { load } from "../package/node/wasm.mjs";

/** @typedef {import("./types").Request} Request */
/** @typedef {import("./types").Reply} Reply */
/** @typedef {import("./types").Table} Table */
/** @typedef {import("@sqlite.org/sqlite-wasm").Database} Database */
/** @typedef {import("@sqlite.org/sqlite-wasm").Sqlite3Static} Sqlite */

const MOST_ROWS = 20000;

/** Whether the database may differ from the last snapshot that was sent. */
let hasCommitted = false;

/** @returns {Promise<Sqlite>} */
async function start() {
  // The page keeps the database itself, since a page opened from disk has no OPFS.
  const vfs = { opfs: true, "opfs-vfs": true, "opfs-wl": true, "opfs-sahpool": true, kvvfs: true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs } } });
  const module = await WebAssembly.compile(sqliteBinary);
  /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
  const instantiateWasm = (imports, done) => {
    WebAssembly.instantiate(module, imports).then((instance) => done(instance, module));
  };
  const sqlite3 = await /** @type {(options: object) => Promise<Sqlite>} */ (startSqlite)({ instantiateWasm });
  await load(sqlite3);
  return sqlite3;
}

/**
 * @param {Sqlite} sqlite3
 * @param {import("./types").Snapshot} snapshot
 * @returns {Database}
 */
function open(sqlite3, snapshot) {
  const { capi, oo1, wasm } = sqlite3;
  const db = new oo1.DB();
  if (snapshot) {
    const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
    const bytes = wasm.allocFromTypedArray(snapshot);
    db.checkRc(capi.sqlite3_deserialize(db, "main", bytes, snapshot.length, snapshot.length, flags));
  }
  capi.sqlite3_commit_hook(db, () => ((hasCommitted = true), 0), 0);
  return db;
}

/**
 * @param {Sqlite} sqlite3
 * @param {string} sql
 * @returns {string[]}
 */
function splitStatements(sqlite3, sql) {
  const statements = [""];
  for (const piece of sql.split(/(?<=;)/)) {
    statements[statements.length - 1] += piece;
    if (sqlite3.capi.sqlite3_complete(statements[statements.length - 1])) statements.push("");
  }
  return statements.filter((text) => /[^\s;]/.test(text.replace(/--.*|\/\*[^]*?(\*\/|$)/g, "")));
}

/**
 * @param {Database} db
 * @param {string} sql
 * @param {Request["values"]} values
 * @returns {Table}
 */
function runStatement(db, sql, values) {
  const statement = db.prepare(sql);
  try {
    for (const [name, value] of Object.entries(values)) {
      const index = statement.getParamIndex(`$${name}`);
      if (index) statement.bind(index, value);
    }
    /** @type {Table} */
    const table = { columns: statement.columnCount ? statement.getColumnNames() : [], rows: [], isCut: false, changes: 0 };
    const changesBefore = db.changes(true);
    while (!table.isCut && statement.step()) {
      table.isCut = table.rows.length === MOST_ROWS;
      if (!table.isCut) table.rows.push(/** @type {Table["rows"][0]} */ (statement.get([])));
    }
    // After a statement that changes no rows, such as CREATE, SQLite still has the count of the one before.
    if (db.changes(true) !== changesBefore) table.changes = Number(db.changes());
    return table;
  } finally {
    statement.finalize();
  }
}

/**
 * @param {Sqlite} sqlite3
 * @param {Database} db
 * @param {Request} request
 * @returns {Reply}
 */
function answer(sqlite3, db, { sql, values }) {
  /** @type {Reply} */
  const reply = { table: { columns: [], rows: [], isCut: false, changes: 0 } };
  try {
    for (const statement of splitStatements(sqlite3, sql)) {
      const table = runStatement(db, statement, values);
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
  if (hasCommitted) reply.snapshot = sqlite3.capi.sqlite3_js_db_export(db);
  hasCommitted = false;
  return reply;
}

const started = start();
/** @type {Database} */
let database;

onmessage = async (/** @type {MessageEvent<Request | { snapshot: import("./types").Snapshot }>} */ { data }) => {
  try {
    const sqlite3 = await started;
    if ("sql" in data) return postMessage(answer(sqlite3, database, data));
    database?.close();
    database = open(sqlite3, data.snapshot);
  } catch (error) {
    if ("sql" in data) postMessage({ error: `SQLite failed: ${/** @type {Error} */ (error).message}` });
  }
};
