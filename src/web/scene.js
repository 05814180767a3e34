// What is on the board, with its probabilities and what the page says about it.
import { clearMarks, draw, markCell, showPercent } from "./board.js";
import { rows, wasStopped } from "./database.js";
import { control, element, make, notify, setDisabled } from "./dom.js";
import * as SQL from "./statements.js";

/** @typedef {import("./types").Remark} Remark */
/** @typedef {import("./types").Row} Row */
/** @typedef {import("./types").Scene} Scene */

/** @type {Scene | undefined} */
export let scene;

/**
 * On a small screen the words float over the bottom of the board. If they would hide their own cell, they go
 * to its top, where they leave the controls free.
 * @type {() => void}
 */
export function placeLesson() {
  const box = element("lesson-box");
  if (box.hidden) return;
  box.classList.remove("is-high");
  const marked = [...document.querySelectorAll("[data-mark]:not([data-mark=clue], [data-mark=mine])")].map((cell) => cell.getBoundingClientRect());
  const low = box.getBoundingClientRect();
  const high = Math.max(8, /** @type {HTMLElement} */ (element("board").parentElement).getBoundingClientRect().top);
  const countHidden = (/** @type {number} */ from) => marked.filter(({ top, bottom }) => bottom > from && top < from + low.height).length;
  box.style.setProperty("--high", `${high}px`);
  box.classList.toggle("is-high", countHidden(high) < countHidden(low.top));
}

/** Says some things, in place of the last, and marks their cells. The first is the heading. @type {(remarks: Remark[]) => void} */
export function say(remarks) {
  clearMarks("mark");
  for (const { row, col, mark, label } of remarks) {
    if (mark && typeof row === "number" && typeof col === "number") markCell(row, col, mark, label);
  }
  for (const [row, col] of remarks.flatMap(({ clues }) => JSON.parse(clues ?? "[]"))) markCell(row, col, "clue");
  const lines = new Set(remarks.flatMap(({ words }) => words ?? []));
  notify("lesson", ...[...lines].map((line) => make("li", {}, line)));
  placeLesson();
}

/** @type {(game: Row) => void} */
export function showTerms(game) {
  const rules = [...element("rules").children].find((option) => option.getAttribute("value") === game.rules)?.textContent;
  element("record").textContent = game.may_set_best ? "A hint, Mine % or Undo rules out a best time." : `${rules}. This game sets no best time.`;
}

/** @type {() => Promise<void>} */
export async function markHelped() {
  const game = scene?.game;
  if (game?.status !== "playing" || game.moves === 0) return;
  await rows(SQL.MARK_HELPED, { game: game.id });
  game.may_set_best = 0;
  showTerms(game);
}

/** @type {() => Promise<void>} */
export async function showProbabilities() {
  clearMarks("percent");
  if (!scene || !control("probabilities").checked || scene.outcome) return;
  const { view, mines } = scene;
  const cells = await rows(mines === null ? SQL.CERTAIN_PERCENTS : SQL.PROBABILITIES, { view, mines });
  await markHelped();
  for (const { row, col, percent } of cells) showPercent(row, col, percent);
  if (mines === null) say([{ words: "Only the certain cells have a figure. For the others, give the total of mines." }]);
}

/** The line above the board holds one of these. @type {(shown: "terms" | "stepper" | "total-label") => void} */
export function fillSlot(shown) {
  for (const id of ["terms", "stepper", "total-label"]) element(id).hidden = id !== shown;
}

/** @type {(next: Scene, ripple?: Row[]) => Promise<void>} */
export async function showScene(next, ripple) {
  draw(next.cells, ripple);
  // Left on from another game, it would cost this one its best time unasked.
  if (next.game && next.game.id !== scene?.game?.id) control("probabilities").checked = false;
  scene = next;
  say([]);
  element("play").classList.toggle("is-study", !next.game);
  element("play").dataset.outcome = next.outcome ?? "";
  setDisabled("play-on", !!next.outcome);
  await showProbabilities().catch((error) => wasStopped(error) || notify("error", error.message));
}
