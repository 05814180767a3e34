// Pasted text, dropped files and the console.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { onPage, PHONE } from "../user.mjs";

await onPage("a position that is drawn in a board's letters starts no game", async (user) => {
  for (const [text, letters] of [["B1E\nB1E", "B1?B1?"], ["1Fx", "1F?"], ["1FE\nEEE", "1F????"], ["B1Fx\n12xx\nxxxx", "B1F?12??????"]]) {
    await user.paste(text);
    assert.equal(await user.letters(), letters);
    assert.match(await user.text("lesson"), /^Read as a position/);
  }
  assert.deepEqual(await user.ask("SELECT count(*) FROM ms_games"), ["1"]);
});

const pick = (user, symbol, meaning) => user.page.locator("#symbols label", { hasText: symbol }).locator("select").selectOption({ label: meaning });

await onPage("unknown symbols are listed to pick from, and a legend that is left over does no harm", async (user) => {
  await user.paste("0 1 -1\n0 1 @");
  assert.match(await user.text("error"), /what these symbols mean/);
  assert.equal(await user.page.inputValue("#legend"), "");
  await pick(user, "-1", "a flag");
  await pick(user, "@", "a hidden cell");
  await user.press("read");
  assert.deepEqual([await user.letters(), await user.page.locator("#symbols select").count()], ["B1FB1?", 0]);
  await user.paste("0 1 @\n0 1 -1");
  assert.equal(await user.letters(), "B1?B1F");
  await user.paste("4x3:0,0,u020");
  assert.match(await user.text("lesson"), /^Read as a board of 3 by 4 with 1 mine,/);
  await user.page.fill("#legend", "o=B @=? +=F");
  await user.paste("o1+\no1@");
  assert.equal(await user.letters(), "B1FB1?");
});

await onPage("a legend applies to a file, and a refused file changes nothing", async (user) => {
  await user.page.fill("#legend", "o=B @=?");
  await user.paste("o1@");
  const state = async () => [await user.page.inputValue("#pasted"), await user.page.inputValue("#legend"), await user.ask("SELECT data FROM upload")];
  const before = await state();
  await user.drop("mine.txt", "text/plain", "$ $ %\n& $ $");
  assert.deepEqual([await state(), await user.text("in-hand")], [before, "In hand: mine.txt"]);
  for (const [symbol, meaning] of [["$", "a safe cell of a whole board"], ["%", "a mine"], ["&", "a mine"]]) await pick(user, symbol, meaning);
  await user.press("read");
  assert.match(await user.text("lesson"), /^Read as a board of 2 by 3 with 2 mines/);
  await user.press("put-down");
  await user.press("read");
  assert.equal(await user.letters(), "B1?");
});

await onPage("what is refused is explained to a player, on the screen, and leaves a replay as it was", async (user) => {
  await user.press("sample");
  await user.press("next");
  const letters = await user.letters();
  const photo = readFileSync("src/docs/page.png");
  const refusals = [
    [() => user.paste(" "), /nothing to read/],
    [() => user.paste("EEM\nEQE"), /what these symbols mean/],
    [() => user.paste("https://example.com/game/123"), /^This link holds no board.*replays/],
    [() => user.drop("cut.rmv", "", "*rmv\0\x01\0"), /^This is a damaged RMV replay: it is cut off/],
    [() => user.paste("?8?\n???"), /^This position is impossible/],
    [() => user.paste("hello world"), /^There is no board in this.*replays/],
    [() => user.paste('{"name": "a", "size": 2}'), /board/],
    [() => user.paste("3ME"), /numbers on this board disagree/],
    [() => user.paste("2 2\n..\n.."), /without mines/],
    [() => user.paste(`M${"E".repeat(10000)}`), /up to 10,000 cells/],
    [() => user.drop("photo.png", "image/png", photo), /^Pictures cannot be read.*replays/],
    [() => user.drop("photo", "", photo), /neither plain text nor a file.*replays/],
  ];
  for (const [bring, words] of refusals) {
    await bring();
    assert.match(await user.text("error"), words);
    assert.doesNotMatch(await user.text("error"), /ms_|UTF|json_|cells are/);
    assert.deepEqual([await user.isOnScreen("error"), await user.letters()], [true, letters]);
  }
  await user.press("next");
  assert.match(await user.text("lesson"), /^Move 2 of 10/);
  await user.press("back");
  assert.equal((await user.letters()).length, 81);
}, PHONE);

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
  assert.equal(await user.text("lesson"), "Move 2 of 10: flag 2,1 at 0.80 s");
  assert.equal(await user.letters(), "BBB1?1111??F????????");
  assert.deepEqual(await user.ask(`SELECT '${markup}' AS "${markup}"`), [markup]);
  await user.ask(`SELECT * FROM "${markup}"`);
  assert.equal(await user.page.locator("img").count(), 0);
});

await onPage("a slider that is dragged shows only where it has got to", async (user) => {
  await user.press("sample");
  await user.page.locator("#step").evaluate((slider) => {
    window.steps = 0;
    new MutationObserver(() => window.steps++).observe(document.getElementById("lesson"), { childList: true });
    for (let value = 1; value <= 9; value++) Object.assign(slider, { value }).dispatchEvent(new Event("input"));
  });
  await user.settle();
  assert.match(await user.text("lesson"), /^Move 9 of 10/);
  assert.ok((await user.page.evaluate(() => window.steps)) <= 2);
});

await onPage("a file of several boards", async (user) => {
  await user.page.setInputFiles("#file", "sql/examples/contest.in");
  await user.settle();
  await user.page.selectOption("#which", "Board 2");
  await user.settle();
  assert.deepEqual(await user.ask("SELECT ms_3bv(board) FROM ms_games WHERE board NOTNULL"), ["3", "2"]);
});

await onPage("the console runs its examples, and shares the game's database", async (user) => {
  for (const label of await user.page.locator("#examples option").allInnerTexts()) {
    await user.page.selectOption("#examples", { label });
    await user.press("run");
    assert.equal(await user.page.locator("#error").textContent(), "", label);
  }
  await user.ask("INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0); -- done");
  assert.deepEqual([(await user.letters())[0], await user.text("answer")], ["B", "1 row changed."]);
  assert.match((await user.ask("SELECT played_at FROM ms_moves"))[0], new RegExp(`${new Date().getFullYear()}, \\d+:`));
  await user.ask("CREATE TABLE mine(x)");
  assert.equal(await user.text("answer"), "Done.");
  await user.ask("SELECT * FROM mine");
  assert.equal(await user.text("answer"), "No rows.");
  await user.ask("BEGIN; DELETE FROM ms_games");
  assert.match(await user.text("error"), /rolled back/);
  assert.deepEqual(await user.ask("SELECT ';', x'00ff', NULL, 1 << 62"), [";", "x'00ff'", "NULL", "4611686018427387904"]);
});

await onPage("an example keeps what was typed, and asks about what is on the board", async (user) => {
  await user.paste("1??");
  await user.page.fill("#sql", "SELECT 'my own'");
  await user.page.selectOption("#examples", { label: "What is certain now" });
  await user.press("run");
  assert.match(await user.text("answer"), /reason\n0\s+1\s+1\s+easy\s+The 1 at 0,0[^\n]*$/);
  await user.page.selectOption("#examples", { label: "Yours: SELECT 'my own'" });
  assert.equal(await user.page.inputValue("#sql"), "SELECT 'my own'");
});
