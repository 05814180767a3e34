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

/** @type {(position: Scene) => Promise<Row[]>} */
async function findHint({ view, mines, game, outcome }) {
  if (outcome) return [];
  if (game?.moves === 0 && game.is_unlaid) return [{ words: "Open any cell: the first is always safe." }];
  if (mines === null) return rows(SQL.CERTAIN, { view });
  try {
    const lesson = await rows(SQL.LESSON, { view, mines });
    return lesson.length > 0 ? lesson : await rows(SQL.GUESSES, { view, mines });
  } catch (error) {
    unlessTooHard(/** @type {Error} */ (error));
    return rows(SQL.ROUGH_HINT, { view, mines });
  }
}

/** @type {() => Promise<void>} */
async function showHint() {
  if (!scene) return;
  const [heading, ...reasons] = await findHint(scene);
  if (!heading) return say([{ words: "The game is over." }]);
  const wrongFlags = await rows(SQL.TOO_MANY_FLAGS, { view: scene.view });
  await markHelped();
  say([heading, ...wrongFlags, ...reasons]);
  const target = [heading, ...reasons].find(({ mark }) => mark);
  if (target) showCursor(target.row, target.col);
}

/** @type {() => void} */
export function startLearning() {
  element("hint").onclick = () => act(showHint);
  element("probabilities").onchange = () => act(showProbabilities);
}
