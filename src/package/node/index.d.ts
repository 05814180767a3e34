/** The path of the extension's shared library. Throws if it was built for another platform. */
export function getLoadablePath(): string;

/** Adds the ms_ functions to a database, such as one from better-sqlite3. */
export function load(db: { loadExtension(path: string): unknown }): void;

/** The same from a copy of the shared library, for an app that has been bundled. */
export function load(db: { loadExtension(path: string): unknown }, path: string): void;
