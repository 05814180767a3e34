// Tells which move was meant by the mouse or the keyboard, and passes on those of the fingers.
import { cellAt, cursor, placeCursor, showCursor } from "./board.js";
import { control, element } from "./dom.js";
import { listenToFingers } from "./fingers.js";

/** @typedef {import("./types").Action} Action */
/** @typedef {import("./types").Choose} Choose */

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
const LEFT_AND_RIGHT_DOWN = 3;

const grid = element("board");

/** @type {() => Action} */
const plainAction = () => (control("flagging").checked ? "flag" : "open");

/**
 * A flag is set by the press. Any other move is made where the button is let go, which need not be where it went down.
 * @type {(choose: Choose) => void}
 */
function listenToMouse(choose) {
  /** What the release will do. @type {Action | undefined} */
  let due;
  /** @type {(event: MouseEvent) => void} */
  const showPress = (event) => {
    if (event.buttons === 0) due = undefined;
    grid.querySelector(".pressed")?.classList.remove("pressed");
    if (due) cellAt(event)?.classList.add("pressed");
  };
  grid.onmousedown = (event) => {
    const isChord = event.button === MIDDLE || event.buttons === LEFT_AND_RIGHT_DOWN;
    const isFlag = !isChord && (event.button === RIGHT || (event.button === LEFT && event.ctrlKey));
    due = isChord ? "chord" : !isFlag && event.button === LEFT ? plainAction() : undefined;
    if (event.button === MIDDLE) event.preventDefault();
    if (isFlag) choose(cellAt(event), "flag", event);
    if (event.buttons) showPress(event);
  };
  document.onmousemove = (event) => due && showPress(event);
  document.onmouseup = (event) => {
    if (due) choose(cellAt(event), due, event);
    due = undefined;
    showPress(event);
  };
  for (const type of ["contextmenu", "auxclick", "dragstart"]) grid.addEventListener(type, (event) => event.preventDefault());
  // A click from a screen reader or a script has no press before it.
  grid.onclick = (event) => {
    if (event.detail === 0 && !event.ctrlKey) choose(/** @type {HTMLElement} */ (event.target), plainAction(), event);
  };
}

/** A layout without Latin letters has them where a US keyboard does. @type {(event: KeyboardEvent) => string} */
const nameOf = ({ key, code }) => (/^Key/.test(code) && !/^[ -~]+$/.test(key) ? code.slice(3) : key).toLowerCase();

/** @type {() => boolean} */
function isBoardOnScreen() {
  const { top, bottom } = grid.getBoundingClientRect();
  return bottom > Math.max(top, 0) && top < innerHeight;
}

/** @type {(choose: Choose) => void} */
function listenToKeys(choose) {
  /** @type {Record<string, number[]>} */
  const steps = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1], home: [0, -Infinity], end: [0, Infinity] };
  /** @type {Record<string, Action>} */
  const moves = { enter: "open", " ": "open", f: "flag" };
  /** @type {Record<string, string>} */
  const buttons = { h: "hint", e: "efficient", p: "probabilities", u: "undo", n: "new" };
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const key = nameOf(event);
    // Away from the board, a key counts only where it has no other use.
    const isSpare =
      target === document.body
        ? key !== " " && isBoardOnScreen()
        : element("play").contains(target) && !target.matches("select, [type=number]") && (/^[a-z]$/.test(key) || (key in steps && target.matches("button, [type=checkbox]")));
    const isOurs = key in steps || key in moves || key in buttons;
    if (event.ctrlKey || event.metaKey || event.altKey || !isOurs || !(isSpare || grid.contains(target))) return;
    event.preventDefault();
    if (event.repeat && !(key in steps)) return;
    if (key in buttons) return element(buttons[key]).click();
    const [down, right] = steps[key] ?? [0, 0];
    const cell = showCursor(cursor.row + down, cursor.col + right);
    cell.focus();
    if (key in moves) choose(cell, moves[key], event);
  });
}

/** The time is that of the click, in Unix milliseconds. @type {(listener: (action: Action, row: number, col: number, time: number) => void) => void} */
export function listen(listener) {
  /** @type {Choose} */
  const choose = (cell, action, event) => {
    if (!cell?.dataset.at) return;
    const [row, col] = cell.dataset.at.split(",").map(Number);
    placeCursor(row, col);
    listener(action, row, col, Math.round(Date.now() - (performance.now() - event.timeStamp)));
  };
  listenToMouse(choose);
  listenToFingers(choose);
  listenToKeys(choose);
}
