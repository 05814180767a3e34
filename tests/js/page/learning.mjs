// Hints, guesses, reviews and the shortest game.
import assert from "node:assert/strict";

import { runNatively } from "../native.mjs";
import { onPage, PHONE } from "../user.mjs";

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
  assert.match(await user.text("result"), /No risk was taken/);
  assert.match(await user.text("best"), /without help/);
});

await onPage("a hint shows the steps that it relies on, and a wrong flag", async (user) => {
  await user.paste("????\n1211");
  await user.giveTotal(2);
  await user.press("hint");
  assert.match(await user.text("lesson"), /^0,1 is safe\.\n.*0,2 is a mine\.\nThe 1 at 1,2 already touches/);
  assert.deepEqual([await user.marked("target"), await user.marked("mine")], [["0,1"], ["0,2"]]);
  await user.paste("???F\n1211");
  await user.giveTotal(2);
  await user.press("hint");
  assert.match(await user.text("lesson"), /^The flag at 0,3 is wrong/);
  await user.paste("F1F??");
  await user.giveTotal(2);
  await user.press("hint");
  assert.match(await user.text("lesson"), /0,1 touches too many flags/);
});

await onPage("a hint on a phone is on the screen, and does not hide its cell", async (user) => {
  await user.paste(`${"???\n".repeat(7)}121\n${"BBB\n".repeat(7)}`);
  await user.giveTotal(5);
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.press("hint");
  const isSeen = (cell) => {
    const { x, y } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + 9, y + 9) === cell;
  };
  assert.deepEqual([await user.isOnScreen("lesson"), await user.page.locator("[data-mark=target]").evaluate(isSeen)], [true, true]);
  await user.page.locator("#sql").scrollIntoViewIfNeeded();
  await user.page.waitForSelector("#lesson-box:not(.is-high)", { state: "attached" });
}, PHONE);

await onPage("without a total a position shows all its certain cells, and with one its probabilities", async (user) => {
  const percents = () => user.page.$$eval("[data-percent]", (cells) => cells.map((cell) => cell.dataset.percent));
  await user.paste("????\n1211");
  await user.press("hint");
  assert.deepEqual([await user.marked("safe"), await user.marked("mine")], [["0,1", "0,3"], ["0,0", "0,2"]]);
  await user.press("probabilities");
  assert.deepEqual(await percents(), ["100", "0", "100", "0"]);
  await user.paste("?1?1???");
  await user.giveTotal(2);
  assert.deepEqual(await percents(), ["33", "67", "33", "33", "33"]);
  await user.giveTotal(6);
  assert.match(await user.text("error"), /^The total of mines is too high or too low/);
});

await onPage("when nothing is safe, the best guesses are shown, and a 50/50 is marked", async (user) => {
  await user.paste("1?2?\n?2??\n2?3?\n????");
  await user.giveTotal(5);
  await user.press("hint");
  assert.match(await user.text("lesson"), /1\. Cell 0,1 has a risk of 50%, and wins 44.4% of games\.\n2\. Cell 0,3 has a risk of 50%/);
  assert.deepEqual([await user.marked("target"), (await user.marked("guess")).length], [["0,1 1"], 3]);
  await user.paste("?????\n12221");
  await user.giveTotal(3);
  await user.press("hint");
  assert.deepEqual(await user.marked("fifty-fifty"), ["0,0 1 ½", "0,1 2 ½", "0,3 3 ½", "0,4 4 ½"]);
});

await onPage("a review marks the losing move beside the least risk, and steps to any move", async (user) => {
  await user.paste("EMEEE\nEEEEE\nEEEEM");
  for (const at of ["0,0", "1,0", "0,1"]) await user.click(at);
  assert.deepEqual([await user.marked("loss"), await user.marked("safe")], [["0,1 50%"], ["2,1 0%"]]);
  assert.match(await user.text("lesson"), /losing move, open 0,1, had a risk of 50%: another cell was safe. The least risk was 0%, at 2,1/);
  assert.deepEqual(await user.page.locator("#result td button").allInnerTexts(), ["Move 2", "Move 3"]);
  await user.choose("Move 2");
  assert.deepEqual([await user.letters(), await user.marked("target")], ["1????1?????????", ["1,0 33.3%"]]);
  await user.press("previous");
  await user.press("hint");
  assert.match(await user.text("lesson"), /best guesses/);
});

await onPage("a replay has the same review, in which its first click is no guess", async (user) => {
  const clicks = ["0 0", "0 1", "1 0"].flatMap((at, i) => [`${i} lc (${at})`, `${i} lr (${at})`]);
  await user.paste(["Width: 5", "Height: 3", "Mines: 2", "SquareSize: 1", "Board:", "0*000", "00000", "0000*", "Events:", ...clicks].join("\n"));
  assert.deepEqual(await user.page.locator("#result td button").allInnerTexts(), ["Move 2", "Move 3"]);
  await user.choose("Move 3");
  assert.deepEqual([await user.marked("loss"), await user.marked("safe")], [["0,1 50%"], ["2,1 0%"]]);
});

await onPage("the shortest game plays to a win", async (user) => {
  await user.press("sample");
  const fewest = runNatively("SELECT ms_fewest_clicks(board) FROM ms_replay(readfile('sql/examples/game.rawvf'));");
  assert.match(await user.text("result"), new RegExp(`clicks\\n\\d+\\nbot's clicks\\n\\d+\\nfewest to win\\n${fewest}\\n`));
  await user.choose("Play the shortest game");
  await user.page.waitForSelector("#play[data-outcome=won]");
  await user.settle();
  assert.match(await user.text("lesson"), new RegExp(`shortest game, move ${fewest} of ${fewest}`));
  await user.choose("Go through this game");
  assert.match(await user.text("lesson"), /^Move 0 of 10/);
});

await onPage("a position is played on", async (user) => {
  await user.paste("?1?1???");
  await user.press("play-on");
  assert.match(await user.text("error"), /give the total/);
  await user.giveTotal(1);
  await user.press("play-on");
  assert.equal(await user.letters(), "?1?1???");
  for (const at of ["0,0", "0,5"]) await user.click(at);
  assert.deepEqual([await user.text("status"), await user.letters()], ["You won!", "B1M1BBB"]);
});

await onPage("the efficient hint shows the flag, and the chord that it is for", async (user) => {
  await user.paste("BBBB1?\n12111?\n?2??1?");
  await user.press("efficient");
  assert.match(await user.text("lesson"), /give the total/);
  await user.giveTotal(3);
  await user.press("efficient");
  assert.equal(await user.text("lesson"), "Most efficient: flag 1,5.\nThen chord 1,4.");
  assert.deepEqual([await user.marked("target"), await user.marked("guess")], [["1,5 flag"], ["1,4 chord"]]);
});

await onPage("guesses are in the order of their chances, where those are known", async (user) => {
  await user.paste(".1xxxx/12xxxx/xx4xxx/xxxxxx/xxxxxx");
  await user.giveTotal(7);
  await user.press("hint");
  const chances = [...(await user.text("lesson")).matchAll(/wins ([\d.]+)%/g)].map((found) => Number(found[1]));
  const [best] = await user.ask("SELECT printf('%.3g', 100 * max(win_chance)) FROM ms_guesses($view, $mines)");
  assert.deepEqual([chances.length > 1, chances[0], chances], [true, Number(best), chances.toSorted((a, b) => b - a)]);
});

await onPage("a hint asks for a missing total, and blames one that is too small", async (user) => {
  await user.paste("?2??");
  await user.press("hint");
  assert.match(await user.text("lesson"), /give the total of mines/);
  await user.paste("?1?1???1?");
  await user.giveTotal(1);
  await user.press("hint");
  assert.match(await user.text("error"), /^The total of mines/);
});

await onPage("a game that started partly open gets no credit for that", async (user) => {
  await user.paste("1M2ME");
  await user.click("0,4");
  assert.match(await user.text("result"), /3BV\n1 of 1\n[^]*clicks\n1\nbot's clicks\n1\n/);
  assert.doesNotMatch(await user.text("result"), /fewest|shortest/);
});

await onPage("a loss in a 50/50 that had to come, and one by a wrong flag, are called that", async (user) => {
  await user.paste("M1BE\nE1BB");
  await user.click("0,0");
  assert.match(await user.text("lesson"), /a 50\/50 that had to come\. Nothing that you could have opened/);
  assert.deepEqual([await user.marked("safe"), (await user.text("result")).includes("\t0%")], [[], false]);
  await user.paste("E1MEE");
  await user.click("0,0", "right");
  await user.click("0,1");
  assert.match(await user.text("lesson"), /chord 0,1.*The flag at 0,0 was wrong/);
});

await onPage("a hint is brought onto the screen, and a label in row 0 can be read", async (user) => {
  await user.paste(`${"???\n".repeat(20)}121\nBBB`);
  await user.giveTotal(9);
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.press("hint");
  const isSeen = (shown) => {
    const { x, y } = shown.getBoundingClientRect();
    return document.elementFromPoint(x + 3, y + 1) === shown.closest("[data-at]");
  };
  assert.ok(await user.page.locator("[data-mark=target]").evaluate(isSeen));
  await user.paste("?1?");
  await user.giveTotal(1);
  await user.press("hint");
  assert.ok(await user.cell("0,2").locator(".label").evaluate(isSeen));
}, { ...PHONE, viewport: { width: 360, height: 560 } });

await onPage("on a phone, the words on a loss leave New game free", async (user) => {
  await user.paste(`${"EEE\n".repeat(8)}EME\n${"EEE\n".repeat(3)}`);
  await user.click("8,1");
  await user.page.evaluate(() => scrollTo(0, 0));
  await user.page.locator("#new").tap({ timeout: 2000 });
  await user.settle();
  assert.equal(await user.letters(), "?".repeat(81));
}, PHONE);

await onPage("an error stays while a replay plays", async (user) => {
  await user.press("sample");
  await user.page.check("#playing");
  await user.ask("SELECT nothing at all");
  await user.page.locator("#lesson", { hasText: "Move 10 of 10" }).waitFor();
  assert.match(await user.text("error"), /syntax error/);
});
