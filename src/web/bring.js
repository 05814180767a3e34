// Boards, positions and replays that the player pastes or drops.
import { act } from "./actions.js";
import { checkSize } from "./board.js";
import { rows } from "./database.js";
import { control, element, isDisabled, make } from "./dom.js";
import { showGame } from "./play.js";
import { beginReview, endReview } from "./review.js";
import { fillSlot, say, scene, showScene } from "./scene.js";
import * as SQL from "./statements.js";
import { suggestedLegend, unlessTooHard, WHAT_CAN_BE_READ } from "./words.js";

/** @typedef {import("./types").Row} Row */
/** @typedef {string | Uint8Array} Data */

const MOST_BYTES = 20e6;

/** The legend that the page filled in. It goes when the text changes, which the player's own does not. @type {string | undefined} */
let guessedLegend;

/** @type {(data: Data) => Promise<void>} */
async function showReplay(data) {
  const [record] = await rows(SQL.REPLAY_RECORD, { data });
  const [figures] = await rows(SQL.REPLAY_FIGURES, { data });
  const [{ cells, view, outcome }] = await rows(SQL.STEP, { ...record, seq: 0 });
  await showScene({ cells, view, outcome, mines: record.mines });
  beginReview(record, 0, figures);
}

/** Nothing on the board changes unless it can be shown. @type {(reading: Row, data: Data) => Promise<void>} */
async function showReading({ kind, board, mines, refusal, words }, data) {
  if (refusal) throw new Error(refusal);
  checkSize(board);
  if (kind === "replay") {
    await showReplay(data);
  } else if (kind === "board") {
    await showGame((await rows(SQL.PLAY_BOARD, { board }))[0].id);
  } else {
    await rows(SQL.CHECK_POSITION, { view: board }).catch(unlessTooHard);
    await showScene({ cells: board, view: board, mines });
    endReview();
    fillSlot("total-label");
    control("total").value = `${mines ?? ""}`;
  }
  say([{ words }]);
  element("play").scrollIntoView();
}

/** Puts a text that needs a legend where the player can give one. @type {(data: Data, legend: string) => void} */
function offerLegend(data, legend) {
  if (typeof data !== "string") control("pasted").value = new TextDecoder().decode(data);
  control("legend").value = guessedLegend = legend;
  element("legend").scrollIntoView({ block: "nearest" });
}

/** @type {(data: Data, legend?: string) => Promise<void>} */
async function bring(data, legend = "") {
  const readings = await rows(legend ? SQL.READ_WITH_LEGEND : SQL.READ, { data, legend }).catch((error) => {
    const suggested = suggestedLegend(`${error.cause}`);
    if (suggested) offerLegend(data, suggested);
    throw error;
  });
  await rows(SQL.KEEP_UPLOAD, { data });
  await showReading(readings[0], data);
  const which = /** @type {HTMLSelectElement} */ (element("which"));
  which.replaceChildren(...readings.map(({ n }) => make("option", {}, `Board ${n}`)));
  which.hidden = readings.length < 2;
  which.onchange = () => act(() => showReading(readings[which.selectedIndex], data));
}

/** @type {() => Promise<void>} */
async function bringText() {
  if (!control("pasted").value.trim()) throw new Error("There is nothing to read. Paste a board or a position first.");
  await bring(control("pasted").value, control("legend").value.trim());
}

/** @type {(file: File | undefined) => void} */
function bringFile(file) {
  if (!file) return;
  act(async () => {
    if (file.type.startsWith("image/")) throw new Error(WHAT_CAN_BE_READ);
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large for this page.`);
    await bring(new Uint8Array(await file.arrayBuffer()));
  });
}

/** @type {() => Promise<void>} */
async function playOn() {
  if (!scene || isDisabled("play-on")) return;
  const { view, mines } = scene;
  if (mines === null) throw new Error("To play on, give the total of mines first.");
  await showGame((await rows(SQL.PLAY_ON, { view, mines }))[0].id);
  say([{ words: "The hidden mines were drawn at random, from all the layouts that fit." }]);
}

/** @type {() => void} */
export function startBringing() {
  element("read").onclick = () => act(bringText);
  element("sample").onclick = () => act(() => bring(SAMPLE_REPLAY));
  element("play-on").onclick = () => act(playOn);
  element("choose").onclick = () => element("file").click();
  element("file").onchange = () => {
    bringFile(control("file").files?.[0]);
    control("file").value = "";
  };
  element("pasted").oninput = () => {
    if (control("legend").value === guessedLegend) control("legend").value = "";
  };
  element("pasted").onpaste = ({ clipboardData }) => clipboardData?.getData("text") || bringFile(clipboardData?.files[0]);
  document.ondragover = document.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") bringFile(event.dataTransfer.files[0]);
  };
  element("total").onchange = () => {
    const mines = control("total").value ? control("total").valueAsNumber : null;
    act(async () => scene && !scene.game && showScene({ ...scene, mines }));
  };
}
