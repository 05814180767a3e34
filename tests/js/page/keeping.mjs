// No game is lost: not to another tab, a new game, the console, a cancel or an upgrade.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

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

/** Writes to the page's storage, as every release of it does. */
const store = (user, bytes) =>
  user.page.evaluate(async (snapshot) => {
    const opening = indexedDB.open("sqlite-minesweeper");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("database", "readwrite");
    transaction.objectStore("database").put(1000, "revision");
    transaction.objectStore("database").put(new Uint8Array(snapshot), "snapshot");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, [...bytes]);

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
  // The second tab's statement waits in its worker until the first has saved.
  await second.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message.sql?.includes("INSERT INTO ms_moves")) return post.call(this, message);
      Worker.prototype.postMessage = post;
      window.goOn = () => post.call(this, message);
    };
  });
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

await onPage("the games of the first release of the page open", async (user) => {
  await store(user, readFileSync("tests/js/stored/page.db"));
  await user.visit();
  assert.equal(await user.letters(), "1F???11????????");
  assert.match(await user.text("best"), /Beginner\s+\d+\.\d\d s\s+1$/);
  assert.match(await user.text("games"), /Resume 4.*\nReview 3.*lost.*\nReview 2.*won.*\nReview 1.*won/);
  await user.click("0,2");
  assert.equal(await user.letters(), "1F1??11????????");
  await user.choose("Review 3");
  assert.match(await user.text("lesson"), /The losing move/);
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
});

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
