// Every click lands, as fast hands really make them, and nothing else is a move.
import assert from "node:assert/strict";

import { onPage, PHONE } from "../user.mjs";

await onPage("the cell under the release opens, and looks pressed until then", async (user) => {
  const { mouse } = user.page;
  await user.paste("EMEMEE\nMMMMMM");
  const { x, y, width } = await user.cell("0,2").boundingBox();
  const pressed = () => user.page.$$eval(".pressed", (cells) => cells.map((cell) => cell.dataset.at));
  await mouse.move(x - 1.5, y + 9);
  await mouse.down();
  assert.deepEqual(await pressed(), ["0,1"]);
  await mouse.move(x + 1.5, y + 9);
  assert.deepEqual(await pressed(), ["0,2"]);
  await mouse.up();
  await mouse.click(Math.ceil(x + 2 * width), Math.ceil(y));
  await user.cell("0,1").hover();
  await mouse.down();
  await mouse.move(x, y - 60);
  await mouse.up();
  await user.settle();
  assert.deepEqual([await user.letters(), await pressed()], ["??5?4???????", []]);
});

await onPage("Ctrl+click flags, with or without the release and the menu that a Mac sends", async (user) => {
  await user.paste("EMEME");
  await user.cell("0,1").click({ modifiers: ["Control"] });
  await user.cell("0,3").evaluate((cell) => {
    for (const type of ["mousedown", "contextmenu"]) cell.dispatchEvent(new MouseEvent(type, { bubbles: true, ctrlKey: true, buttons: 1 }));
  });
  await user.cell("0,0").hover();
  await user.settle();
  assert.equal(await user.letters(), "?F?F?");
});

await onPage("a move is timed by its click, and one that changes nothing is none", async (user) => {
  await user.paste("EMEME");
  await user.page.fill("#sql", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 3000000) SELECT count(*) FROM n");
  const clickedAt = await user.page.evaluate(() => {
    for (const target of ["#run", '[data-at="0,0"]', '[data-at="0,0"]']) document.querySelector(target).click();
    return Date.now();
  });
  await user.settle();
  const [playedAt, moves, undos] = await user.ask("SELECT started_at + 0, moves, undos FROM ms_game_state WHERE id = $game");
  assert.deepEqual([Number(playedAt) <= clickedAt + 2, moves, undos], [true, "1", "0"]);
});

await onPage("keys work at once, once for each press, and in any layout", async (user) => {
  await user.type("ArrowDown Enter");
  assert.equal((await user.letters())[9], "B");
  await user.paste("EMEME");
  await user.click("0,0");
  await user.type("ArrowRight");
  for (let presses = 0; presses < 4; presses++) await user.page.keyboard.down("f");
  await user.page.keyboard.up("f");
  await user.type("ArrowRight ArrowRight");
  await user.cell("0,3").dispatchEvent("keydown", { key: "а", code: "KeyF", bubbles: true });
  await user.settle();
  await user.page.focus("#pasted");
  await user.type("f");
  assert.equal(await user.letters(), "1F?F?");
});

/** Each step is a list of fingers, given as pixels from the middle of a cell and perhaps a number, or a time to wait. */
async function touch(user, at, ...steps) {
  const screen = await user.page.context().newCDPSession(user.page);
  const { x, y, width } = await user.cell(at).boundingBox();
  let fingers = [];
  for (const step of [...steps, []]) {
    if (typeof step === "number") {
      await user.page.waitForTimeout(step);
      continue;
    }
    const type = step.length > fingers.length ? "touchStart" : step.length === fingers.length ? "touchMove" : "touchEnd";
    const points = step.map(([right, down, id], i) => ({ id: id ?? i, x: x + width / 2 + right, y: y + width / 2 + down }));
    const lifted = fingers.filter(({ id }) => !points.some((point) => point.id === id));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" && points.length > 0 ? lifted : points });
    fingers = points;
  }
  // One of two fingers counts a moment after it has lifted.
  await user.page.waitForTimeout(150);
  await user.settle();
}

await onPage("a finger: only a tap or a still hold is a move", async (user) => {
  await user.paste("EMEM\nEEEE");
  await touch(user, "0,0", [[0, 0]]);
  await touch(user, "0,1", [[0, 0]], 500, [[2, 1]]);
  assert.equal(await user.letters(), "1F??????");
  const noMoves = {
    "two fingers": [[[0, 0]], [[0, 0], [38, 0]]],
    "two fingers that stay": [[[0, 0]], [[0, 0], [38, 0]], 500],
    "a slow swipe": [[[0, 0]], ...[3, 6, 9, 12].flatMap((right) => [130, [[right, 0]]])],
    "a swipe after a rest": [[[0, 0]], 500, [[20, 0]], [[40, 0]]],
    "a pinch whose second finger is late": [[[0, 0]], 500, [[0, 0], [38, 0]], [[2, 0], [30, 0]]],
  };
  for (const [gesture, steps] of Object.entries(noMoves)) {
    await touch(user, "1,2", ...steps);
    assert.equal(await user.letters(), "1F??????", gesture);
  }
  await user.page.tap("#flagging");
  await touch(user, "0,3", [[0, 0]]);
  await touch(user, "1,0", [[0, 0]], 500);
  assert.equal(await user.letters(), "1F?F1???");
}, PHONE);

await onPage("a tap that slides counts, and so do two thumbs that overlap", async (user) => {
  await user.paste("EMEMEMEME");
  await touch(user, "0,0", [[0, 0]], [[0, 6]], [[0, 12]]);
  const apart = (await user.cell("0,4").boundingBox()).x - (await user.cell("0,2").boundingBox()).x;
  await touch(user, "0,2", [[0, 0]], 20, [[0, 0], [apart, 0]], 20, [[apart, 0, 1]], 20);
  assert.equal(await user.letters(), "1?2?2????");
  await touch(user, "0,7", [[0, 0]], 500, [[0, 0], [-apart / 2, 0]], 20, [[0, 0]], 50);
  assert.equal(await user.letters(), "1?2?2?2F?");
}, PHONE);

await onPage("a finger that stops a gliding board makes no move", async (user) => {
  await user.paste(`${"EM".repeat(30)}\n`.repeat(3));
  await user.page.locator(".frame").evaluate((frame) => {
    const glide = setInterval(() => (frame.scrollLeft = 3 - frame.scrollLeft), 16);
    document.addEventListener("touchstart", () => clearInterval(glide));
  });
  await user.page.waitForTimeout(300);
  await touch(user, "1,2", [[0, 0]], 500);
  assert.doesNotMatch(await user.letters(), /[^?]/);
  await touch(user, "1,2", [[0, 0]]);
  assert.match(await user.letters(), /6/);
}, PHONE);
