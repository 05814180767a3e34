// Going through a finished game, a replay or a shortest game. Each is a record: a board and its moves.
import { act, coalesce, follow } from "./actions.js";
import { showCursor } from "./board.js";
import { rows, wasStopped } from "./database.js";
import { control, element, make, makeButton, makeRemark, tabulate } from "./dom.js";
import { fillSlot, say, scene, showScene } from "./scene.js";
import * as SQL from "./statements.js";

/** @typedef {import("./types").Row} Row */
/** A row of GAME_RECORD, REPLAY_RECORD or SHORTEST_RECORD, and its rows of REVIEW. @typedef {{ values: Row, risks: Row[] }} Record */

const PLAY_MS = 500;

/** What the stepper moves through. @type {Record | undefined} */
let record;

/** @type {() => void} */
export function endReview() {
  record = undefined;
  control("playing").checked = false;
  element("result").replaceChildren();
}

/** A risk, beside the least that there was. @type {(risk: Row) => import("./types").Remark[]} */
function describeRisk({ row, col, is_loss, risk, least, least_row, least_col, words }) {
  return [
    { row, col, mark: is_loss ? "loss" : "target", label: risk, words },
    { row: least_row, col: least_col, mark: "safe", label: least },
  ];
}

/** @type {() => Promise<void>} */
async function showStep() {
  if (!record) return;
  const seq = control("step").valueAsNumber;
  const [{ cells, view, outcome, ...move }] = await rows(SQL.STEP, { ...record.values, seq });
  await showScene({ cells, view, outcome, mines: record.values.mines, game: scene?.game });
  const risk = record.risks.find((each) => each.seq === seq);
  say(risk ? [{ words: move.words }, ...describeRisk(risk)] : [{ ...move, mark: "target" }]);
  if (seq > 0) showCursor(move.row, move.col);
}

const queueStep = coalesce(showStep, act);
/** A step that the page takes by itself leaves any error on the screen. */
const playStep = coalesce(() => (element("trace").replaceChildren(), showStep()), follow);

/** @type {(next: Record, seq: number) => void} */
function setStepper(next, seq) {
  record = next;
  control("step").max = `${next.values.length}`;
  control("step").value = `${seq}`;
  control("playing").checked = false;
  fillSlot("stepper");
}

/** @type {(next: Record, seq: number) => Promise<void>} */
async function jumpTo(next, seq) {
  setStepper(next, seq);
  await showStep();
  element("slot").scrollIntoView({ block: "nearest" });
}

/** @type {(played: Record) => Promise<void>} */
async function playShortestGame(played) {
  const [values] = await rows(SQL.SHORTEST_RECORD, played.values);
  await jumpTo({ values, risks: [] }, 0);
  control("playing").checked = true;
}

/** @type {(played: Record, figures: Row) => Promise<void>} */
async function showFigures(played, figures) {
  const [bot] = await rows(SQL.BOT_CLICKS, played.values);
  const [fewest] = await rows(SQL.FEWEST_CLICKS, played.values);
  const buttons = [
    ...(fewest ? [makeButton("Play the shortest game", () => act(() => playShortestGame(played)))] : []),
    makeButton("Go through this game", () => act(() => jumpTo(played, 0))),
  ];
  const known = Object.entries({ ...figures, ...bot, ...fewest }).filter(([, value]) => value !== null);
  const terms = known.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, `${value}`)));
  element("result").prepend(make("dl", { class: "bar" }, ...terms), make("div", { class: "bar" }, ...buttons));
}

/** @type {(played: Record) => Promise<void>} */
async function showRisks(played) {
  const title = make("h3", {}, "Review");
  try {
    played.risks = await rows(SQL.REVIEW, played.values);
  } catch (error) {
    if (wasStopped(/** @type {Error} */ (error))) throw error;
    element("result").append(title, makeRemark(`There is none. ${/** @type {Error} */ (error).message}`));
    return;
  }
  const table = played.risks.map(({ seq, cell, risk, least, verdict }) => {
    const move = makeButton(`Move ${seq}`, () => act(() => jumpTo(played, seq)));
    return { move, cell, risk, "least risk": least, verdict };
  });
  element("result").append(title, tabulate(table, "No risk was taken."));
  const loss = played.risks.find(({ is_loss }) => is_loss);
  if (loss?.seq === control("step").valueAsNumber) say(describeRisk(loss));
}

/**
 * Puts a record under the stepper, at a move. The solver's part may be slow, so it follows on its own:
 * the last move is saved first, and a cancel leaves the rest.
 * @type {(values: Row, seq: number, figures: Row) => void}
 */
export function beginReview(values, seq, figures) {
  const played = { values, risks: [] };
  endReview();
  setStepper(played, seq);
  follow(async () => record === played && showRisks(played));
  follow(async () => record === played && showFigures(played, figures));
}

/** @type {(by: number) => void} */
function stepBy(by) {
  control("step").valueAsNumber += by;
  queueStep();
}

/** @type {() => void} */
export function startReviewing() {
  const [step, playing] = [control("step"), control("playing")];
  step.oninput = queueStep;
  element("previous").onclick = () => stepBy(-1);
  element("next").onclick = () => stepBy(1);
  playing.onchange = () => playing.checked && step.value === step.max && stepBy(-step.valueAsNumber);
  setInterval(() => {
    if (!playing.checked) return;
    step.valueAsNumber++;
    playStep();
    playing.checked = step.value !== step.max;
  }, PLAY_MS);
}
