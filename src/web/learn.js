// The scene on the board, and what the solver says about it.
import { clearMarks, draw, markCell, showPercent } from "./board.js";
import { act, rows, run } from "./database.js";
import { control, element, make } from "./dom.js";
import * as SQL from "./statements.js";

/** @typedef {import("./types").Row} Row */
/** @typedef {import("./types").Scene} Scene */

const MOST_REASONS = 6;

/** @type {Scene} */
export let scene = { cells: "?", view: "?", mines: null };

/** @type {() => Promise<void>} */
async function markHelped() {
  if (scene.game?.status === "playing" && scene.game.moves > 0) await run(SQL.MARK_HELPED, { game: scene.game.id });
}

/** @type {() => Promise<void>} */
async function showProbabilities() {
  clearMarks("percent");
  if (!control("probabilities").checked || scene.cells !== scene.view) return;
  if (scene.mines === null) throw new Error("Probabilities need the total of mines.");
  const cells = await rows(SQL.PROBABILITIES, { view: scene.view, mines: scene.mines });
  await markHelped();
  for (const { row, col, percent } of cells) showPercent(row, col, percent);
}

/** @type {(next: Scene, ripple?: Row[]) => Promise<void>} */
export async function showScene(next, ripple) {
  draw(next.cells, ripple);
  scene = next;
  clearMarks("mark");
  element("lesson").replaceChildren();
  for (const id of ["game-bar", "flag-label", "keys"]) element(id).hidden = !next.game;
  element("study-bar").hidden = !!next.game;
  element("learn-error").textContent = "";
  await showProbabilities().catch((error) => (element("learn-error").textContent = error.message));
}

/** @type {() => Promise<void>} */
async function showHint() {
  const { view, mines, game } = scene;
  if (game && game.status !== "playing") throw new Error("The game is over.");
  const is_unlaid = Number(game?.moves === 0 && !game.is_own);
  let steps = is_unlaid ? [] : await rows(SQL.LESSON, { view, mines });
  if (steps.length === 0) steps = await rows(SQL.GUESS, { view, mines, is_unlaid });
  const last = steps.at(-1);
  if (!last) throw new Error(mines === null ? "No cell is certain. A guess needs the total of mines." : "The game is over.");
  await markHelped();

  const shown = steps.slice(-MOST_REASONS);
  clearMarks("mark");
  for (const step of shown) {
    for (const [row, col] of JSON.parse(step.clues)) markCell(row, col, "clue");
  }
  markCell(last.row, last.col, "target");
  const skipped = steps.length - shown.length;
  element("lesson").replaceChildren(
    ...(skipped ? [make("li", { class: "quiet" }, `After ${skipped} earlier ${skipped > 1 ? "steps" : "step"}:`)] : []),
    ...shown.map(({ reason }) => make("li", {}, reason)),
  );
}

/** @type {() => void} */
export function startLearning() {
  element("hint").onclick = () => act("learn-error", showHint);
  element("probabilities").onchange = () => act("learn-error", showProbabilities);
}
