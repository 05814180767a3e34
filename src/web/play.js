// The game: its controls, its clock, and its figures once it is over.
import { listen } from "./board.js";
import { act, rows, run } from "./database.js";
import { control, element, make, makeTable } from "./dom.js";
import { scene, showScene } from "./learn.js";
import * as SQL from "./statements.js";

/** @typedef {import("./types").Row} Row */

const SIZES = ["height", "width", "mines"];
/** @type {Record<string, string>} */
const STATUSES = { playing: "", won: "You won!", lost: "You lost.", resigned: "You resigned." };

/** @type {Row[]} */
let levels = [];

/** @type {() => void} */
function showClock() {
  const { started_at, finished_at } = scene.game ?? {};
  const ms = started_at ? Number(finished_at ?? Date.now()) - Number(started_at) : 0;
  element("clock").textContent = `${Math.max(0, Math.floor(ms / 1000))}`;
}

/** @type {() => Promise<void>} */
async function showBestTimes() {
  element("best").replaceChildren(makeTable(await run(SQL.BEST_TIMES), "Win a level without help to set one."));
}

/** The `disabled` attribute would swallow a press before `changeGame` could judge it. @type {(id: string, isDisabled: boolean) => void} */
function setDisabled(id, isDisabled) {
  element(id).ariaDisabled = `${isDisabled}`;
  element(id).tabIndex = isDisabled ? -1 : 0;
}

/** @type {(game: Row, ripple?: Row[]) => Promise<void>} */
async function drawGame(game, ripple) {
  const isOver = game.status !== "playing";
  const wasOver = element("result").childElementCount > 0;
  element("result").replaceChildren();
  await showScene({ cells: game.cells, view: game.view, mines: game.mines, game }, ripple);
  element("mines-left").textContent = `${game.mines_left}`;
  element("status").textContent = STATUSES[game.outcome ?? game.status];
  setDisabled("undo", game.moves === 0);
  setDisabled("resign", isOver || game.moves === 0);
  showClock();
  if (isOver || wasOver) await showBestTimes();
  if (!isOver) return;
  element("result").append(makeTable(await run(SQL.STATISTICS, { game: game.id }), ""));
  const review = await run(SQL.REVIEW, { game: game.id });
  element("result").append(make("h3", {}, "Review"), makeTable(review, "You took no risk."));
}

/** Shows the newest game, or starts one. @type {() => Promise<void>} */
export async function showGame() {
  const [game] = await rows(SQL.GAME);
  await (game ? drawGame(game) : newGame());
}

/** @type {() => Promise<void>} */
async function newGame() {
  const sizes = Object.fromEntries(SIZES.map((name) => [name, control(name).value]));
  await run(SQL.NEW_GAME, { ...sizes, start: control("start").value });
  control("flagging").checked = false;
  await showGame();
}

/** @type {(action: string, row: number, col: number) => Promise<void>} */
async function move(action, row, col) {
  const before = scene.game;
  if (before?.status !== "playing") return;
  const values = { game: before.id, seq: before.moves + 1, action, row, col };
  await run(SQL.MOVE, values);
  const [game] = await rows(SQL.GAME);
  // A move that changed nothing would only be in the way of undo.
  if (game.view === before.view) return void (await run(SQL.UNDO, values));
  const ripple = await rows(SQL.RIPPLE, values).catch(() => []);
  await drawGame(game, ripple);
}

/**
 * Runs a button's statements on the game that is shown. Moves that still wait may enable or disable
 * the button, so a press is judged when its turn comes.
 * @type {(id: string, sql: string) => () => void}
 */
const changeGame = (id, sql) => () =>
  act("play-error", async () => {
    if (!scene.game || element(id).ariaDisabled === "true") return;
    await run(sql, { game: scene.game.id, seq: scene.game.moves });
    await showGame();
  });

/** @type {() => void} */
function fillSizes() {
  const level = levels.find(({ name }) => name === control("level").value);
  element("custom").hidden = !!level;
  for (const name of level ? SIZES : []) control(name).value = level?.[name];
}

/** Sets the database up, and carries on with its last game. @type {() => Promise<void>} */
export async function resume() {
  levels = await rows(SQL.SET_UP);
  element("level").replaceChildren(...[...levels.map(({ name }) => name), "Custom"].map((name) => make("option", {}, name)));
  fillSizes();
  await showBestTimes();
  await showGame();
  const { game } = scene;
  if (!game || game.is_own) return;
  control("level").value = levels.find((level) => SIZES.every((name) => level[name] === game[name]))?.name ?? "Custom";
  for (const name of [...SIZES, "start"]) control(name).value = game[name];
  fillSizes();
}

/** @type {() => void} */
export function startPlaying() {
  const form = /** @type {HTMLFormElement} */ (element("settings"));
  form.onsubmit = (event) => {
    event.preventDefault();
    act("play-error", newGame);
  };
  element("level").onchange = fillSizes;
  element("undo").onclick = changeGame("undo", `${SQL.UNDO}\n${SQL.MARK_HELPED}`);
  element("resign").onclick = changeGame("resign", SQL.RESIGN);
  element("back").onclick = () => act("play-error", showGame);
  listen((action, row, col) => act("play-error", () => move(action, row, col)));
  setInterval(showClock, 250);
}
