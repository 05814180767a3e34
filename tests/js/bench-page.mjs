// The delay from a click to its cell being drawn, with no games stored and with 1,000 won expert games.
import { readFileSync, rmSync } from "node:fs";

import { launch } from "./browser.mjs";
import { runNatively } from "./native.mjs";
import { userOf } from "./user.mjs";

const GAMES = 1000;
const file = `${process.env.MS_BUILD}/bench-page.db`;
rmSync(file, { force: true });
runNatively(`SELECT ms_setup();
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${GAMES})
  INSERT INTO ms_games(height, width, mines, seed) SELECT 16, 30, 99, i FROM n;
  INSERT INTO ms_moves(game_id, action, row, col)
  WITH RECURSIVE play(id, at, board) AS (
    SELECT id, 0, ms_update(ms_new(16, 30, 99, seed, 0, 0), 0, 0) FROM ms_games
    UNION ALL SELECT id, instr(board, 'E') - 1, ms_update(board, (instr(board, 'E') - 1) / 31, (instr(board, 'E') - 1) % 31)
    FROM play WHERE instr(board, 'E') ORDER BY 1)
  SELECT id, 'open', at / 31, at % 31 FROM play;
  VACUUM INTO '${file}';`);
const board = runNatively("SELECT ms_new(16, 30, 99, 0, 0, 0);").replaceAll("\n", "");

/** Clicks the next safe cell, and gives the milliseconds until it is drawn. */
const timeClick = ({ page }) =>
  page.evaluate((layout) => {
    const cell = [...document.querySelectorAll("[data-at]")].find((each, i) => layout[i] === "E" && each.dataset.letter === "?");
    const start = performance.now();
    cell.click();
    return new Promise((resolve) => new MutationObserver(() => resolve(performance.now() - start)).observe(cell, { attributeFilter: ["data-letter"] }));
  }, board);

const browser = await launch();
const users = [];
for (const hasGames of [false, true]) {
  const user = userOf(await browser.newPage({ viewport: { width: 1360, height: 860 } }));
  user.page.setDefaultTimeout(300000);
  await user.visit();
  const start = performance.now();
  if (hasGames) await user.drop("games.db", "", readFileSync(file));
  if (hasGames) console.log(`${await user.text("news")} That took ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  await user.ask("INSERT INTO ms_games(height, width, mines, seed) VALUES (16, 30, 99, 0)");
  await user.cell("0,0").scrollIntoViewIfNeeded();
  users.push({ ...user, times: [] });
}
for (let click = 0; click < 150; click++) {
  for (const user of users) {
    user.times.push(await timeClick(user));
    await user.settle();
  }
}
const [none, many] = users.map(({ times }) => times.sort((a, b) => a - b));
for (const [name, at] of [["the median", 75], ["the 95th percentile", 142]])
  console.log(`a click, ${name}: ${none[at].toFixed(1)} ms with no games, ${many[at].toFixed(1)} ms with ${GAMES}: ${(many[at] / none[at]).toFixed(2)} times as long`);
await browser.close();
