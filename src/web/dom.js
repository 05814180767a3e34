// Making elements. Text from outside only ever becomes a text node.

/** @typedef {import("./types").Value} Value */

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

/** The `disabled` attribute would swallow a press before its turn in the queue. @type {(id: string, disables: boolean) => void} */
export function setDisabled(id, disables) {
  element(id).setAttribute("aria-disabled", `${disables}`);
  element(id).tabIndex = disables ? -1 : 0;
}

/** @type {(id: string) => boolean} */
export const isDisabled = (id) => element(id).getAttribute("aria-disabled") === "true";

/** Fills a notice, which is shown unless it is empty. @type {(id: string, ...content: (Node | string)[]) => void} */
export function notify(id, ...content) {
  element(id).replaceChildren(...content);
  /** @type {HTMLElement} */ (element(id).parentElement).hidden = content.length === 0;
}

/** @type {(text: string, onclick: () => void) => HTMLElement} */
export const makeButton = (text, onclick) => Object.assign(make("button", {}, text), { onclick });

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

/** @type {(columns: string[], rows: (Value | Node)[][], ifNull?: string) => HTMLElement} */
export function makeTable(columns, rows, ifNull = "–") {
  /** @type {(value: Value | Node) => HTMLElement} */
  const makeCell = (value) =>
    value === null ? make("td", { class: "quiet" }, ifNull) : make("td", {}, value instanceof Node ? value : spell(value, MOST_CHARACTERS));
  const head = make("thead", {}, make("tr", {}, ...columns.map((name) => make("th", { scope: "col" }, name))));
  const body = make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map(makeCell))));
  return make("div", { class: "table", tabindex: "0" }, make("table", {}, head, body));
}

/** @type {(text: string) => HTMLElement} */
export const makeRemark = (text) => make("p", { class: "quiet" }, text);

/** A table of some rows, under their own column names. @type {(rows: Record<string, Value | Node>[], ifEmpty: string) => HTMLElement} */
export const tabulate = (rows, ifEmpty) => (rows.length ? makeTable(Object.keys(rows[0]), rows.map(Object.values)) : makeRemark(ifEmpty));

/** @type {(unixMs: number, timeStyle?: "short" | "medium") => string} */
export const spellTime = (unixMs, timeStyle = "short") => new Date(unixMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle });
