// Does what the user asks for, one action at a time. Each starts from the games as they are stored. If another
// tab saves before this one does, the action is done again on top of that.
import { rescueFocus } from "./board.js";
import { replaceDatabase, stopStatement, wasStopped } from "./database.js";
import { element, notify } from "./dom.js";
import { readIfNew, save, watchOtherTabs } from "./storage.js";

/** @typedef {() => Promise<unknown>} Work */

const PATIENCE_MS = 300;

let queue = Promise.resolve();
let waiting = 0;
/** What was asked for before a cancel is dropped. */
let cancels = 0;
/** Shows what the database holds, after loading the games of another if one is given. @type {(other?: Uint8Array) => Promise<void>} */
let refresh;
let isShown = false;

/** @type {() => Promise<void>} */
async function catchUp() {
  const stored = await readIfNew();
  if (stored) replaceDatabase();
  if (stored || !isShown) {
    isShown = false;
    await refresh(stored?.other);
  }
  isShown = true;
}

/** @type {(work: Work) => Promise<void>} */
async function perform(work) {
  const offerToCancel = setTimeout(() => (element("busy").hidden = false), PATIENCE_MS);
  const hadFocus = document.activeElement !== document.body;
  const cancelsBefore = cancels;
  do {
    await catchUp()
      .then(() => cancels === cancelsBefore && work())
      .catch((error) => wasStopped(error) || notify("error", error.message));
  } while (!(await save()));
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
    notify("news");
    return work();
  });
}

/**
 * For a control that fires faster than the work is done: it is queued once, and reads the control's latest value.
 * @type {(work: Work, queueUp: (work: Work) => void) => () => void}
 */
export function coalesce(work, queueUp) {
  let queuedAt = -1;
  return () => {
    if (queuedAt === cancels) return;
    queuedAt = cancels;
    queueUp(() => ((queuedAt = -1), work()));
  };
}

/** Only work that has taken long enough to offer it can be cancelled. @type {() => void} */
export function cancel() {
  if (element("busy").hidden || !stopStatement()) return;
  cancels++;
  // An earlier statement of the action may have written something, and that stands.
  isShown = false;
  follow(async () => notify("error", "Cancelled. What had been done is kept, and the board is up to date."));
}

/** @type {(showDatabase: typeof refresh) => void} */
export function startActing(showDatabase) {
  refresh = showDatabase;
  watchOtherTabs(follow);
  follow();
}
