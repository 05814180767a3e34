// Does what the user asks for, one action at a time. Each starts from the games as they are stored, and
// ends by saving them. If another tab has saved in between, the action is done again on top of that.
import { rescueFocus } from "./board.js";
import { replaceDatabase, snapshot, stopStatement } from "./database.js";
import { element, notify } from "./dom.js";
import { readIfNew, save, watchOtherTabs } from "./storage.js";

/** @typedef {() => Promise<unknown>} Work */

const PATIENCE_MS = 300;

let queue = Promise.resolve();
let waiting = 0;
/** What was asked for before a cancel is dropped. */
let cancels = 0;
/** @type {import("./types").Snapshot} */
let saved;
/** Shows what the database holds. @type {Work} */
let refresh;
let isShown = false;

/** @type {() => Promise<void>} */
async function catchUp() {
  const stored = await readIfNew();
  if (stored) {
    replaceDatabase((saved = stored));
    isShown = false;
  }
  if (!isShown) await refresh();
  isShown = true;
}

/** False if another tab has saved first. @type {() => Promise<boolean>} */
async function keepChanges() {
  const changed = snapshot;
  const outcome = changed && changed !== saved && (await save(changed));
  if (outcome === "saved") saved = changed;
  return outcome !== "behind";
}

/** @type {(work: Work) => Promise<void>} */
async function perform(work) {
  const offerToCancel = setTimeout(() => (element("busy").hidden = false), PATIENCE_MS);
  const hadFocus = document.activeElement !== document.body;
  const cancelsBefore = cancels;
  do {
    await catchUp()
      .then(() => cancels === cancelsBefore && work())
      .catch((error) => isShown && notify("error", error.message));
  } while (!(await keepChanges()));
  clearTimeout(offerToCancel);
  element("busy").hidden = true;
  if (hadFocus) rescueFocus();
}

/** Queues work that the user did not ask for, and leaves what the page last said. @type {(work?: Work) => void} */
export function follow(work = async () => {}) {
  const cancelsBefore = cancels;
  waiting++;
  element("page").setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    if (cancels === cancelsBefore) await perform(work);
    element("page").setAttribute("aria-busy", `${--waiting > 0}`);
  });
}

/** Queues what the user has asked for. @type {(work: Work) => void} */
export function act(work) {
  follow(() => {
    element("trace").replaceChildren();
    notify("error");
    return work();
  });
}

/** For a control that fires faster than the work is done: it is queued once, and reads the control's latest value. @type {(work: Work) => () => void} */
export function coalesce(work) {
  let queuedAt = -1;
  return () => {
    if (queuedAt === cancels) return;
    queuedAt = cancels;
    act(() => ((queuedAt = -1), work()));
  };
}

/** @type {() => void} */
export function cancel() {
  if (!stopStatement()) return;
  cancels++;
  if (!isShown) follow();
}

/** @type {(showDatabase: Work) => void} */
export function startActing(showDatabase) {
  refresh = showDatabase;
  watchOtherTabs(follow);
  follow();
}
