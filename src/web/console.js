// The console: any SQL, on the database of the games.
import { act } from "./actions.js";
import { replaceDatabase, run, snapshot, wasCancelled } from "./database.js";
import { control, element, make, makeRemark, makeTable } from "./dom.js";
import { findLastPlayed, refresh, showGame } from "./play.js";
import { scene } from "./scene.js";
import { CHECK_TABLES, EXAMPLES } from "./statements.js";

const MOST_ROWS = 500;

/** @type {(table: import("./types").Table) => HTMLElement[]} */
function describeAnswer({ columns, rows, isCut, changes }) {
  const remarks = [
    changes > 0 && `${changes} ${changes > 1 ? "rows" : "row"} changed.`,
    changes === 0 && rows.length === 0 && (columns.length > 0 ? "No rows." : "Done."),
    rows.length > MOST_ROWS && `The first ${MOST_ROWS} of ${isCut ? "more than " : ""}${rows.length} rows.`,
  ];
  const table = rows.length > 0 ? [makeTable(columns, rows.slice(0, MOST_ROWS), "NULL")] : [];
  return [...remarks.flatMap((remark) => (remark ? makeRemark(remark) : [])), ...table];
}

/** SQL may have moved, started a game, or broken the games' tables. @type {(before: import("./types").Snapshot, lastPlayed: number | null) => Promise<void>} */
async function showEffects(before, lastPlayed) {
  try {
    await run(CHECK_TABLES);
    await refresh();
    const played = await findLastPlayed();
    if (played !== lastPlayed && played !== scene?.game?.id) await showGame(played);
  } catch (error) {
    if (wasCancelled(/** @type {Error} */ (error))) throw error;
    replaceDatabase(before);
    element("answer").replaceChildren();
    throw new Error("That would have broken this page's games, so it was taken back.");
  }
}

/** @type {() => Promise<void>} */
async function ask() {
  const before = snapshot;
  const lastPlayed = await findLastPlayed().catch(() => null);
  const values = { view: scene?.view ?? null, mines: scene?.mines ?? null, game: scene?.game?.id ?? null };
  element("trace").replaceChildren();
  element("answer").replaceChildren();
  try {
    element("answer").append(...describeAnswer(await run(control("sql").value, values)));
    element("answer").scrollIntoView({ block: "nearest" });
  } finally {
    // Games that were damaged before have nothing to go back to.
    if (snapshot !== before && !element("damage").textContent) await showEffects(before, lastPlayed);
  }
}

/** What was typed joins the list of examples before another takes its place. @type {() => void} */
function chooseExample() {
  const examples = /** @type {HTMLSelectElement} */ (element("examples"));
  const typed = control("sql").value;
  control("sql").value = examples.value;
  if (!typed.trim() || [...examples.options].some(({ value }) => value === typed)) return;
  examples.append(make("option", { value: typed }, `Yours: ${typed.trim().slice(0, 24)}`));
  element("answer").replaceChildren(makeRemark("What you typed is kept at the end of the list of examples."));
}

/** @type {() => void} */
export function startAsking() {
  control("sql").value = EXAMPLES["One click"];
  for (const [title, sql] of Object.entries(EXAMPLES)) element("examples").append(make("option", { value: sql }, title));
  element("examples").onchange = chooseExample;
  element("run").onclick = () => act(ask);
  element("sql").onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) element("run").click();
  };
}
