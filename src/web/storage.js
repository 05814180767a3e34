// Keeps the database, as one BLOB in IndexedDB. That works in a page opened from disk too. All tabs
// share it. A number goes up with each save, so a tab can tell that another has saved since.
import { notify } from "./dom.js";

const NAME = "sqlite-minesweeper";
const STORE = "database";

const otherTabs = new BroadcastChannel(NAME);
/** Of what this tab last read or wrote. */
let revision = 0;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let hasWarned = false;

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return settled(opening);
}

/**
 * Runs one transaction. If storage fails, the player is told once, and the next use tries it afresh.
 * @type {<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore, latest: number) => Promise<T>) => Promise<T | undefined>}
 */
async function withStore(mode, use) {
  try {
    const store = (await (connection ??= connect())).transaction(STORE, mode).objectStore(STORE);
    return await use(store, (await settled(store.get("revision"))) ?? 0);
  } catch {
    connection = undefined;
    if (!hasWarned) notify("storage", "This browser's storage is full or unavailable. You can play on, but your games are not being kept.");
    hasWarned = true;
  }
}

/** @type {() => Promise<boolean | undefined>} */
const isBehind = () => withStore("readonly", async (_, latest) => latest !== revision);

/** What is stored, unless this tab has seen it. @type {() => Promise<Uint8Array | undefined>} */
export const readIfNew = () =>
  withStore("readonly", async (store, latest) => {
    if (latest === revision) return;
    const snapshot = await settled(store.get("snapshot"));
    revision = latest;
    return snapshot;
  });

/** Gives "behind", and writes nothing, if another tab has saved first. @type {(snapshot: Uint8Array) => Promise<"saved" | "behind" | undefined>} */
export const save = (snapshot) =>
  withStore("readwrite", async (store, latest) => {
    if (latest !== revision) return "behind";
    store.put(latest + 1, "revision");
    store.put(snapshot, "snapshot");
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = reject;
    });
    revision = latest + 1;
    hasWarned = false;
    notify("storage");
    otherTabs.postMessage(revision);
    return "saved";
  });

/** Calls back when this tab can be seen, and another has saved. @type {(catchUp: () => void) => void} */
export function watchOtherTabs(catchUp) {
  const look = async () => document.hidden || ((await isBehind()) && catchUp());
  otherTabs.onmessage = window.onfocus = document.onvisibilitychange = look;
}
