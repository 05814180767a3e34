// Keeps the database in IndexedDB, with a record for each block. That works in a page opened from disk too.
// All tabs share it. A number goes up with each save, so a tab can tell that another has saved since.
import { toBlocks } from "./blocks.js";
import { notify } from "./dom.js";

const NAME = "sqlite-minesweeper";
const STORE = "database";

const otherTabs = new BroadcastChannel(NAME);
/** Of what this tab last read or wrote. */
let revision = 0;

/** The database as it was after the last statement that ended. No block is ever changed in place. @type {Uint8Array[]} */
export let blocks = [];
/** @type {Set<number>} */
const unsaved = new Set();

/** @type {(changes: import("./types").Changes) => void} */
export function applyChanges(changes) {
  for (const [index, block] of changes.blocks) {
    blocks[index] = block;
    unsaved.add(index);
  }
  blocks.length = changes.count;
}

/** @type {(next: Uint8Array[]) => void} */
export function replaceBlocks(next) {
  next.forEach((block, index) => block === blocks[index] || unsaved.add(index));
  blocks = next;
}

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
    if (!hasWarned) notify("storage", "This browser's storage is full or unavailable. You can play on, and download your games, but they are not being kept.");
    hasWarned = true;
  }
}

/** The keys of the blocks from an index on. Numbers come before all other keys. @type {(index: number) => IDBKeyRange} */
const blocksFrom = (index) => IDBKeyRange.bound(index, Infinity);

/** @type {() => Promise<boolean | undefined>} */
const isBehind = () => withStore("readonly", async (_, latest) => latest !== revision);

/**
 * Takes what is stored, unless this tab has seen it. Releases up to 0.3.0 store one "snapshot". If a tab of
 * theirs has done so beside our blocks, it is given back as `other`, and its games must be loaded.
 * @type {() => Promise<{ other?: Uint8Array } | undefined>}
 */
export const readIfNew = () =>
  withStore("readonly", async (store, latest) => {
    if (latest === revision) return;
    const [stored, snapshot] = await Promise.all([store.getAll(blocksFrom(0)), store.get("snapshot")].map(settled));
    revision = latest;
    unsaved.clear();
    if (stored.length > 0) {
      blocks = stored;
      return { other: snapshot };
    }
    // Without a snapshot, the browser has cleared its storage, and this tab has the only copy.
    if (snapshot) blocks = toBlocks(snapshot);
    blocks.forEach((_, index) => unsaved.add(index));
    return {};
  });

/** False, with nothing written, if another tab has saved first. @type {() => Promise<boolean>} */
export async function save() {
  if (unsaved.size === 0) return true;
  const wasBehind = await withStore("readwrite", async (store, latest) => {
    if (latest !== revision) return true;
    store.put(latest + 1, "revision");
    for (const index of unsaved) if (index < blocks.length) store.put(blocks[index], index);
    store.delete(blocksFrom(blocks.length));
    store.delete("snapshot");
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = reject;
      store.transaction.commit();
    });
    revision = latest + 1;
    unsaved.clear();
    if (hasWarned) notify("storage");
    hasWarned = false;
    otherTabs.postMessage(revision);
  });
  return !wasBehind;
}

/** A browser that refuses storage throws. @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Which game is on this tab's board, for after a reload. @type {(id: number) => void} */
export const rememberGame = (id) => withTabStorage((storage) => storage.setItem(NAME, `${id}`));

/** @type {() => number | null} */
export const recallGame = () => Number(withTabStorage((storage) => storage.getItem(NAME))) || null;

/** @type {Promise<boolean> | undefined} */
let persistence;

/** Asks the browser, once, not to evict the games when it runs short of room. @type {() => void} */
export function askToPersist() {
  persistence ??= navigator.storage?.persist?.().catch(() => false);
}

/** Calls back when this tab can be seen, and another has saved. @type {(catchUp: () => void) => void} */
export function watchOtherTabs(catchUp) {
  const look = async () => document.hidden || ((await isBehind()) && catchUp());
  otherTabs.onmessage = window.onfocus = document.onvisibilitychange = look;
}
