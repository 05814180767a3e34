// The list of games, and the best times.
import { act } from "./actions.js";
import { rows } from "./database.js";
import { element, makeButton, tabulate } from "./dom.js";
import * as SQL from "./statements.js";

const GAMES_AT_A_TIME = 20;

let limit = GAMES_AT_A_TIME;
/** @type {(id: number) => Promise<void>} */
let openGame;

/** @type {() => Promise<void>} */
export async function showGames() {
  const games = await rows(SQL.GAMES, { limit });
  const table = games.map(({ id, is_over, played_at, ...rest }) => ({
    game: makeButton(`${is_over ? "Review" : "Resume"} ${id}`, () => act(() => openGame(id))),
    ...rest,
    played: new Date(played_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  }));
  element("games").replaceChildren(tabulate(table, "Every game that you start is kept here."));
  element("more-games").hidden = games.length < limit;
  element("best").replaceChildren(tabulate(await rows(SQL.BEST_TIMES), "Win a level without help to set one."));
}

/** @type {(open: (id: number) => Promise<void>) => void} */
export function startListing(open) {
  openGame = open;
  element("more-games").onclick = () => {
    limit *= 2;
    act(showGames);
  };
}
