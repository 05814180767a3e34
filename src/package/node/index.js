// Finds and loads the minesweeper extension for SQLite. Everything else is done in SQL.
// A bundler moves this code away from the library, so only getLoadablePath() touches the disk.
"use strict";

const { platforms } = require("./build.json");

/**
 * The memory map names the loader's own file. Debian's is "x86_64-linux-musl/libc.so", behind a link.
 * @returns {boolean}
 */
function runsOnMusl() {
  try {
    return /\/ld-musl-|musl\/(lib\/)?libc\.so$/m.test(require("node:fs").readFileSync("/proc/self/maps", "utf8"));
  } catch {
    return platforms.every((platform) => platform.includes("musl"));
  }
}

/**
 * The name of this platform's folder, such as "linux-musl-arm64".
 * @returns {string}
 */
function runningPlatform() {
  const names = new Map([["darwin", "macos"], ["win32", "windows"], ["x64", "x86_64"]]);
  const libc = process.platform === "linux" && runsOnMusl() ? ["musl"] : [];
  return [process.platform, ...libc, process.arch].map((name) => names.get(name) ?? name).join("-");
}

/** @type {typeof import("./index").getLoadablePath} */
function getLoadablePath() {
  const running = runningPlatform();
  if (!platforms.includes(running)) {
    throw new Error(
      `sqlite-minesweeper was built for ${platforms.join(", ")}, but this is ${running}: ` +
        'run "make npm" on this platform and install that package',
    );
  }
  const suffixes = new Map([["darwin", "dylib"], ["win32", "dll"]]);
  const name = `minesweeper.${suffixes.get(process.platform) ?? "so"}`;
  // An ES module that a bundler made has no __dirname.
  const library = typeof __dirname === "string" && require("node:path").join(__dirname, running, name);
  if (!library || !require("node:fs").existsSync(library)) {
    throw new Error(
      `sqlite-minesweeper cannot find ${name}: ` +
        "if the app is bundled, ship that file with it and call load(db, path)",
    );
  }
  return library;
}

/**
 * @param {{ loadExtension(path: string): unknown }} db
 * @param {string} [path]
 */
function load(db, path) {
  db.loadExtension(typeof path === "string" ? path : getLoadablePath());
}

module.exports = { getLoadablePath, load };
