/** What `await sqlite3InitModule()` gives, from the package `@sqlite.org/sqlite-wasm`. */
export interface Host {
  wasm: object;
  version: { libVersion: string; libVersionNumber: number };
}

/**
 * Adds the ms_ functions to every connection that is opened from now on. It fails if the host is
 * too old. Calling it again does nothing.
 */
export function load(sqlite3: Host): Promise<void>;
