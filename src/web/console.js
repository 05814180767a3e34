// The console: any SQL, on the database of the games.
import { act } from "./actions.js";
import { runChecked, writes } from "./database.js";
import { control, element, make, makeRemark, makeTable, spellTime } from "./dom.js";
import { findLastPlayed, refresh, showGame } from "./play.js";
import { scene } from "./scene.js";
import { CHECK_TABLES, EXAMPLES } from "./statements.js";

const MOST_ROWS = 500;

/** Stored games keep their times as Unix milliseconds, in columns named like played_at. @type {(value: import("./types").Value, column: string) => import("./types").Value | Node} */
const showValue = (value, column) =>
  column.endsWith("_at") && typeof value === "number" && value > 1e11 ? make("time", { title: `${value}` }, spellTime(value, "medium")) : value;

/** @type {(table: import("./types").Table) => HTMLElement[]} */
function describeAnswer({ columns, rows, isCut, changes }) {
  const remarks = [
    changes > 0 && `${changes} ${changes > 1 ? "rows" : "row"} changed.`,
    changes === 0 && rows.length === 0 && (columns.length > 0 ? "No rows." : "Done."),
    rows.length > MOST_ROWS && `The first ${MOST_ROWS} of ${isCut ? "more than " : ""}${rows.length} rows.`,
  ];
  const shown = rows.slice(0, MOST_ROWS).map((row) => row.map((value, i) => showValue(value, columns[i])));
  const table = rows.length > 0 ? [makeTable(columns, shown, "NULL")] : [];
  return [...remarks.flatMap((remark) => (remark ? makeRemark(remark) : [])), ...table];
}

/** SQL may have moved, or started a game. @type {(lastPlayed: number | null) => Promise<void>} */
async function showEffects(lastPlayed) {
  await refresh();
  const played = await findLastPlayed();
  if (played !== lastPlayed && played !== scene?.game?.id) await showGame(played);
}

/** @type {() => Promise<void>} */
async function ask() {
  const writesBefore = writes;
  const lastPlayed = await findLastPlayed().catch(() => null);
  const values = { view: scene?.view ?? null, mines: scene?.mines ?? null, game: scene?.game?.id ?? null };
  // Games that were damaged before have nothing to go back to.
  const isWhole = !element("damage").textContent;
  element("trace").replaceChildren();
  element("answer").replaceChildren();
  try {
    element("answer").append(...describeAnswer(await runChecked(control("sql").value, values, isWhole ? CHECK_TABLES : "")));
    element("answer").scrollIntoView({ block: "nearest" });
  } finally {
    if (writes !== writesBefore && isWhole) await showEffects(lastPlayed);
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
