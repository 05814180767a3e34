// A whole game in Firefox and in WebKit, with real clicks.
import assert from "node:assert/strict";

import { test } from "../cases.mjs";
import { ADDRESS } from "../user.mjs";
import { BROWSERS, until, withBrowser } from "../webdriver.mjs";

async function play(session) {
  const evaluate = (script, ...args) => session("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const text = (id) => evaluate((each) => document.getElementById(each).textContent, id);
  const letters = () => evaluate(() => [...document.querySelectorAll("[data-at]")].map((cell) => cell.dataset.letter).join(""));
  const find = (value) => session("/element", { using: "css selector", value });
  const settle = () => until(() => evaluate(() => document.getElementById("page").getAttribute("aria-busy") === "false"));
  const visit = () => session("/url", { url: ADDRESS }).then(settle);
  /** Clicks, and waits for the page to run a statement and finish. */
  const click = async (selector) => {
    await evaluate(() => document.getElementById("trace").replaceChildren());
    const actions = [{ type: "pointerMove", origin: await find(selector), x: 0, y: 0 }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))];
    await session("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    await until(() => text("trace"));
    await settle();
  };

  await session("/window/rect", { width: 1360, height: 900 });
  await visit();
  await evaluate(() => (document.getElementById("start").value = "medium"));
  await click("#new");
  await click('[data-at="4,4"]');
  // Once the flood's animation has ended, a hidden cell, an open one and the card have three colours.
  await until(() =>
    evaluate(() => {
      const colours = [".covered", ".blank", "#play"].map((selector) => getComputedStyle(document.querySelector(selector)).backgroundColor);
      return new Set([...colours, "rgba(0, 0, 0, 0)"]).size === 4;
    }),
  );
  // WebKit's driver cannot release the right button, so the flag is set by the switch.
  const toggleFlagging = () => evaluate(() => document.getElementById("flagging").click());
  await toggleFlagging();
  await click(".covered");
  await toggleFlagging();
  assert.match(await evaluate(() => document.querySelector(".flag").getAttribute("aria-label")), /flag/);
  await click("#undo");
  while (!(await text("status"))) {
    const before = await letters();
    await click("#hint");
    await click("[data-mark=target]");
    assert.notEqual(await letters(), before, await text("lesson"));
  }
  assert.deepEqual([await text("status"), await text("error"), await text("storage")], ["You won!", "", ""]);
  assert.match(await text("result"), /fewest to win.*No risk was taken/);
  const won = await letters();
  await visit();
  assert.equal(await letters(), won);
}

for (const [name, browser] of Object.entries(BROWSERS)) await test(`page: a game in ${name}`, () => withBrowser(browser, play));
