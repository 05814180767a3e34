// The list of games, the best times, and the games as a file.
import { act } from "./actions.js";
import { rows } from "./database.js";
import { element, make, makeButton, notify, spellTime, tabulate } from "./dom.js";
import * as SQL from "./statements.js";
import { blocks } from "./storage.js";

const GAMES_AT_A_TIME = 20;

let limit = GAMES_AT_A_TIME;
/** @type {(id: number) => Promise<void>} */
let openGame;
/** This tab's game. @type {number | null} */
let present = null;

/** @type {(id?: number | null) => Promise<void>} */
export async function showGames(id = present) {
  present = id;
  const games = await rows(SQL.GAMES, { limit });
  const table = games.map(({ id, is_over, played_at, ...rest }) => ({
    game: makeButton(`${is_over ? "Review" : "Resume"} ${id}`, () => act(() => openGame(id))),
    ...rest,
    played: spellTime(played_at),
  }));
  const list = tabulate(table, "Every game that you start is kept here.");
  list.querySelectorAll("tbody tr")[games.findIndex((game) => game.id === present)]?.setAttribute("aria-current", "true");
  const scrollTop = element("games").firstElementChild?.scrollTop ?? 0;
  element("games").replaceChildren(list);
  list.scrollTop = scrollTop;
  element("more-games").hidden = games.length < limit;
}

/** @type {() => Promise<void>} */
export async function showBestTimes() {
  element("best").replaceChildren(tabulate(await rows(SQL.BEST_TIMES), "Win a level by the classic rules, without help, to set one."));
}

/** @type {() => Promise<void>} */
async function download() {
  const href = URL.createObjectURL(new Blob(/** @type {BlobPart[]} */ (blocks), { type: "application/vnd.sqlite3" }));
  make("a", { href, download: "minesweeper-games.db" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @type {(bytes: Uint8Array) => boolean} */
export const isDatabase = (bytes) => new TextDecoder().decode(bytes.subarray(0, 15)) === "SQLite format 3";

/** Adds the games of a file to those that are here. @type {(file: Uint8Array) => Promise<void>} */
export async function loadGames(file) {
  const [{ words }] = await rows(SQL.LOAD_GAMES, {}, file).catch((error) => {
    throw error.cause ? new Error(`No games were loaded, and yours are as they were. ${error.message}`) : error;
  });
  notify("news", words);
}

/** @type {(open: (id: number) => Promise<void>) => void} */
export function startListing(open) {
  openGame = open;
  element("more-games").onclick = () => {
    limit *= 2;
    act(() => showGames());
  };
  element("download").onclick = () => act(download);
}
