// The page, opened from disk in Chromium, and what a user does on it.
import assert from "node:assert/strict";

import { launch } from "./browser.mjs";
import { test } from "./cases.mjs";
import { runNatively } from "./native.mjs";

export const ADDRESS = `file://${process.env.MS_BUILD}/web/index.html`;
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

let browser;

/** Each deed waits until the page has dealt with it, which includes saving. */
export function userOf(page) {
  const settle = () => page.waitForSelector("#page[aria-busy=false]");
  const settling = (deed) => async (...given) => (await deed(...given), settle());
  const user = {
    page,
    settle,
    cell: (at) => page.locator(`[data-at="${at}"]`),
    text: (id) => page.locator(`#${id}`).innerText(),
    letters: () => page.$$eval("[data-at]", (cells) => cells.map((cell) => cell.dataset.letter).join("")),
    /** The cells with a kind of mark, each with its label if it has one. */
    marked: (mark) =>
      page.$$eval(`[data-mark=${mark}]`, (cells) => cells.map((cell) => `${cell.dataset.at} ${cell.querySelector(".label")?.textContent ?? ""}`.trim())),
    visit: settling(() => page.goto(ADDRESS)),
    press: settling((id) => page.click(`#${id}`)),
    choose: settling((name) => page.getByRole("button", { name, exact: true }).click()),
    click: settling((at, button) => user.cell(at).click({ button })),
    type: settling(async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    }),
    paste: async (text) => (await page.fill("#pasted", text), user.press("read")),
    drop: settling((name, mimeType, bytes) => page.setInputFiles("#file", { name, mimeType, buffer: Buffer.from(bytes) })),
    giveTotal: async (total) => (await page.fill("#total", `${total}`), user.type("Enter")),
    ask: async (sql) => (await page.fill("#sql", sql), await user.press("run"), page.locator("#answer td").allInnerTexts()),
    isOnScreen: (id) =>
      page.locator(`#${id}`).evaluate((shown) => {
        const { top, bottom, height } = shown.getBoundingClientRect();
        return height > 0 && top >= 0 && bottom <= innerHeight;
      }),
    /** Wins a beginner's game that began at 4,4. The native build says where the mines are. */
    win: async () => {
      const [seed] = await user.ask("SELECT seed FROM ms_games WHERE id = $game");
      for (const [i, letter] of [...runNatively(`SELECT ms_new(9, 9, 10, ${seed}, 4, 4);`).replaceAll("\n", "")].entries()) {
        if (letter === "E" && (await user.letters())[i] === "?") await user.click(`${Math.floor(i / 9)},${i % 9}`);
      }
      assert.equal(await user.text("status"), "You won!");
    },
  };
  return user;
}

/** A case in a browser of its own. It fails if the page uses the network, or lets an error escape. */
export function onPage(name, run, options = {}) {
  return test(`page: ${name}`, async () => {
    browser ??= await launch();
    const context = await browser.newContext({ viewport: { width: 1360, height: 860 }, ...options });
    const problems = [];
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()));
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.setDefaultTimeout(20000);
    try {
      const user = userOf(await context.newPage());
      if (options.script) await user.page.addInitScript(options.script);
      if (!options.staysAway) await user.visit();
      await run(user, context);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}
