// Making elements. Text from outside only ever becomes a text node.

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Value} Value */

const MOST_ROWS = 500;
const MOST_CHARACTERS = 20000;

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Value} value
 * @param {number} longest
 * @returns {string}
 */
export function spell(value, longest) {
  const hex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  const text = value instanceof Uint8Array ? `x'${Array.from(value.subarray(0, longest), hex).join("")}'` : `${value}`;
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/**
 * @param {Table} table
 * @param {string} ifEmpty
 * @param {string} [ifNull]
 * @returns {HTMLElement}
 */
export function makeTable({ columns, rows, isCut }, ifEmpty, ifNull = "–") {
  if (rows.length === 0) return make("p", { class: "quiet" }, ifEmpty);
  const makeCell = (/** @type {Value} */ value) =>
    make("td", value === null ? { class: "quiet" } : {}, value === null ? ifNull : spell(value, MOST_CHARACTERS));
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...columns.map((name) => make("th", { scope: "col" }, name)))),
    make("tbody", {}, ...rows.slice(0, MOST_ROWS).map((row) => make("tr", {}, ...row.map(makeCell)))),
  );
  if (rows.length > MOST_ROWS) {
    table.prepend(make("caption", {}, `The first ${MOST_ROWS} of ${isCut ? "more than " : ""}${rows.length} rows`));
  }
  return make("div", { class: "table", tabindex: "0" }, table);
}
