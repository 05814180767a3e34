// Boards, positions and replays that the player pastes or drops.
import { checkSize, markCell } from "./board.js";
import { act, rows, run } from "./database.js";
import { control, element, make, makeTable } from "./dom.js";
import { scene, showScene } from "./learn.js";
import { showGame } from "./play.js";
import * as SQL from "./statements.js";

/** @typedef {import("./types").Row} Row */

const MOST_BYTES = 20e6;

/** @type {Row[]} */
let boards = [];

/** @type {(isReplay: boolean) => void} */
function beginStudy(isReplay) {
  element("stepper").hidden = !isReplay;
  element("total-label").hidden = isReplay;
  element("result").replaceChildren();
}

/** @type {() => Promise<void>} */
async function showStep() {
  const seq = control("step").valueAsNumber;
  const [{ cells, view, mines, time_ms, action, row, col }] = await rows(SQL.REPLAY_STEP, { seq });
  await showScene({ cells, view, mines });
  const move = action ? `: ${action} ${row},${col} at ${(time_ms / 1000).toFixed(2)} s` : "";
  element("step-text").textContent = `Move ${seq} of ${control("step").max}${move}`;
  if (action) markCell(row, col, "target");
}

/** @type {() => Promise<void>} */
async function showReplay() {
  const summary = await run(SQL.REPLAY);
  beginStudy(true);
  element("result").append(makeTable(summary, ""));
  control("step").max = `${summary.rows[0].at(-1)}`;
  control("step").value = "0";
  await showStep();
}

/** @type {(chosen: Row) => Promise<void>} */
async function showBoard({ n, format, board, mines, is_board, is_replay }) {
  checkSize(board);
  if (is_replay) {
    await showReplay();
  } else if (is_board) {
    await run(SQL.PLAY_UPLOAD, { n });
    await showGame();
  } else {
    beginStudy(false);
    control("total").value = `${mines ?? ""}`;
    await showScene({ cells: board, view: board, mines });
  }
  element("brought").textContent = `Read as '${format}'${is_board && !is_replay ? ", and started as a new game" : ""}.`;
  element("play").scrollIntoView({ block: "nearest" });
}

/** @type {(read: () => Promise<string | Uint8Array>) => void} */
function bring(read) {
  act("bring-error", async () => {
    const data = await read();
    const found = await rows(SQL.UPLOAD, { data });
    await run(SQL.KEEP_UPLOAD, { data });
    boards = found;
    element("which").replaceChildren(...boards.map(({ n }) => make("option", {}, `Board ${n}`)));
    element("which").hidden = boards.length < 2;
    await showBoard(boards[0]);
  });
}

/** @type {(file: File | undefined) => void} */
function bringFile(file) {
  if (!file) return;
  bring(async () => {
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large for this page.`);
    return new Uint8Array(await file.arrayBuffer());
  });
}

/** @type {(by: number) => () => void} */
const stepBy = (by) => () => {
  control("step").valueAsNumber += by;
  act("play-error", showStep);
};

/** @type {() => void} */
export function startBringing() {
  const which = /** @type {HTMLSelectElement} */ (element("which"));
  which.onchange = () => act("bring-error", () => showBoard(boards[which.selectedIndex]));
  element("read").onclick = () => bring(async () => control("pasted").value);
  element("sample").onclick = () => bring(async () => SAMPLE_REPLAY);
  element("choose").onclick = () => element("file").click();
  element("file").onchange = () => {
    bringFile(control("file").files?.[0]);
    control("file").value = "";
  };
  document.ondragover = document.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") bringFile(event.dataTransfer.files[0]);
  };
  element("step").oninput = stepBy(0);
  element("previous").onclick = stepBy(-1);
  element("next").onclick = stepBy(1);
  element("total").onchange = () => {
    const mines = control("total").value ? control("total").valueAsNumber : null;
    act("play-error", () => showScene({ ...scene, mines }));
  };
}
