// Draws a board's text, its marks and its cursor.
import { element, make } from "./dom.js";

/** @typedef {import("./types").Row} Row */

const MOST_CELLS = 10000;
const RULER_PIXELS = 20;
const RIPPLE_MS = { step: 30, all: 700 };

/** Each letter's class, and its name for a screen reader. @type {Record<string, string[]>} */
const LOOKS = {
  "?": ["covered", "hidden"],
  E: ["covered", "hidden"],
  F: ["covered flag", "flag"],
  "!": ["covered flag", "flag"],
  W: ["covered flag wrong", "wrong flag"],
  M: ["covered mine", "mine"],
  X: ["mine exploded", "exploded mine"],
  B: ["blank", "blank"],
};

const grid = element("board");
/** @type {HTMLElement[][]} */
let cells = [];
export let cursor = { row: 0, col: 0 };

/** @type {(height: number, width: number) => void} */
function build(height, width) {
  const numbers = (/** @type {number} */ count) => [...Array(count).keys()];
  const ruler = (/** @type {number | string} */ text) => make("div", { class: "ruler", "aria-hidden": "true" }, `${text}`);
  cells = numbers(height).map((row) =>
    numbers(width).map((col) => make("div", { role: "gridcell", tabindex: "-1", "data-at": `${row},${col}` })),
  );
  grid.style.setProperty("--width", `${width}`);
  grid.replaceChildren(
    ...["", ...numbers(width)].map(ruler),
    ...cells.map((line, row) => make("div", { role: "row" }, ruler(row), ...line)),
  );
  cursor = { row: 0, col: 0 };
  cells[0][0].tabIndex = 0;
}

/** Fails for a board that has too many cells to draw. @type {(text: string) => void} */
export function checkSize(text) {
  if (text.replaceAll("\n", "").length > MOST_CELLS) {
    throw new Error(`This page draws up to ${MOST_CELLS.toLocaleString("en")} cells. The console takes larger boards.`);
  }
}

/**
 * Draws a board, without marks. The cells of a ripple wait for as long as they lie deep.
 * @type {(text: string, ripple?: Row[]) => void}
 */
export function draw(text, ripple = []) {
  checkSize(text);
  const lines = text.split("\n");
  if (lines.length !== cells.length || lines[0].length !== cells[0].length) build(lines.length, lines[0].length);
  const deepest = Math.max(1, ...ripple.map(({ depth }) => depth));
  const step = Math.min(RIPPLE_MS.step, RIPPLE_MS.all / deepest);
  const opening = ripple.filter(({ row, col }) => cells[row][col].dataset.letter !== lines[row][col]);
  for (const { row, col, depth } of opening) cells[row][col].style.setProperty("--delay", `${depth * step}ms`);
  lines.forEach((line, row) =>
    [...line].forEach((letter, col) => {
      const cell = cells[row][col];
      if (cell.dataset.letter === letter) return;
      const [look, name] = LOOKS[letter] ?? [`number n${letter}`, letter];
      cell.dataset.letter = letter;
      cell.className = look;
      cell.textContent = letter in LOOKS ? "" : letter;
      cell.setAttribute("aria-label", `${row},${col}: ${name}`);
    }),
  );
  for (const { row, col } of opening) cells[row][col].classList.add("opening");
}

/**
 * The cell under a mouse or a finger. It is found by position, since a rounded corner is no part of its element.
 * @type {(point: { target: EventTarget | null, clientX: number, clientY: number }) => HTMLElement | undefined}
 */
export function cellAt({ target, clientX, clientY }) {
  if (!(target instanceof HTMLElement) || !grid.contains(target) || target.matches(".ruler")) return;
  if (target.dataset.at) return target;
  const { left, top, width, height } = cells[0][0].getBoundingClientRect();
  return cells[Math.floor((clientY - top) / height)]?.[Math.floor((clientX - left) / width)];
}

/** Takes off the marks of a kind. @type {(kind: "mark" | "percent") => void} */
export function clearMarks(kind) {
  for (const cell of grid.querySelectorAll(`[data-${kind}]`)) {
    cell.removeAttribute(`data-${kind}`);
    if (kind === "percent") cell.removeAttribute("aria-description");
    if (kind === "mark") cell.querySelector(".label")?.remove();
  }
}

/** A cell keeps the first mark that it is given. @type {(row: number, col: number, mark: string, label?: string | null) => void} */
export function markCell(row, col, mark, label) {
  const cell = cells[row][col];
  if (cell.dataset.mark) return;
  cell.dataset.mark = mark;
  if (label) cell.append(make("span", { class: "label" }, label));
}

/** @type {(row: number, col: number, percent: number) => void} */
export function showPercent(row, col, percent) {
  cells[row][col].dataset.percent = `${percent}`;
  cells[row][col].style.setProperty("--percent", `${percent}%`);
  cells[row][col].setAttribute("aria-description", `${percent}% mine`);
}

/** Moves the cursor to the nearest cell, and scrolls nothing. @type {(row: number, col: number) => HTMLElement} */
export function placeCursor(row, col) {
  const within = (/** @type {number} */ index, /** @type {unknown[]} */ list) => Math.max(0, Math.min(index, list.length - 1));
  cells[cursor.row][cursor.col].tabIndex = -1;
  cursor = { row: within(row, cells), col: within(col, cells[0]) };
  const cell = cells[cursor.row][cursor.col];
  cell.tabIndex = 0;
  return cell;
}

/** The same, and brings it into view. A large board scrolls within its frame. @type {(row: number, col: number) => HTMLElement} */
export function showCursor(row, col) {
  const cell = placeCursor(row, col);
  if (grid.contains(document.activeElement)) cell.focus();
  const frame = /** @type {HTMLElement} */ (grid.parentElement);
  const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left - RULER_PIXELS);
  frame.scrollTop += Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top - RULER_PIXELS);
  return cell;
}

/** Gives the board the focus, if what had it has been removed, hidden or disabled. @type {() => void} */
export function rescueFocus() {
  const focused = document.activeElement;
  if (focused && !focused.matches("body, [aria-disabled=true], [hidden] *")) return;
  cells[cursor.row]?.[cursor.col].focus({ preventScroll: true });
}
