// The page's side of the worker. It shows each statement as it runs, and can stop one.
import { element, make, spell } from "./dom.js";
import { inPlainWords } from "./words.js";

/** @typedef {import("./types").Reply} Reply */
/** @typedef {import("./types").Row} Row */
/** @typedef {import("./types").Snapshot} Snapshot */
/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Values} Values */

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
/** The database as it was after the last statement that ended. It is replaced only if it changes. @type {Snapshot} */
export let snapshot;
/** @type {{ resolve: (reply: Reply) => void, reject: (error: Error) => void } | undefined} */
let pending;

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
  started.postMessage({ snapshot });
  return started;
}

/** Puts another database in place, or with undefined an empty one. @type {(bytes: Snapshot) => void} */
export function replaceDatabase(bytes) {
  snapshot = bytes;
  worker?.postMessage({ snapshot });
}

/** A worker cannot be interrupted, so it is ended. Says whether a statement was running. @type {() => boolean} */
export function stopStatement() {
  if (pending) endWorker(new DOMException("Cancelled. Your games are as they were.", "AbortError"));
  return !!pending;
}

/** @type {(error: Error) => boolean} */
export const wasCancelled = (error) => error.name === "AbortError";

/** @type {(bytes: Uint8Array) => boolean} */
const isUnchanged = (bytes) => bytes.length === snapshot?.length && snapshot.every((byte, i) => byte === bytes[i]);

/** Runs any SQL. An error is in SQLite's own words. @type {(sql: string, values?: Values) => Promise<Table>} */
export async function run(sql, values = {}) {
  const used = Object.entries(values).filter(([name]) => new RegExp(`\\$${name}\\b`).test(sql));
  const bound = used.map(([name, value]) => `$${name} = ${spell(value, 24).replaceAll("\n", "/")}`);
  const timing = make("span", {}, "running…");
  const note = make("p", { class: "quiet" }, make("span", {}, bound.join(", ")), timing);
  element("trace").append(make("li", {}, make("pre", {}, sql), note));

  const start = performance.now();
  /** @type {Promise<Reply>} */
  const answered = new Promise((resolve, reject) => (pending = { resolve, reject }));
  (worker ??= startWorker()).postMessage({ sql, values: Object.fromEntries(used) });
  const reply = await answered.finally(() => {
    pending = undefined;
    timing.textContent = "failed";
  });
  if (reply.snapshot && !isUnchanged(reply.snapshot)) snapshot = reply.snapshot;
  if (reply.error) throw new Error(reply.error);
  timing.textContent = `${(performance.now() - start).toFixed(1)} ms`;
  return reply.table;
}

/** Runs one of the page's own statements. An error is in a player's words. @type {(sql: string, values?: Values) => Promise<Row[]>} */
export async function rows(sql, values) {
  const table = await run(sql, values).catch((error) => {
    throw wasCancelled(error) ? error : new Error(inPlainWords(error.message), { cause: error.message });
  });
  return table.rows.map((row) => Object.fromEntries(table.columns.map((name, i) => [name, row[i]])));
}
