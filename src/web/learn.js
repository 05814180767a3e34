// What the solver says about the board: a hint, and the probabilities.
import { act } from "./actions.js";
import { showCursor } from "./board.js";
import { rows } from "./database.js";
import { element } from "./dom.js";
import { markHelped, say, scene, showProbabilities } from "./scene.js";
import * as SQL from "./statements.js";
import { unlessTooHard } from "./words.js";

/** @typedef {import("./types").Row} Row */
/** @typedef {import("./types").Scene} Scene */
/** @typedef {(position: Scene) => Promise<Row[]>} Adviser */

/** @type {Adviser} */
async function findLesson({ view, mines }) {
  if (mines === null) return rows(SQL.CERTAIN, { view });
  try {
    // The count tells a wrong total from a wrong number, which the steps of a lesson cannot.
    await rows(SQL.CHECK_TOTAL, { view, mines });
  } catch (error) {
    unlessTooHard(/** @type {Error} */ (error));
  }
  try {
    const lesson = await rows(SQL.LESSON, { view, mines });
    return lesson.length > 0 ? lesson : await rows(SQL.GUESSES, { view, mines });
  } catch (error) {
    unlessTooHard(/** @type {Error} */ (error));
    return rows(SQL.ROUGH_HINT, { view, mines });
  }
}

/** @type {Adviser} */
const findEfficientClick = async ({ view, mines }) =>
  mines === null ? [{ words: "For the most efficient click, give the total of mines." }] : rows(SQL.EFFICIENT_HINT, { view, mines });

/** @type {(adviser: Adviser) => Promise<void>} */
async function showHint(adviser) {
  if (!scene) return;
  if (scene.game?.moves === 0 && scene.game.is_unlaid) return say([{ words: "Open any cell: the first is always safe." }]);
  const [heading, ...reasons] = scene.outcome ? [] : await adviser(scene);
  if (!heading) return say([{ words: "The game is over." }]);
  const wrongFlags = await rows(SQL.TOO_MANY_FLAGS, { view: scene.view });
  await markHelped();
  const target = [heading, ...reasons].find(({ mark }) => mark);
  if (target) showCursor(target.row, target.col).scrollIntoView({ block: "nearest", inline: "nearest" });
  say([heading, ...wrongFlags, ...reasons]);
}

/** @type {() => void} */
export function startLearning() {
  element("hint").onclick = () => act(() => showHint(findLesson));
  element("efficient").onclick = () => act(() => showHint(findEfficientClick));
  element("probabilities").onchange = () => act(showProbabilities);
}
