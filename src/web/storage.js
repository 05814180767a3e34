// Keeps the database, as one BLOB in IndexedDB. That works in a page opened from disk too.
import { element } from "./dom.js";

const STORE = "database";

/** @type {IDBDatabase | undefined} */
let store;
/** It goes up with each save, so a tab can tell that another has saved since. */
let revision = 0;
/** @type {Uint8Array | undefined} */
let unsaved;
let isSaving = false;

/** @type {(reason: string) => void} */
function stopSaving(reason) {
  store = undefined;
  element("storage").textContent = `${reason} You can play on, but these games will not be kept.`;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<Uint8Array | undefined>} */
export async function restore() {
  try {
    const opening = indexedDB.open("sqlite-minesweeper");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    store = await settled(opening);
    const saved = store.transaction(STORE).objectStore(STORE);
    const [number, snapshot] = await Promise.all([settled(saved.get("revision")), settled(saved.get("snapshot"))]);
    revision = number ?? 0;
    return snapshot;
  } catch {
    stopSaving("Storage is unavailable.");
  }
}

/** @type {(database: IDBDatabase, snapshot: Uint8Array) => Promise<void>} */
async function write(database, snapshot) {
  const transaction = database.transaction(STORE, "readwrite");
  const saved = transaction.objectStore(STORE);
  if (((await settled(saved.get("revision"))) ?? 0) !== revision) {
    return stopSaving("The games have changed in another tab: reload to see them.");
  }
  saved.put(++revision, "revision");
  saved.put(snapshot, "snapshot");
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
}

/**
 * Of the snapshots that come during a write, only the last is written.
 * @type {(snapshot: Uint8Array) => Promise<void>}
 */
export async function save(snapshot) {
  unsaved = snapshot;
  if (isSaving) return;
  isSaving = true;
  while (store && unsaved) {
    const next = unsaved;
    unsaved = undefined;
    await write(store, next).catch(() => stopSaving("Storage is full or unavailable."));
  }
  isSaving = false;
}
