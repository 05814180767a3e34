// Boards, positions and replays that the player brings. One thing is in hand, a file or else the text in the box,
// and the legend applies to that.
import { act } from "./actions.js";
import { checkSize } from "./board.js";
import { rows, wasStopped } from "./database.js";
import { control, element, isDisabled, make, notify } from "./dom.js";
import { isDatabase, loadGames } from "./games.js";
import { offerSymbols } from "./legend.js";
import { refresh, showGame } from "./play.js";
import { beginReview, endReview } from "./review.js";
import { fillSlot, say, scene, showScene } from "./scene.js";
import * as SQL from "./statements.js";
import { explainRefusal, unknownSymbols, unlessTooHard, WHAT_CAN_BE_READ } from "./words.js";

/** @typedef {import("./types").Row} Row */
/** @typedef {string | Uint8Array} Data */

const MOST_BYTES = { board: 20e6, games: 500e6 };

/** @type {Uint8Array | undefined} */
let fileInHand;
/** What was last read, and the legend that stood there then. @type {{ data?: Data, legend?: string }} */
let lastRead = {};

/** Without a file, the text is in hand again. @type {(bytes?: Uint8Array, name?: string) => void} */
function takeInHand(bytes, name) {
  fileInHand = bytes;
  notify("in-hand", ...(name ? [`In hand: ${name}`] : []));
  element("pasted").classList.toggle("is-aside", !!bytes);
}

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
  if (kind === "position") await rows(SQL.CHECK_POSITION, { view: board }).catch(unlessTooHard);
  await rows(SQL.KEEP_UPLOAD, { data });
  if (kind === "replay") {
    await showReplay(data);
  } else if (kind === "board") {
    await showGame((await rows(SQL.PLAY_BOARD, { board }))[0].id);
  } else {
    await showScene({ cells: board, view: board, mines });
    endReview();
    fillSlot("total-label");
    control("total").value = `${mines ?? ""}`;
  }
  say([{ words }]);
  element("play").scrollIntoView();
}

/** A legend that is left over from something else is put aside if it does not fit. @type {(data: Data) => Promise<Row[]>} */
async function read(data) {
  const legend = control("legend").value.trim();
  const isLeftOver = legend === lastRead.legend && data !== lastRead.data;
  try {
    return await rows(legend ? SQL.READ_WITH_LEGEND : SQL.READ, { data, legend });
  } catch (error) {
    if (!legend || wasStopped(/** @type {Error} */ (error))) throw error;
    const readings = await rows(SQL.READ, { data }).catch((plainError) => Promise.reject(isLeftOver ? plainError : error));
    if (!isLeftOver && !readings[0].has_signature) throw error;
    control("legend").value = "";
    return readings;
  }
}

/** What is refused changes nothing, but a file that only lacks a legend is kept in hand. @type {(data: Data, name?: string) => Promise<void>} */
async function bring(data, name) {
  const keepInHand = () => {
    if (name && typeof data !== "string") takeInHand(data, name);
    lastRead = { data, legend: control("legend").value.trim() };
  };
  try {
    const readings = await read(data);
    await showReading(readings[0], data);
    keepInHand();
    offerSymbols([]);
    const which = /** @type {HTMLSelectElement} */ (element("which"));
    which.replaceChildren(...readings.map(({ n }) => make("option", {}, `Board ${n}`)));
    which.hidden = readings.length < 2;
    which.onchange = () => act(() => showReading(readings[which.selectedIndex], data));
  } catch (caught) {
    const error = /** @type {Error} */ (caught);
    if (wasStopped(error)) throw error;
    const words = explainRefusal(error, data);
    const symbols = words === error.message ? unknownSymbols(`${error.cause}`) : [];
    if (symbols.length > 0 || words.includes("give a legend")) keepInHand();
    if (symbols.length > 0 || !name) offerSymbols(symbols);
    throw new Error(words);
  }
}

/** @type {() => Promise<void>} */
async function bringWhatIsInHand() {
  if (!fileInHand && !control("pasted").value.trim()) throw new Error("There is nothing to read. Paste a board or a position first.");
  await bring(fileInHand ?? control("pasted").value);
}

/** @type {(file: File | undefined) => void} */
function bringFile(file) {
  if (!file) return;
  act(async () => {
    const isGames = isDatabase(new Uint8Array(await file.slice(0, 16).arrayBuffer()));
    if (file.type.startsWith("image/")) throw new Error(`Pictures cannot be read. ${WHAT_CAN_BE_READ}`);
    if (file.size > (isGames ? MOST_BYTES.games : MOST_BYTES.board)) throw new Error(`${file.name} is too large for this page.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    await (isGames ? loadGames(bytes).then(refresh) : bring(bytes, file.name));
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
  element("read").onclick = () => act(bringWhatIsInHand);
  element("sample").onclick = () => act(() => bring(SAMPLE_REPLAY));
  element("play-on").onclick = () => act(playOn);
  element("choose").onclick = element("load").onclick = () => element("file").click();
  element("file").onchange = () => {
    bringFile(control("file").files?.[0]);
    control("file").value = "";
  };
  element("pasted").oninput = element("put-down").onclick = () => {
    takeInHand();
    offerSymbols([]);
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
