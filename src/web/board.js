// Draws a board's text, and tells which cell was chosen by mouse, touch or keyboard.
import { control, element, make } from "./dom.js";

/** @typedef {import("./types").Row} Row */
/** @typedef {(action: "open" | "flag", row: number, col: number) => void} Listener */

const MOST_CELLS = 10000;
const RULER_PIXELS = 20;
const LONG_PRESS_MS = 350;
const RIPPLE_MS = { step: 30, all: 700 };

/** Each letter's class, and its name for a screen reader. @type {Record<string, string[]>} */
const LOOKS = {
  "?": ["covered", "hidden"],
  E: ["covered", "hidden"],
  F: ["covered flag", "flag"],
  W: ["covered flag wrong", "wrong flag"],
  M: ["covered mine", "mine"],
  X: ["mine exploded", "exploded mine"],
  B: ["blank", "blank"],
};

const grid = element("board");
/** @type {HTMLElement[][]} */
let cells = [];
let cursor = { row: 0, col: 0 };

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
    throw new Error(`This page draws up to ${MOST_CELLS.toLocaleString("en")} cells. The console takes larger boards, and has yours in upload(data).`);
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
  for (const { row, col, depth } of ripple) cells[row][col].style.setProperty("--delay", `${depth * step}ms`);
  lines.forEach((line, row) =>
    [...line].forEach((letter, col) => {
      const cell = cells[row][col];
      if (cell.dataset.letter === letter) return;
      const [look, name] = LOOKS[letter] ?? [`number n${letter}`, letter];
      cell.dataset.letter = letter;
      cell.className = look;
      cell.textContent = letter in LOOKS ? "" : letter;
      cell.ariaLabel = `${row},${col}: ${name}`;
    }),
  );
  for (const { row, col } of ripple) cells[row][col].classList.add("opening");
}

/** Takes off the marks of a kind. @type {(kind: "mark" | "percent") => void} */
export function clearMarks(kind) {
  for (const cell of grid.querySelectorAll(`[data-${kind}]`)) {
    cell.removeAttribute(`data-${kind}`);
    if (kind === "percent") cell.removeAttribute("aria-description");
  }
}

/** @type {(row: number, col: number, mark: "target" | "clue") => void} */
export function markCell(row, col, mark) {
  cells[row][col].dataset.mark = mark;
  if (mark === "target") moveCursor(row, col, grid.contains(document.activeElement));
}

/** @type {(row: number, col: number, percent: number) => void} */
export function showPercent(row, col, percent) {
  cells[row][col].dataset.percent = `${percent}`;
  cells[row][col].style.setProperty("--percent", `${percent}%`);
  cells[row][col].setAttribute("aria-description", `${percent}% mine`);
}

/** @type {(row: number, col: number, takesFocus: boolean) => void} */
function moveCursor(row, col, takesFocus) {
  const cell = cells[row]?.[col];
  if (!cell) return;
  cells[cursor.row][cursor.col].tabIndex = -1;
  cursor = { row, col };
  cell.tabIndex = 0;
  if (takesFocus) cell.focus();
  // A large board scrolls within its frame, and the page stays where it is.
  const frame = /** @type {HTMLElement} */ (grid.parentElement);
  const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left - RULER_PIXELS);
  frame.scrollTop += Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top - RULER_PIXELS);
}

/** Gives the board the focus, if what had it has been removed, hidden or disabled. @type {() => void} */
export function rescueFocus() {
  const focused = document.activeElement;
  if (focused && !focused.matches("body, [aria-disabled=true], [hidden] *")) return;
  cells[cursor.row]?.[cursor.col].focus({ preventScroll: true });
}

/** @type {(listener: Listener) => void} */
function listenToPointer(listener) {
  /** @type {(event: Event, action: "open" | "flag") => void} */
  const choose = (event, action) => {
    const at = /** @type {HTMLElement} */ (event.target).dataset.at;
    if (!at) return;
    const [row, col] = at.split(",").map(Number);
    moveCursor(row, col, false);
    listener(action, row, col);
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let press;
  let wasLong = false;
  grid.onpointerdown = (event) => {
    wasLong = false;
    if (event.button === 2) choose(event, "flag");
    if (event.pointerType === "mouse") return;
    press = setTimeout(() => {
      wasLong = true;
      choose(event, control("flagging").checked ? "open" : "flag");
    }, LONG_PRESS_MS);
  };
  grid.onpointerup = grid.onpointercancel = () => clearTimeout(press);
  grid.oncontextmenu = (event) => event.preventDefault();
  grid.onclick = (event) => wasLong || choose(event, control("flagging").checked ? "flag" : "open");
}

/** @type {(listener: Listener) => void} */
export function listen(listener) {
  listenToPointer(listener);
  element("play").onkeydown = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isShortcut = /^[hpun]$/i.test(event.key) && !target.matches("select, [type=number]");
    if (event.ctrlKey || event.metaKey || event.altKey || !(isShortcut || grid.contains(target))) return;
    const { row, col } = cursor;
    /** @type {Record<string, () => void>} */
    const keys = {
      arrowup: () => moveCursor(row - 1, col, true),
      arrowdown: () => moveCursor(row + 1, col, true),
      arrowleft: () => moveCursor(row, col - 1, true),
      arrowright: () => moveCursor(row, col + 1, true),
      home: () => moveCursor(row, 0, true),
      end: () => moveCursor(row, cells[0].length - 1, true),
      enter: () => listener("open", row, col),
      " ": () => listener("open", row, col),
      f: () => listener("flag", row, col),
      h: () => element("hint").click(),
      p: () => element("probabilities").click(),
      u: () => element("undo").click(),
      n: () => element("new").click(),
    };
    const key = event.key.toLowerCase();
    if (!(key in keys)) return;
    event.preventDefault();
    keys[key]();
  };
}
