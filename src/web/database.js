// The page's side of the worker. It shows each statement as it runs, and can stop one.
import { rescueFocus } from "./board.js";
import { element, make, spell } from "./dom.js";
import { save } from "./storage.js";

/** @typedef {import("./types").Reply} Reply */
/** @typedef {import("./types").Row} Row */
/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Values} Values */

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
/** The database as it was after the last statement that ended. @type {Uint8Array | undefined} */
let snapshot;
/** @type {((reply: Partial<Reply>) => void) | undefined} */
let deliver;
/** What was asked for before a cancel is dropped. */
let cancels = 0;

/**
 * Starts a worker on a database, or on an empty one. A statement that is running is lost.
 * @type {(bytes: Uint8Array | undefined) => void}
 */
export function open(bytes) {
  worker?.terminate();
  snapshot = bytes;
  worker = new Worker(workerAddress);
  worker.onmessage = ({ data }) => deliver?.(data);
  worker.onerror = () => deliver?.({ error: "SQLite could not start in this browser." });
  worker.postMessage(snapshot);
}

/** A worker cannot be interrupted, so it is replaced. @type {() => void} */
export function cancel() {
  if (!deliver) return;
  cancels++;
  open(snapshot);
  deliver({ error: "Cancelled. The game is as it was." });
}

/** @type {(sql: string, values?: Values) => Promise<Table>} */
export async function run(sql, values = {}) {
  const bound = Object.entries(values)
    .filter(([name]) => new RegExp(`\\$${name}\\b`).test(sql))
    .map(([name, value]) => `$${name} = ${spell(value, 24).replaceAll("\n", "/")}`);
  const timing = make("span", {}, "running…");
  const note = make("p", { class: "quiet" }, make("span", {}, bound.join(", ")), timing);
  element("trace").append(make("li", {}, make("pre", {}, sql), note));

  const start = performance.now();
  /** @type {Partial<Reply>} */
  const reply = await new Promise((resolve) => {
    deliver = resolve;
    worker?.postMessage({ sql, values });
  });
  deliver = undefined;
  timing.textContent = reply.error ? "failed" : `${(performance.now() - start).toFixed(1)} ms`;
  if (reply.snapshot) save((snapshot = reply.snapshot));
  if (reply.error || !reply.table) throw new Error(reply.error);
  return reply.table;
}

/** @type {(sql: string, values?: Values) => Promise<Row[]>} */
export async function rows(sql, values) {
  const table = await run(sql, values);
  return table.rows.map((row) => Object.fromEntries(table.columns.map((name, i) => [name, row[i]])));
}

/** @type {(errorId: string, work: () => Promise<void>) => Promise<void>} */
async function perform(errorId, work) {
  const offerToCancel = setTimeout(() => (element("busy").hidden = false), 300);
  const hadFocus = document.activeElement !== document.body;
  element("trace").replaceChildren();
  for (const id of [errorId, "play-error", "brought"]) element(id).textContent = "";
  await work().catch((error) => (element(errorId).textContent = error.message));
  clearTimeout(offerToCancel);
  element("busy").hidden = true;
  if (hadFocus) rescueFocus();
}

let queue = Promise.resolve();
let waiting = 0;

/**
 * Does what the user has asked for, after what they asked for before. An error is shown in an element.
 * @type {(errorId: string, work: () => Promise<void>) => void}
 */
export function act(errorId, work) {
  const cancelsBefore = cancels;
  waiting++;
  element("page").ariaBusy = "true";
  queue = queue.then(async () => {
    if (cancels === cancelsBefore) await perform(errorId, work);
    element("page").ariaBusy = `${--waiting > 0}`;
  });
}
