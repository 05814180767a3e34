// Finds and loads the minesweeper extension for SQLite. Everything else is done in SQL.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

/** @type {typeof import("./index").getLoadablePath} */
function getLoadablePath() {
  const { os, cpu } = JSON.parse(fs.readFileSync(path.join(__dirname, "package.json"), "utf8"));
  const built = `${os[0]}-${cpu[0]}`;
  const running = `${process.platform}-${process.arch}`;
  if (built !== running) {
    throw new Error(
      `sqlite-minesweeper was built for ${built}, but this is ${running}: ` +
        'run "make npm" on this platform and install that package',
    );
  }
  const suffixes = new Map([["darwin", "dylib"], ["win32", "dll"]]);
  return path.join(__dirname, `minesweeper.${suffixes.get(process.platform) ?? "so"}`);
}

/** @type {typeof import("./index").load} */
function load(db) {
  db.loadExtension(getLoadablePath());
}

/** @type {typeof import("./index").getGameSql} */
function getGameSql() {
  return fs.readFileSync(path.join(__dirname, "game.sql"), "utf8");
}

module.exports = { getGameSql, getLoadablePath, load };
