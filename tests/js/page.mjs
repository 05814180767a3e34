// The page, opened from disk, in real games. The native build says where the mines are.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { launch } from "./browser.mjs";
import { test } from "./cases.mjs";
import { runNatively } from "./native.mjs";

const ADDRESS = `file://${process.env.MS_BUILD}/web/index.html`;
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
const browser = await launch();

/** What a user does on a page. Each deed waits until the page has dealt with it. */
function userOf(page) {
  const settle = () => page.waitForSelector("#page[aria-busy=false]");
  const settling = (deed) => async (...given) => (await deed(...given), settle());
  const user = {
    page,
    settle,
    cell: (at) => page.locator(`[data-at="${at}"]`),
    text: (id) => page.locator(`#${id}`).innerText(),
    letters: () => page.$$eval("[data-at]", (cells) => cells.map((cell) => cell.dataset.letter).join("")),
    visit: settling(() => page.goto(ADDRESS)),
    press: settling((id) => page.click(`#${id}`)),
    click: settling((at, button) => user.cell(at).click({ button })),
    type: settling(async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    }),
    paste: async (text) => (await page.fill("#pasted", text), user.press("read")),
    ask: async (sql) => (await page.fill("#sql", sql), await user.press("run"), page.locator("#answer td").allInnerTexts()),
    // A read waits for the writes before it.
    saved: () =>
      page.evaluate(async () => {
        const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const store = await done(indexedDB.open("sqlite-minesweeper"));
        for (let i = 0; i < 3; i++) await done(store.transaction("database").objectStore("database").get("revision"));
      }),
  };
  return user;
}

function onPage(name, run, options = {}) {
  return test(`page: ${name}`, async () => {
    const context = await browser.newContext({ viewport: { width: 1360, height: 860 }, ...options });
    const problems = [];
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()));
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.setDefaultTimeout(20000);
    const user = userOf(await context.newPage());
    if (options.script) await user.page.addInitScript(options.script);
    await user.visit();
    await run(user, context);
    assert.deepEqual(problems, []);
    await context.close();
  });
}

await onPage("a whole game is won, timed and kept", async (user) => {
  await user.click("4,4");
  assert.match(await user.text("trace"), /INSERT INTO ms_moves[^]*\$row = 4[^]*ms_revealed/);
  const [seed] = await user.ask("SELECT seed FROM ms_games");
  const layout = `ms_new(9, 9, 10, ${seed}, 4, 4)`;
  assert.equal(await user.letters(), runNatively(`SELECT ms_view(ms_update(${layout}, 4, 4));`).replaceAll("\n", ""));
  for (const [i, letter] of [...runNatively(`SELECT ${layout};`).replaceAll("\n", "")].entries()) {
    if (letter === "E" && (await user.letters())[i] === "?") await user.click(`${Math.floor(i / 9)},${i % 9}`);
  }
  assert.equal(await user.text("status"), "You won!");
  assert.match(await user.text("result"), /3BV[^]*ZiNi[^]*Review/);
  const [best, letters] = [await user.text("best"), await user.letters()];
  assert.match(best, /Beginner\s+\d+\.\d\d s\s+1/);
  await user.saved();
  await user.visit();
  assert.deepEqual([await user.text("best"), await user.letters()], [best, letters]);
});

await onPage("hints win a board without guesses, and set no best time", async (user) => {
  await user.page.selectOption("#start", "medium");
  await user.press("new");
  await user.press("hint");
  assert.match(await user.text("lesson"), /the first is always safe/);
  await user.click("4,4");
  while (!(await user.text("status"))) {
    await user.press("hint");
    assert.match(await user.text("lesson"), /safe/);
    assert.ok((await user.page.locator("[data-mark=clue]").count()) > 0 || /mines/.test(await user.text("lesson")));
    await user.click(await user.page.locator("[data-mark=target]").getAttribute("data-at"));
  }
  assert.equal(await user.text("status"), "You won!");
  assert.match(await user.text("result"), /You took no risk/);
  assert.match(await user.text("best"), /without help/);
});

await onPage("flags, chords, undo, resigning and a loss", async (user) => {
  await user.paste("EMEEE\nEEEEE\nEEEEM");
  await user.click("0,0");
  await user.click("0,0");
  await user.click("0,1", "right");
  assert.equal(await user.text("mines-left"), "1");
  await user.click("0,0");
  assert.equal(await user.letters(), "1F???11????????");
  await user.press("undo");
  await user.press("undo");
  assert.equal(await user.letters(), "1??????????????");
  await user.press("resign");
  assert.equal(await user.letters(), "1MEEEEEEEEEEEEM");
  await user.press("undo");
  await user.click("0,1");
  assert.equal(await user.text("status"), "You lost.");
  assert.match(await user.text("result"), /open 0,1\s+33%/);
});

await onPage("a flood ripples outwards", async (user) => {
  await user.paste("EEEEEME");
  await user.click("0,1");
  const delays = await user.page.$$eval(".opening", (cells) => cells.map((cell) => getComputedStyle(cell).animationDelay));
  assert.deepEqual(delays, ["0.03s", "0s", "0.03s", "0.06s", "0.09s"]);
});

await onPage("the keyboard alone", async (user) => {
  await user.paste("EME\nEEE");
  await user.page.focus("#new");
  await user.type("Tab Enter ArrowRight f ArrowDown ArrowDown Space u Home Enter");
  assert.equal(await user.letters(), "1F?1??");
  await user.type("h Enter");
  assert.equal((await user.letters()).match(/\?/g).length, 2);
  await user.type("n");
  await user.type("ArrowDown Enter");
  assert.equal((await user.letters())[9], "B");
});

await onPage("keys typed ahead of the engine all count, and an undo of nothing is no help", async (user) => {
  const typeAtOnce = async (keys) => {
    await user.cell("0,0").evaluate((cell, all) => {
      for (const key of all) cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, keys.split(" "));
    await user.settle();
  };
  await user.paste("EME\nEEE");
  await typeAtOnce("u");
  assert.deepEqual(await user.ask("SELECT count(*) FROM helped"), ["0"]);
  await typeAtOnce("Enter ArrowDown Enter u");
  assert.equal(await user.letters(), "1?????");
});

await onPage("a button pressed ahead of the engine is judged after the moves before it", async (user) => {
  for (const [at, status] of [["0,0", "You resigned."], ["0,1", "You lost."]]) {
    await user.paste("EME\nEEE");
    await user.cell(at).evaluate((cell) => [cell, document.getElementById("resign")].forEach((target) => target.click()));
    await user.settle();
    assert.deepEqual([await user.text("status"), await user.page.locator("#play-error").textContent()], [status, ""]);
  }
});

await onPage("a button lights up under the pointer only when it can be pressed", async (user) => {
  const undo = user.page.locator("#undo");
  const border = () => undo.evaluate((button) => getComputedStyle(button).borderTopColor);
  const atRest = await border();
  await undo.hover();
  assert.equal(await border(), atRest);
  await user.click("4,4");
  await undo.hover();
  assert.notEqual(await border(), atRest);
});

await onPage("a phone: taps, a long press, and a wide board", async (user, context) => {
  await user.paste("EMEM\nEEEE");
  await user.cell("0,0").tap();
  const touch = await context.newCDPSession(user.page);
  const { x, y } = await user.cell("0,1").boundingBox();
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
  await user.page.waitForSelector(".flag");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await user.page.tap("#flagging");
  await user.cell("0,3").tap();
  await user.page.waitForSelector('[data-at="0,3"].flag');
  assert.equal(await user.letters(), "1F?F????");
  await user.page.selectOption("#level", "Expert");
  await user.press("new");
  assert.ok(await user.page.evaluate(() => document.documentElement.scrollWidth <= 390));
  assert.ok((await user.cell("0,0").boundingBox()).width >= 26);
}, PHONE);

await onPage("a custom size, and one that cannot be", async (user) => {
  await user.page.selectOption("#level", "Custom");
  for (const [id, value] of Object.entries({ height: "3", width: "4", mines: "12" })) await user.page.fill(`#${id}`, value);
  await user.press("new");
  assert.match(await user.text("play-error"), /mines/);
  await user.page.fill("#mines", "2");
  await user.press("new");
  await user.saved();
  await user.visit();
  assert.deepEqual([await user.letters(), await user.page.inputValue("#level")], ["?".repeat(12), "Custom"]);
});

await onPage("a pasted position gets hints, and probabilities once it has a total", async (user) => {
  await user.paste("?1?1???");
  await user.press("probabilities");
  assert.match(await user.text("learn-error"), /need the total/);
  await user.page.fill("#total", "2");
  await user.type("Enter");
  const percents = await user.page.$$eval("[data-percent]", (cells) => cells.map((cell) => cell.dataset.percent));
  assert.deepEqual(percents, ["33", "67", "33", "33", "33"]);
  await user.press("hint");
  assert.match(await user.text("lesson"), /good guess, with a risk of 33.3%/);
  await user.paste("EEM\nEQE");
  assert.match(await user.text("bring-error"), /^ms_boards: line 2, column 2/);
  await user.press("back");
  assert.equal((await user.letters()).length, 81);
});

await onPage("a dropped replay is stepped through, and its text stays text", async (user) => {
  const markup = "<img src=x onerror=alert(1)>";
  const replay = readFileSync("sql/examples/game.rawvf", "utf8").replace("Player 1", markup);
  const dataTransfer = await user.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "game.rawvf"));
    return transfer;
  }, replay);
  await user.page.dispatchEvent("body", "drop", { dataTransfer });
  await user.settle();
  assert.ok((await user.text("result")).includes(markup));
  await user.press("next");
  await user.press("next");
  assert.equal(await user.text("step-text"), "Move 2 of 10: flag 2,1 at 0.80 s");
  assert.equal(await user.letters(), "BBB1?1111??F????????");
  assert.deepEqual(await user.ask(`SELECT '${markup}' AS "${markup}"`), [markup]);
  await user.ask(`SELECT * FROM "${markup}"`);
  assert.equal(await user.page.locator("img").count(), 0);
});

await onPage("a file of several boards", async (user) => {
  await user.page.setInputFiles("#file", "sql/examples/contest.in");
  await user.page.selectOption("#which", "Board 2");
  await user.settle();
  assert.deepEqual(await user.ask("SELECT ms_3bv(board) FROM ms_games WHERE board NOTNULL"), ["3", "2"]);
});

await onPage("the console runs its examples, and shares the game's database", async (user) => {
  for (const label of await user.page.locator("#examples option").allInnerTexts()) {
    await user.page.selectOption("#examples", { label });
    await user.press("run");
    assert.equal(await user.page.locator("#ask-error").textContent(), "", label);
  }
  await user.ask("INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0); -- done");
  assert.match(await user.letters(), /^B/);
  await user.ask("BEGIN; DELETE FROM ms_games");
  assert.match(await user.text("ask-error"), /rolled back/);
  assert.deepEqual(await user.ask("SELECT ';', x'00ff', NULL, 1 << 62"), [";", "x'00ff'", "NULL", "4611686018427387904"]);
  await user.ask("DROP VIEW ms_game_state");
  assert.match(await user.text("play-error"), /no such table/);
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.press("erase");
  assert.equal(await user.letters(), "?".repeat(81));
});

await onPage("long work is cancelled, and the game goes on", async (user) => {
  await user.paste("EMEE");
  await user.click("0,0");
  await user.page.fill("#sql", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n");
  await user.page.click("#run");
  await user.page.click("#run");
  await user.cell("0,1").click();
  await user.press("cancel");
  assert.match(await user.text("ask-error"), /Cancelled/);
  await user.click("0,3");
  assert.equal(await user.text("status"), "You won!");
});

await onPage("without storage it says so and plays on", async (user) => {
  assert.match(await user.text("storage"), /unavailable/);
  await user.click("0,0");
  assert.match(await user.letters(), /^B/);
}, { script: "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('denied'); } })" });

await onPage("a stale tab does not overwrite another's games", async (stale, context) => {
  await stale.saved();
  const other = userOf(await context.newPage());
  await other.visit();
  await other.paste("EMEE");
  await other.saved();
  await stale.click("0,0");
  await stale.page.waitForSelector("#storage:not(:empty)");
  await stale.visit();
  assert.equal(await stale.letters(), "????");
});

await browser.close();
