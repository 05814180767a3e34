// No game is lost: not to another tab, a new game, the console, a cancel or an upgrade.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { runNatively } from "../native.mjs";
import { ADDRESS, onPage, PHONE, userOf } from "../user.mjs";

const ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n";

/** A deaf tab hears nothing from the others, like one that the browser has put to sleep. */
async function openTab(context, { isDeaf } = {}) {
  const user = userOf(await context.newPage());
  if (isDeaf) await user.page.addInitScript("window.BroadcastChannel = class { postMessage() {} }");
  await user.visit();
  if (isDeaf) await user.page.evaluate(() => (window.onfocus = document.onvisibilitychange = null));
  return user;
}

/** Writes to the page's storage, as releases up to 0.3.0 do. All files share one origin. */
async function store(user, bytes) {
  await user.page.goto(`file://${process.cwd()}/src/docs/page.png`);
  await user.page.evaluate(async (snapshot) => {
    const opening = indexedDB.open("sqlite-minesweeper");
    opening.onupgradeneeded = () => opening.result.createObjectStore("database");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("database", "readwrite");
    transaction.objectStore("database").put(1000, "revision");
    transaction.objectStore("database").put(new Uint8Array(snapshot), "snapshot");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, [...bytes]);
}

/** Holds the next statement with some text in it back from the worker, until window.goOn() is called. */
const holdBack = (user, text) =>
  user.page.evaluate((part) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message.sql?.includes(part)) return post.call(this, message);
      Worker.prototype.postMessage = post;
      window.goOn = () => post.call(this, message);
    };
  }, text);

async function download(user) {
  const [file] = await Promise.all([user.page.waitForEvent("download"), user.press("download")]);
  return file.path();
}

await onPage("a win is kept while a second tab is left alone, and shows there", async (first, context) => {
  await first.click("4,4");
  const second = await openTab(context);
  await first.win();
  await second.page.locator("#status", { hasText: "You won!" }).waitFor();
  await first.visit();
  assert.match(await first.text("best"), /Beginner/);
});

await onPage("two tabs that take turns keep every move", async (first, context) => {
  await first.paste("EMEMEMEM");
  const second = await openTab(context, { isDeaf: true });
  await first.click("0,0");
  await second.click("0,2");
  await first.click("0,4");
  await second.paste("EEEM");
  await first.click("0,1", "right");
  await second.click("0,2");
  await second.visit();
  assert.equal(await second.letters(), "??1?");
  await second.choose("Resume 2");
  assert.equal(await second.letters(), "1F2?2???");
});

await onPage("a write that another tab overtakes is made again", async (first, context) => {
  await first.paste("EMEM");
  const second = await openTab(context, { isDeaf: true });
  await holdBack(second, "INSERT INTO ms_moves");
  await second.cell("0,1").click({ button: "right" });
  await second.page.waitForFunction(() => window.goOn);
  await first.click("0,0");
  await second.page.evaluate(() => window.goOn());
  await second.settle();
  await first.visit();
  assert.equal(await first.letters(), "1F??");
});

await onPage("a stale tab erases all games", async (first, context) => {
  const stale = await openTab(context, { isDeaf: true });
  await first.paste("EMEE");
  stale.page.once("dialog", (dialog) => dialog.accept());
  await stale.press("erase");
  await first.visit();
  assert.deepEqual(await first.ask("SELECT count(*), count(board) FROM ms_games"), ["1", "0"]);
});

await onPage("every game can be resumed or reviewed from the list", async (user) => {
  await user.click("4,4");
  const letters = await user.letters();
  await user.type("n");
  await user.paste("EME");
  await user.click("0,1");
  await user.ask(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n LIMIT 25) INSERT INTO ms_games(board) SELECT 'EM' FROM n`);
  assert.equal(await user.letters(), "??");
  await user.press("more-games");
  await user.choose("Review 3");
  assert.match(await user.text("lesson"), /The losing move, open 0,1/);
  await user.choose("Resume 1");
  assert.equal(await user.letters(), letters);
  await user.win();
  assert.match(await user.text("games"), /Review 1\s+Beginner\s+won in/);
});

await onPage("what rules out a best time is said first, and does not carry over", async (user) => {
  await user.click("4,4");
  assert.match(await user.text("terms"), /Mine % or Undo rules out a best time.*clock does not pause/s);
  await user.press("probabilities");
  assert.match(await user.text("terms"), /sets no best time/);
  await user.press("new");
  await user.click("4,4");
  await user.win();
  assert.match(await user.text("best"), /Beginner/);
});

for (const release of ["page", "page-0.3.0"]) {
  await onPage(`the games in ${release}.db open`, async (user) => {
    await store(user, readFileSync(`tests/js/stored/${release}.db`));
    await user.visit();
    assert.equal(await user.letters(), "1F???11????????");
    assert.match(await user.text("best"), /Beginner\s+\d+\.\d\d s\s+1$/);
    assert.match(await user.text("games"), /Resume 4.*\nReview 3.*lost.*\nReview 2.*won.*\nReview 1.*won/);
    await user.click("0,2");
    await user.visit();
    assert.equal(await user.letters(), "1F1??11????????");
    await user.choose("Review 3");
    assert.match(await user.text("lesson"), /The losing move/);
  }, { staysAway: true });
}

await onPage("games that a tab of an earlier release stores later are added to ours", async (user) => {
  await user.paste("EMEE");
  await store(user, readFileSync("tests/js/stored/page.db"));
  await user.visit();
  assert.deepEqual(await user.ask("SELECT count(*), sum(board = 'EMEE') FROM recent JOIN ms_games ON id = game_id"), ["5", "1"]);
});

await onPage("a move is stored before it is shown, and writes only a few blocks", async (user) => {
  await user.ask("CREATE TABLE ballast AS SELECT randomblob(2e6)");
  await user.paste("EMEME");
  await user.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    Object.assign(window, { bytes: 0, seen: [] });
    IDBObjectStore.prototype.put = function (value, key) {
      window.bytes += value.length ?? 0;
      if (key === "revision") this.transaction.addEventListener("complete", () => window.seen.push("stored"));
      return put.call(this, value, key);
    };
    new MutationObserver(() => window.seen.push("shown")).observe(document.querySelector("[data-at]"), { attributeFilter: ["data-letter"] });
  });
  await user.click("0,0", "right");
  const { bytes, seen } = await user.page.evaluate(() => ({ bytes: window.bytes, seen: window.seen }));
  assert.deepEqual(seen, ["stored", "shown"]);
  assert.ok(bytes < 50000, `${bytes} bytes`);
});

await onPage("a database that shrinks, or that the browser has cleared, is stored whole", async (user) => {
  await user.paste("EMEME");
  await user.ask("CREATE TABLE ballast AS SELECT randomblob(1e6)");
  await user.ask("DROP TABLE ballast; VACUUM");
  await user.visit();
  await user.page.evaluate(async () => {
    const opening = indexedDB.open("sqlite-minesweeper");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const clearing = opening.result.transaction("database", "readwrite").objectStore("database").clear();
    await new Promise((resolve) => (clearing.onsuccess = resolve));
  });
  await user.click("0,0");
  await user.visit();
  assert.deepEqual([await user.letters(), await user.ask("PRAGMA integrity_check")], ["1????", ["ok"]]);
});

await onPage("the first move asks the browser to keep the games", async (user) => {
  await user.click("4,4");
  await user.click("0,0", "right");
  assert.equal(await user.page.evaluate(() => window.asked), 1);
}, { script: "window.asked = 0; navigator.storage.persist = async () => ++window.asked" });

await onPage("the games are downloaded, open in the shell, and load beside others", async (user) => {
  await user.click("4,4");
  await user.win();
  await user.paste("EMEME");
  await user.click("0,0");
  const earlier = readFileSync(await download(user));
  await user.click("0,2");
  const later = await download(user);
  assert.equal(runNatively(`ATTACH '${later}' AS games; SELECT status, moves > 0 FROM games.ms_game_state ORDER BY id;`), "won|1\nplaying|1");
  const best = await user.text("best");
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.press("erase");
  await user.paste("EEM");
  for (const [bytes, added] of [[earlier, "2."], [readFileSync(later), "0. Played further than here: 1."], [earlier, "0."]]) {
    await user.drop("games.db", "", bytes);
    assert.equal(await user.text("news"), `Games in the file: 2. New here: ${added}`);
  }
  await user.drop("games.db", "", earlier.subarray(0, 9000));
  assert.match(await user.text("error"), /^No games were loaded/);
  await user.visit();
  assert.deepEqual([await user.letters(), await user.text("best")], ["???", best]);
  assert.deepEqual(await user.ask("SELECT view FROM ms_game_state WHERE id > 3"), ["1?2??"]);
});

await onPage("a file from before an undo does not make the move again", async (user) => {
  await user.paste("EMEME");
  for (const at of ["0,0", "0,1"]) await user.click(at);
  const lost = readFileSync(await download(user));
  await user.press("undo");
  await user.drop("games.db", "", lost);
  assert.deepEqual([await user.text("news"), await user.letters()], ["Games in the file: 1. New here: 0.", "1????"]);
});

await onPage("a reload keeps the game on the board, which the list marks, and Show more keeps its place", async (user) => {
  await user.ask("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 25) INSERT INTO ms_games(board) SELECT printf('M%.*c', i, 'E') FROM n");
  await user.choose("Resume 9");
  await user.page.reload();
  await user.settle();
  assert.equal(await user.letters(), "?????????");
  assert.match(await user.page.locator("#games [aria-current]").innerText(), /^Resume 9\s/);
  const list = user.page.locator("#games .table");
  await list.evaluate((table) => (table.scrollTop = 300));
  await user.press("more-games");
  assert.deepEqual([await list.evaluate((table) => table.scrollTop), await list.locator("button").count()], [300, 25]);
});

await onPage("Esc during a move leaves the board as the games are", async (user) => {
  for (const [statement, letters] of [["INSERT INTO ms_moves", "?????"], ["ms_revealed", "1????"]]) {
    await user.paste("EMEME");
    await holdBack(user, statement);
    await user.cell("0,0").click();
    await user.page.waitForSelector("#cancel");
    await user.type("Escape");
    assert.match(await user.text("error"), /^Cancelled/);
    assert.deepEqual([await user.letters(), await user.ask("SELECT view FROM ms_game_state WHERE id = $game")], [letters, [letters]]);
  }
});

await onPage("Esc while the page loads", async (user) => {
  await user.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let presses = 3;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      if (message.sql && presses-- > 0) queueMicrotask(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" })));
    };
  });
  await user.page.goto(ADDRESS);
  await user.settle();
  await user.click("4,4");
  assert.match(await user.letters(), /B/);
}, { staysAway: true });

await onPage("SQL that would break the games is taken back", async (user) => {
  await user.paste("EMEE");
  await user.click("0,0");
  for (const sql of ["DROP TABLE ms_moves", "DROP VIEW ms_game_state", "DROP TABLE helped", "DROP TABLE ms_games; SELECT nothing", "ALTER TABLE levels DROP mines"]) {
    await user.ask(sql);
    assert.match(await user.text("error"), /taken back/, sql);
  }
  await user.visit();
  await user.click("0,3");
  assert.equal(await user.text("status"), "You won!");
});

await onPage("stored games that are damaged can be erased", async (user) => {
  await store(user, Buffer.from("This is no database. ".repeat(200)));
  await user.visit();
  assert.ok(await user.isOnScreen("damage"));
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.choose("Erase them");
  await user.visit();
  assert.deepEqual([await user.letters(), await user.isOnScreen("damage")], ["?".repeat(81), false]);
}, { staysAway: true });

await onPage("long work is cancelled, and the game goes on", async (user) => {
  await user.paste("EMEE");
  await user.click("0,0");
  await user.page.fill("#sql", ENDLESS);
  await user.page.click("#run");
  await user.page.click("#run");
  await user.cell("0,1").click();
  await user.press("cancel");
  assert.match(await user.text("error"), /Cancelled/);
  await user.click("0,3");
  assert.equal(await user.text("status"), "You won!");
});

await onPage("without storage it says so, where that is seen, and plays on", async (user) => {
  await user.page.locator("#sql").scrollIntoViewIfNeeded();
  assert.match(await user.text("storage"), /unavailable/);
  assert.ok(await user.isOnScreen("storage"));
  await user.choose("Close");
  await user.click("0,0");
  assert.deepEqual([(await user.letters())[0], await user.isOnScreen("storage")], ["B", false]);
}, { ...PHONE, script: "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('denied'); } })" });
