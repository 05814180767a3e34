// The page's side of the worker. It shows each statement as it runs, and can stop one. What a statement
// writes is saved before its result is given, so nothing can be shown as done that a reload would lose.
import { element, make, spell } from "./dom.js";
import { applyChanges, blocks, replaceBlocks, save } from "./storage.js";
import { inPlainWords } from "./words.js";

/** @typedef {import("./types").Reply} Reply */
/** @typedef {import("./types").Row} Row */
/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Values} Values */

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
/** @type {{ resolve: (reply: Reply) => void, reject: (error: Error) => void } | undefined} */
let pending;
/** How many statements have written something that stands. */
export let writes = 0;

/** @type {(error: Error) => void} */
function endWorker(error) {
  worker?.terminate();
  worker = undefined;
  pending?.reject(error);
}

/** @returns {Worker} */
function startWorker() {
  const started = new Worker(workerAddress);
  started.onmessage = ({ data }) => pending?.resolve(data);
  started.onerror = () => endWorker(new Error("SQLite could not start in this browser."));
  started.postMessage({ blocks });
  return started;
}

/** Puts another database in place. Without an argument, that is the one in storage. @type {(next?: Uint8Array[]) => void} */
export function replaceDatabase(next = blocks) {
  replaceBlocks(next);
  worker?.postMessage({ blocks });
}

/** A worker cannot be interrupted, so it is ended. Says whether a statement was running. @type {() => boolean} */
export function stopStatement() {
  if (pending) endWorker(new DOMException("Cancelled", "AbortError"));
  return !!pending;
}

/** The user has cancelled the action, or another tab has overtaken it. @type {(error: Error) => boolean} */
export const wasStopped = (error) => error.name === "AbortError";

/** @type {(sql: string, values: Values, file?: Uint8Array) => Promise<Reply>} */
async function send(sql, values, file) {
  const used = Object.entries(values).filter(([name]) => new RegExp(`\\$${name}\\b`).test(sql));
  const bound = used.map(([name, value]) => `$${name} = ${spell(value, 24).replaceAll("\n", "/")}`);
  const timing = make("span", {}, "running…");
  const note = make("p", { class: "quiet" }, make("span", {}, bound.join(", ")), timing);
  element("trace").append(make("li", {}, make("pre", {}, sql), note));

  const start = performance.now();
  /** @type {Promise<Reply>} */
  const answered = new Promise((resolve, reject) => (pending = { resolve, reject }));
  (worker ??= startWorker()).postMessage({ sql, values: Object.fromEntries(used), file });
  const reply = await answered.finally(() => {
    pending = undefined;
    timing.textContent = "failed";
  });
  if (reply.changes) applyChanges(reply.changes);
  if (!reply.error) timing.textContent = `${(performance.now() - start).toFixed(1)} ms`;
  return reply;
}

/** @type {(reply: Reply) => Promise<Table>} */
async function keep({ changes, error, table }) {
  if (changes) writes++;
  if (changes && !(await save())) throw new DOMException("Overtaken", "AbortError");
  if (error) throw new Error(error);
  return table;
}

/**
 * Runs any SQL. If it writes, and a check then fails, it is taken back. An error is in SQLite's own words.
 * @type {(sql: string, values: Values, check: string) => Promise<Table>}
 */
export async function runChecked(sql, values, check) {
  const before = blocks.slice();
  const reply = await send(sql, values);
  try {
    if (reply.changes && check && (await send(check, values)).error) throw new Error("That would have broken this page's games, so it was taken back.");
  } catch (error) {
    replaceDatabase(before);
    throw error;
  }
  return keep(reply);
}

/**
 * Runs one of the page's own statements, for which a file is the database `loaded`. An error is in a player's words.
 * @type {(sql: string, values?: Values, file?: Uint8Array) => Promise<Row[]>}
 */
export async function rows(sql, values = {}, file) {
  const table = await send(sql, values, file).then(keep).catch((error) => {
    throw wasStopped(error) ? error : new Error(inPlainWords(error.message), { cause: error.message });
  });
  return table.rows.map((row) => Object.fromEntries(table.columns.map((name, i) => [name, row[i]])));
}
