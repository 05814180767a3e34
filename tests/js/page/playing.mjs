// Playing, by mouse, keyboard and finger.
import assert from "node:assert/strict";

import { runNatively } from "../native.mjs";
import { ADDRESS, onPage, PHONE } from "../user.mjs";

await onPage("a whole game is won, timed and kept, and cannot be undone", async (user) => {
  await user.click("4,4");
  assert.match(await user.text("trace"), /INSERT INTO ms_moves[^]*\$row = 4[^]*ms_revealed/);
  const [seed] = await user.ask("SELECT seed FROM ms_games");
  const layout = `ms_new(9, 9, 10, ${seed}, 4, 4)`;
  assert.equal(await user.letters(), runNatively(`SELECT ms_view(ms_update(${layout}, 4, 4));`).replaceAll("\n", ""));
  await user.win();
  const fewest = runNatively(`SELECT ms_fewest_clicks(${layout});`);
  assert.match(await user.text("result"), new RegExp(`clicks\\n\\d+\\nbot's clicks\\n.+\\nfewest to win\\n${fewest}\\n[^]*Review`));
  assert.equal(await user.text("mines-left"), "0");
  const [best, letters] = [await user.text("best"), await user.letters()];
  assert.match(best, /Beginner\s+\d+\.\d\d s\s+1/);
  await user.cell("0,0").focus();
  await user.type("u");
  await user.visit();
  assert.deepEqual([await user.text("best"), await user.letters()], [best, letters]);
});

await onPage("a win does not look like a loss", async (user) => {
  const look = async (at) => {
    await user.paste("EM");
    await user.click(at);
    return user.page.locator("#status").evaluate((status) => getComputedStyle(status).backgroundColor);
  };
  assert.notEqual(await look("0,0"), await look("0,1"));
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
  assert.match(await user.text("result"), /open 0,1\s+33.3%/);
});

await onPage("the middle button chords, and so do both, and neither opens or flags", async (user) => {
  const { mouse } = user.page;
  const pressBoth = async (at) => {
    await user.cell(at).hover();
    for (const deed of ["down", "up"]) for (const button of ["left", "right"]) await mouse[deed]({ button });
    await user.settle();
  };
  for (const chord of [(at) => user.click(at, "middle"), pressBoth]) {
    await user.paste("EMEEE\nEEEEE\nEEEEM");
    await user.click("0,0");
    await user.click("0,1", "right");
    await chord("2,4");
    assert.equal(await user.letters(), "1F?????????????");
    await chord("0,0");
    assert.equal(await user.letters(), "1F???11????????");
  }
});

await onPage("a flag before the first click is refused in a player's words", async (user) => {
  await user.click("0,0", "right");
  assert.equal(await user.text("error"), "Open a cell first. The mines are laid around it.");
});

await onPage("a flood ripples outwards", async (user) => {
  await user.paste("EEEEEME");
  await user.click("0,1");
  const delays = await user.page.$$eval(".opening", (cells) => cells.map((cell) => getComputedStyle(cell).animationDelay));
  assert.deepEqual(delays, ["0.03s", "0s", "0.03s", "0.06s", "0.09s"]);
});

await onPage("the keyboard alone", async (user) => {
  await user.paste("EME\nEEE");
  await user.cell("0,0").focus();
  await user.type("Enter ArrowRight f ArrowDown ArrowDown Space u Home Enter");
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
  for (const [at, status] of [["0,0", "Resigned."], ["0,1", "You lost."]]) {
    await user.paste("EME\nEEE");
    await user.cell(at).evaluate((cell) => [cell, document.getElementById("resign")].forEach((target) => target.click()));
    await user.settle();
    assert.deepEqual([await user.text("status"), await user.page.locator("#error").textContent()], [status, ""]);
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

await onPage("rules move the mines, set no best time, and are strict only where no guess is needed", async (user) => {
  const isStrictOffered = () => user.page.locator("#strict").evaluate((option) => !option.disabled);
  assert.equal(await isStrictOffered(), false);
  await user.page.selectOption("#start", "noguess");
  await user.page.selectOption("#rules", "strict");
  await user.page.selectOption("#start", "safe");
  assert.deepEqual([await isStrictOffered(), await user.page.inputValue("#rules")], [false, "classic"]);
  await user.page.selectOption("#rules", "fair");
  await user.settle();
  assert.match(await user.text("terms"), /^Only needless guesses lose\. This game sets no best time/);
  await user.click("4,4");
  while (!(await user.text("status"))) {
    const [at] = await user.ask("SELECT row || ',' || col FROM ms_hint($view, $mines)");
    await user.click(at);
  }
  assert.deepEqual([await user.text("status"), await user.page.locator("#best td").count()], ["You won!", 0]);
  const won = await user.letters();
  await user.press("previous");
  await user.press("next");
  await user.visit();
  assert.deepEqual([await user.letters(), await user.page.inputValue("#rules")], [won, "fair"]);
});

await onPage("a custom size, and one that cannot be", async (user) => {
  await user.page.selectOption("#level", "Custom");
  for (const [id, value] of Object.entries({ height: "3", width: "4", mines: "12" })) await user.page.fill(`#${id}`, value);
  await user.press("new");
  assert.match(await user.text("error"), /mines/);
  await user.page.fill("#mines", "2");
  await user.press("new");
  await user.visit();
  assert.deepEqual([await user.letters(), await user.page.inputValue("#level")], ["?".repeat(12), "Custom"]);
});

for (const width of [320, 360, 700, 920]) {
  await onPage(`nothing that happens in a game moves the board, at ${width} pixels`, async (user) => {
    await user.page.selectOption("#level", "Expert");
    await user.press("new");
    // A hint may scroll to its cell, so these are places on the page.
    const places = () =>
      user.page.$$eval(".frame, #hint, #undo", (all) => all.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight]));
    const first = await places();
    const press = async (selector) => {
      await user.page.locator(selector).dispatchEvent("click");
      await user.settle();
      assert.deepEqual(await places(), first, selector);
    };
    await press('[data-at="3,3"]');
    for (const [seconds, clock] of [[100, /^10\d$/], [1000, /^100\d$/], [86400, /^24$/]]) {
      await user.page.clock.setFixedTime(Date.now() + 1000 * seconds);
      await user.page.locator("#clock", { hasText: clock }).waitFor();
      assert.deepEqual(await places(), first, `${seconds} s`);
    }
    await press("#hint");
    assert.ok(await user.isOnScreen("lesson"));
    await press("#resign");
    assert.ok(await user.page.evaluate((most) => document.documentElement.scrollWidth <= most, width));
    assert.ok((await user.cell("0,0").boundingBox()).width >= 26);
  }, { ...PHONE, viewport: { width, height: 640 } });
}

await onPage("a browser that is too old is told so", async (user) => {
  await user.page.goto(ADDRESS);
  assert.match(await user.page.locator("body").innerText(), /^Minesweeper[^]*newer browser: at least .*\.$/);
}, { script: "delete window.DecompressionStream", staysAway: true });
