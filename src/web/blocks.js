// A database in memory as blocks of bytes. The worker tells which blocks SQLite has written, so that a
// move saves only those, however large the database is.

/** @typedef {import("@sqlite.org/sqlite-wasm").Database} Database */
/** @typedef {import("@sqlite.org/sqlite-wasm").Sqlite3Static} Sqlite */

const BLOCK_BYTES = 4096;

/** The sqlite3_file of the database that is watched. */
let watchedFile = 0;
/** @type {Set<number>} */
const written = new Set();

/** @type {(bytes: Uint8Array, index: number) => Uint8Array} */
const blockOf = (bytes, index) => bytes.slice(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);

/** @type {(bytes: Uint8Array) => Uint8Array[]} */
export const toBlocks = (bytes) => Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) }, (_, index) => blockOf(bytes, index));

/** Gives one of a connection's databases these bytes. @type {(sqlite3: Sqlite, db: Database, name: string, blocks: Uint8Array[]) => void} */
export function fill({ capi, wasm }, db, name, blocks) {
  const size = blocks.reduce((sum, { length }) => sum + length, 0);
  const bytes = wasm.alloc(size + 1);
  blocks.reduce((at, block) => (wasm.heap8u().set(block, at), at + block.length), bytes);
  const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
  db.checkRc(capi.sqlite3_deserialize(db, name, bytes, size, size, flags));
}

/**
 * SQLite has no hook for written pages. So this wraps xWrite in the methods of its files in memory.
 * @type {(sqlite3: Sqlite, db: Database) => void}
 */
export function watchWrites({ capi, wasm }, db) {
  const isWrapped = watchedFile !== 0;
  wasm.scopedAllocCall(() => {
    const pointer = wasm.scopedAlloc(8);
    capi.sqlite3_file_control(db, "main", capi.SQLITE_FCNTL_FILE_POINTER, pointer);
    watchedFile = wasm.peekPtr(pointer);
  });
  written.clear();
  if (isWrapped) return;
  const methods = /** @type {any} */ (new capi.sqlite3_io_methods(wasm.peekPtr(watchedFile)));
  const write = /** @type {Function} */ (wasm.functionEntry(methods.$xWrite));
  /** @type {(file: number, bytes: number, size: number, offset: bigint) => number} */
  const noteAndWrite = (file, bytes, size, offset) => {
    const [first, last] = [Number(offset), Number(offset) + size - 1].map((at) => Math.floor(at / BLOCK_BYTES));
    for (let index = first; file === watchedFile && index <= last; index++) written.add(index);
    return write(file, bytes, size, offset);
  };
  methods.installMethod("xWrite", noteAndWrite);
}

/** What has been written since the last call, if anything. @type {(sqlite3: Sqlite, db: Database) => import("./types").Changes | undefined} */
export function takeChanges({ capi, wasm }, db) {
  if (written.size === 0) return;
  return wasm.scopedAllocCall(() => {
    const size = wasm.scopedAlloc(8);
    const start = capi.sqlite3_serialize(db, "main", size, capi.SQLITE_SERIALIZE_NOCOPY);
    const bytes = wasm.heap8u().subarray(start, start + Number(wasm.peek(size, "i64")));
    const count = Math.ceil(bytes.length / BLOCK_BYTES);
    const blocks = new Map([...written].filter((index) => index < count).map((index) => [index, blockOf(bytes, index)]));
    written.clear();
    return { count, blocks };
  });
}
