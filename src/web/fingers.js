// Tells taps and holds from swipes and pinches. A finger counts when it lifts, since until then it may
// still become either. Touch events go on once the browser scrolls, which pointer events do not.
import { cellAt } from "./board.js";
import { control, element } from "./dom.js";

/** @typedef {{ cell?: HTMLElement, x: number, y: number, start: number, slide: number, isAlone: boolean, timer: ReturnType<typeof setTimeout> }} Finger */

const HOLD_MS = 350;
/** How far a tap may slide, and how far a hold may. */
const TAP_PIXELS = 16;
const STILL_PIXELS = 10;
/** A glide is this many scrolls in a row, each so soon after the last. */
const GLIDE_SCROLLS = 4;
const GLIDE_MS = 80;
/** Two fingers that lift within this time were one gesture, and not two thumbs. */
const TOGETHER_MS = 4;

/** @type {Map<number, Finger>} */
const fingers = new Map();
let scrolledAt = -Infinity;
let scrolls = 0;

/** @type {(finger: Finger) => void} */
function spoil(finger) {
  clearTimeout(finger.timer);
  finger.cell?.classList.remove("held");
  finger.cell = undefined;
}

/** @type {(event: TouchEvent) => void} */
function land({ changedTouches, touches, timeStamp }) {
  for (const id of fingers.keys()) if (![...touches].some(({ identifier }) => identifier === id)) fingers.delete(id);
  for (const touch of changedTouches) {
    // A finger that stops a glide has not chosen its cell.
    const cell = scrolls >= GLIDE_SCROLLS && timeStamp - scrolledAt < GLIDE_MS ? undefined : cellAt(touch);
    const timer = setTimeout(() => finger.cell?.classList.add("held"), HOLD_MS);
    /** @type {Finger} */
    const finger = { cell, x: touch.screenX, y: touch.screenY, start: timeStamp, slide: 0, isAlone: true, timer };
    fingers.set(touch.identifier, finger);
  }
  if (fingers.size > 1) for (const finger of fingers.values()) finger.isAlone = false;
}

/** @type {(event: TouchEvent) => void} */
function follow({ changedTouches, timeStamp }) {
  for (const { identifier, screenX, screenY } of changedTouches) {
    const finger = fingers.get(identifier);
    if (!finger) continue;
    finger.slide = Math.max(finger.slide, Math.hypot(screenX - finger.x, screenY - finger.y));
    const isQuick = timeStamp - finger.start < HOLD_MS;
    if (finger.slide > (isQuick ? TAP_PIXELS : STILL_PIXELS)) fingers.forEach(spoil);
  }
}

/** @type {(choose: import("./types").Choose) => void} */
export function listenToFingers(choose) {
  let liftedAt = -Infinity;
  /** The tap of a finger that has lifted before another. @type {ReturnType<typeof setTimeout> | undefined} */
  let waiting;
  /** @type {(event: TouchEvent) => void} */
  const lift = (event) => {
    // The browser would follow a tap with a mouse's events.
    if (event.cancelable && element("board").contains(/** @type {Node} */ (event.target))) event.preventDefault();
    follow(event);
    for (const { identifier } of event.changedTouches) {
      const finger = fingers.get(identifier);
      if (!finger) continue;
      const { cell, start, isAlone } = finger;
      const isHeld = event.timeStamp - start >= HOLD_MS;
      const isTogether = event.timeStamp - liftedAt < TOGETHER_MS;
      spoil(finger);
      fingers.delete(identifier);
      liftedAt = event.timeStamp;
      if (isTogether) clearTimeout(waiting);
      if (isTogether || event.type === "touchcancel" || (isHeld && !isAlone)) continue;
      // The other thumb may go on to hold its cell.
      if (!isHeld && fingers.size === 1) for (const other of fingers.values()) other.isAlone = true;
      const move = () => choose(cell, isHeld === control("flagging").checked ? "open" : "flag", event);
      if (isAlone) move();
      else waiting = setTimeout(move, 4 * TOGETHER_MS);
    }
  };
  /** @type {(event: Event) => void} */
  const noticeScroll = ({ timeStamp }) => {
    scrolls = timeStamp - scrolledAt < GLIDE_MS ? scrolls + 1 : 1;
    scrolledAt = timeStamp;
  };
  document.addEventListener("scroll", noticeScroll, { capture: true });
  document.addEventListener("touchstart", land);
  document.addEventListener("touchmove", follow);
  document.addEventListener("touchend", lift, { passive: false });
  document.addEventListener("touchcancel", lift);
}
