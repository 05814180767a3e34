// Tells which move was meant by the mouse, a finger or the keyboard.
import { cursor, placeCursor, showCursor } from "./board.js";
import { control, element } from "./dom.js";

/** @typedef {"open" | "flag" | "chord"} Action */
/** @typedef {(action: Action, row: number, col: number) => void} Listener */
/** @typedef {(target: EventTarget | null, action: Action) => void} Choose */

const HOLD_MS = 350;
const STILL_PIXELS = 10;
const MIDDLE = 1;
const RIGHT = 2;
const LEFT_AND_RIGHT_DOWN = 3;

const grid = element("board");
/** The press that is under way has made its move, or is none. So the click that follows it is no move. */
let isSpent = false;

/** @type {(choose: Choose) => void} */
function listenToMouse(choose) {
  let isChording = false;
  grid.onmousedown = (event) => {
    isChording = event.button === MIDDLE || event.buttons === LEFT_AND_RIGHT_DOWN;
    isSpent ||= isChording;
    if (event.button === MIDDLE) event.preventDefault();
    if (event.button === RIGHT && !isChording) choose(event.target, "flag");
  };
  grid.onmouseup = (event) => {
    if (isChording) choose(event.target, "chord");
    isChording = false;
  };
  grid.oncontextmenu = grid.onauxclick = (event) => event.preventDefault();
  grid.onclick = (event) => {
    // A click from a screen reader or a script has no press before it.
    if (!isSpent || event.detail === 0) choose(event.target, control("flagging").checked ? "flag" : "open");
  };
}

/**
 * A hold counts when the finger lifts. Until then it may still become a slow swipe, or half of a pinch.
 * @type {(choose: Choose) => void}
 */
function listenToFingers(choose) {
  /** @type {{ cell: HTMLElement, x: number, y: number, timer: ReturnType<typeof setTimeout> } | undefined} */
  let touch;
  /** @type {(isNoMove: boolean) => void} */
  const endTouch = (isNoMove) => {
    clearTimeout(touch?.timer);
    touch?.cell.classList.remove("held");
    touch = undefined;
    isSpent = isNoMove;
  };
  document.onpointerdown = (event) => {
    endTouch(!event.isPrimary);
    const cell = /** @type {HTMLElement} */ (event.target);
    if (!event.isPrimary || event.pointerType === "mouse" || event.button !== 0 || !cell.dataset.at) return;
    const timer = setTimeout(() => cell.classList.add("held"), HOLD_MS);
    touch = { cell, x: event.screenX, y: event.screenY, timer };
  };
  /** @type {(event: PointerEvent) => void} */
  const noticeMove = (event) => {
    if (touch && Math.hypot(event.screenX - touch.x, event.screenY - touch.y) > STILL_PIXELS) endTouch(true);
  };
  document.onpointermove = noticeMove;
  document.onpointercancel = () => endTouch(true);
  document.onpointerup = (event) => {
    noticeMove(event);
    if (!touch) return;
    const isHeld = touch.cell.classList.contains("held");
    if (isHeld) choose(touch.cell, control("flagging").checked ? "open" : "flag");
    endTouch(isHeld);
  };
}

/** @type {(listener: Listener) => void} */
function listenToKeys(listener) {
  element("play").onkeydown = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isShortcut = /^[hpun]$/i.test(event.key) && !target.matches("select, [type=number]");
    if (event.ctrlKey || event.metaKey || event.altKey || !(isShortcut || grid.contains(target))) return;
    const { row, col } = cursor;
    /** @type {Record<string, () => void>} */
    const keys = {
      arrowup: () => showCursor(row - 1, col),
      arrowdown: () => showCursor(row + 1, col),
      arrowleft: () => showCursor(row, col - 1),
      arrowright: () => showCursor(row, col + 1),
      home: () => showCursor(row, 0),
      end: () => showCursor(row, Infinity),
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

/** @type {(listener: Listener) => void} */
export function listen(listener) {
  /** @type {Choose} */
  const choose = (target, action) => {
    const at = /** @type {HTMLElement} */ (target).dataset.at;
    if (!at) return;
    const [row, col] = at.split(",").map(Number);
    placeCursor(row, col);
    listener(action, row, col);
  };
  listenToMouse(choose);
  listenToFingers(choose);
  listenToKeys(listener);
}
