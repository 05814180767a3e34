// The game on the board: its controls and its clock.
import { act } from "./actions.js";
import { rows } from "./database.js";
import { control, element, isDisabled, make, setDisabled } from "./dom.js";
import { showBestTimes, showGames, startListing } from "./games.js";
import { listen } from "./input.js";
import { beginReview, endReview } from "./review.js";
import { fillSlot, say, scene, showScene, showTerms } from "./scene.js";
import * as SQL from "./statements.js";
import { askToPersist, recallGame, rememberGame } from "./storage.js";

/** @typedef {import("./types").Row} Row */

const SIZES = ["height", "width", "mines"];
const MOST_SECONDS = 9999;
/** @type {Record<string, string>} */
const OUTCOMES = { won: "You won!", lost: "You lost.", resigned: "Resigned." };

/** @type {Row[]} */
let levels = [];
/** This tab's game, which it comes back to after a position, a replay or a reload. @type {number | null} */
let gameId = recallGame();

/** @type {() => void} */
function showClock() {
  const { started_at, finished_at } = scene?.game ?? {};
  const seconds = started_at ? Math.max(0, ((finished_at ?? Date.now()) - started_at) / 1000) : 0;
  const isLong = seconds > MOST_SECONDS;
  element("clock").textContent = `${Math.floor(isLong ? seconds / 3600 : seconds)}`;
  element("clock-unit").textContent = isLong ? "h" : "s";
}

/** @type {(game: Row, ripple?: Row[]) => Promise<void>} */
async function drawGame(game, ripple) {
  const before = scene?.game;
  const { id, cells, view, mines, outcome, moves } = game;
  await showScene({ cells, view, mines, outcome, game }, ripple);
  if (id !== before?.id) rememberGame(id);
  gameId = id;
  endReview();
  fillSlot("terms");
  showTerms(game);
  showClock();
  element("mines-left").textContent = `${game.mines_left}`;
  element("mines-unit").textContent = game.mines_left === 1 ? "mine" : "mines";
  element("status").textContent = OUTCOMES[outcome] ?? "";
  setDisabled("undo", !game.may_undo);
  setDisabled("resign", !!outcome || moves === 0);
  if (id !== before?.id || outcome !== before?.outcome || moves <= 1) await showGames(id);
  if (outcome === "won") await showBestTimes();
  if (!outcome) return;
  const [record] = await rows(SQL.GAME_RECORD, { game: id });
  const [figures] = await rows(SQL.GAME_FIGURES, { game: id, board: record.board });
  if (outcome === "won") say([{ words: `You won in ${figures.time}!` }]);
  beginReview(record, record.length, figures);
}

/** @type {() => Promise<number | null>} */
export const findLastPlayed = async () => (await rows(SQL.LAST_PLAYED))[0]?.id ?? null;

/** A game, or else the one that was played last, or else a new one. @type {(id: number | null) => Promise<Row>} */
async function findGame(id) {
  const [game] = id === null ? [] : await rows(SQL.GAME, { game: id });
  return game ?? findGame((await findLastPlayed()) ?? (await makeGame()));
}

/** @type {(id: number | null) => Promise<void>} */
export async function showGame(id) {
  await drawGame(await findGame(id));
}

/** @type {() => Promise<number>} */
async function makeGame() {
  const sizes = Object.fromEntries(SIZES.map((name) => [name, control(name).value]));
  const [{ id }] = await rows(SQL.NEW_GAME, { ...sizes, start: control("start").value, rules: control("rules").value });
  control("flagging").checked = false;
  return id;
}

/** @type {(action: string, row: number, col: number, time: number) => Promise<void>} */
async function move(action, row, col, time) {
  const before = scene?.game;
  if (before?.status !== "playing") return;
  askToPersist();
  const [game] = await rows(`${SQL.MOVE}\n\n${SQL.GAME}`, { game: before.id, action, row, col, time });
  if (game.moves === before.moves) return;
  const hasOpened = game.mines_left === before.mines_left || game.outcome;
  await drawGame(game, hasOpened ? await rows(SQL.RIPPLE, { before: before.view, after: game.view, row, col }).catch(() => []) : []);
}

/**
 * Runs a button's statements on the game that is shown. Moves that still wait may enable or disable
 * the button, so a press is judged when its turn comes.
 * @type {(id: string, sql: string) => () => void}
 */
const changeGame = (id, sql) => () =>
  act(async () => {
    if (!scene?.game || isDisabled(id)) return;
    await rows(sql, { game: scene.game.id, seq: scene.game.moves });
    await showGame(gameId);
  });

/** @type {() => void} */
function fillSizes() {
  const level = levels.find(({ name }) => name === control("level").value);
  element("custom").hidden = !!level;
  for (const name of level ? SIZES : []) control(name).value = level?.[name];
}

/** Rules under which any guess loses need a board that takes none. @type {() => void} */
function offerRules() {
  const mayNeedGuess = ["opening", "safe"].includes(control("start").value);
  const strict = /** @type {HTMLOptionElement} */ (element("strict"));
  if (mayNeedGuess && strict.selected) control("rules").value = "classic";
  strict.disabled = mayNeedGuess;
}

/** A new game starts out like the one that the page opens with. @type {(game: Row) => void} */
function copySettings(game) {
  control("level").value = levels.find((level) => SIZES.every((name) => level[name] === game[name]))?.name ?? "Custom";
  for (const name of [...SIZES, "start", "rules"]) control(name).value = game[name];
  fillSizes();
  offerRules();
}

/** Sets the database up, and shows what it now holds. A position or a replay stays on the board. @type {() => Promise<void>} */
export async function refresh() {
  levels = await rows(SQL.SET_UP);
  if (!scene) {
    element("level").replaceChildren(...[...levels.map(({ name }) => name), "Custom"].map((name) => make("option", {}, name)));
    fillSizes();
  }
  const game = await findGame(gameId);
  if (!scene && !game.is_own) copySettings(game);
  if (!scene || (scene.game && JSON.stringify(game) !== JSON.stringify(scene.game))) await drawGame(game);
  await showGames(gameId);
  await showBestTimes();
}

/** @type {() => void} */
export function startPlaying() {
  const form = /** @type {HTMLFormElement} */ (element("settings"));
  form.onsubmit = (event) => {
    event.preventDefault();
    act(async () => showGame(await makeGame()));
  };
  element("level").onchange = fillSizes;
  element("start").onchange = offerRules;
  // A board that has no mines yet would be taken to have the rules that are shown above it.
  element("rules").onchange = () => scene?.game?.is_unlaid && scene.game.moves === 0 && form.requestSubmit();
  element("undo").onclick = changeGame("undo", `${SQL.UNDO}\n${SQL.MARK_HELPED}`);
  element("resign").onclick = changeGame("resign", SQL.RESIGN);
  element("back").onclick = () => act(() => showGame(gameId));
  listen((...click) => act(() => move(...click)));
  startListing(async (id) => {
    await showGame(id);
    element("play").scrollIntoView();
  });
  setInterval(showClock, 250);
}
