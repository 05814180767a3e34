// Links the extension into SQLite's own WebAssembly build, as a side module: it shares the host's
// memory and table of functions, and calls the host's exports directly.
import { gzippedBase64 } from "./wasm-binary.mjs";

/** @typedef {import("./wasm.mjs").Host} Host */

const OLDEST_HOST = { name: "3.49.2", number: 3049002 };
const STACK_BYTES = 1 << 20;

/** @type {WeakMap<object, Promise<void>>} */
const loads = new WeakMap();

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  if (!gzippedBase64) throw new Error("sqlite-minesweeper was packed without clang, lld and wasi-libc");
  const gzipped = Uint8Array.from(atob(gzippedBase64), (byte) => byte.charCodeAt(0));
  // Not through a Blob, which WebKit cannot read in a worker of a page from disk.
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * What the module needs of the host: the first subsection of "dylink.0", in LEB128 numbers.
 * @param {WebAssembly.Module} module
 * @returns {{ dataBytes: number, alignment: number, functions: number }}
 */
function readNeeds(module) {
  const bytes = new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0]);
  const numbers = [];
  for (let at = 0, number = 0, shift = 0; numbers.length < 5; at++, shift += 7) {
    number |= (bytes[at] & 127) << shift;
    if (bytes[at] < 128) {
      numbers.push(number);
      [number, shift] = [0, -7];
    }
  }
  return { dataBytes: numbers[2], alignment: Math.max(16, 1 << numbers[3]), functions: numbers[4] };
}

/**
 * @param {number} value
 * @param {boolean} [mutable]
 * @returns {WebAssembly.Global}
 */
function address(value, mutable = false) {
  return new WebAssembly.Global({ value: "i32", mutable }, value);
}

/**
 * A function whose address is taken needs a place in the table. WebKit cannot call one that grow() puts there.
 * @param {WebAssembly.Table} table
 * @param {Function} hostFunction
 * @returns {WebAssembly.Global}
 */
function addToTable(table, hostFunction) {
  const index = table.grow(1);
  table.set(index, hostFunction);
  return address(index, true);
}

/**
 * @param {Host} sqlite3
 * @returns {Promise<void>}
 */
async function link(sqlite3) {
  const { exports: host, memory } =
    /** @type {{ exports: Record<string, any>, memory: WebAssembly.Memory }} */ (sqlite3.wasm);
  const table = /** @type {WebAssembly.Table} */ (host.__indirect_function_table);
  const module = await compile();
  const { dataBytes, alignment, functions } = readNeeds(module);

  // The stack lies below the data, and grows away from it. Neither is ever freed.
  const block = host.malloc(STACK_BYTES + alignment + dataBytes) >>> 0;
  if (!block) throw new Error("sqlite-minesweeper: SQLite is out of memory");
  const data = Math.ceil((block + STACK_BYTES) / alignment) * alignment;
  new Uint8Array(memory.buffer, data, dataBytes).fill(0);

  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {
    "GOT.func": {},
    env: {
      memory,
      __indirect_function_table: table,
      __stack_pointer: address(data, true),
      __memory_base: address(data),
      __table_base: address(table.grow(functions)),
      // Older builds cannot list their statements.
      sqlite3_next_stmt: host.sqlite3_next_stmt ?? (() => 0),
    },
  };
  for (const { module: kind, name } of WebAssembly.Module.imports(module)) {
    if (name in imports[kind]) continue;
    if (!host[name]) throw new Error(`sqlite-minesweeper: this build of SQLite lacks ${name}`);
    imports[kind][name] = kind === "env" ? host[name] : addToTable(table, host[name]);
  }

  const { exports } = await WebAssembly.instantiate(module, imports);
  const ours = /** @type {Record<string, (() => number) | undefined>} */ (exports);
  ours.__wasm_apply_data_relocs?.();
  ours.__wasm_call_ctors?.();
  const code = ours.register_minesweeper?.();
  if (code !== 0) throw new Error(`sqlite-minesweeper: SQLite refused it with code ${code}`);
}

/** @type {typeof import("./wasm.mjs").load} */
export async function load(sqlite3) {
  if (!sqlite3?.wasm || !sqlite3.version) {
    throw new TypeError("sqlite-minesweeper: load() takes what `await sqlite3InitModule()` gives");
  }
  if (sqlite3.version.libVersionNumber < OLDEST_HOST.number) {
    throw new Error(
      `sqlite-minesweeper needs @sqlite.org/sqlite-wasm ${OLDEST_HOST.name} or later, ` +
        `but this is ${sqlite3.version.libVersion}: install it with a version, not as "latest"`,
    );
  }
  if (!loads.has(sqlite3)) {
    loads.set(sqlite3, link(sqlite3));
    loads.get(sqlite3)?.catch(() => loads.delete(sqlite3));
  }
  return loads.get(sqlite3);
}
