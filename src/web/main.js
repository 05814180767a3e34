// Starts the parts of the page.
import { act, cancel, startActing } from "./actions.js";
import { startBringing } from "./bring.js";
import { startAsking } from "./console.js";
import { replaceDatabase, wasStopped } from "./database.js";
import { element, notify } from "./dom.js";
import { loadGames } from "./games.js";
import { startLearning } from "./learn.js";
import { refresh, showGame, startPlaying } from "./play.js";
import { startReviewing } from "./review.js";
import { placeLesson } from "./scene.js";
import { isEngineFailure } from "./words.js";

/** @type {(other?: Uint8Array) => Promise<void>} */
async function showDatabase(other) {
  notify("damage");
  if (other) await loadGames(other).catch((error) => notify("error", error.message));
  await refresh().catch((error) => {
    if (wasStopped(error)) throw error;
    if (isEngineFailure(error.message)) return notify("error", error.message);
    notify("damage", `Your games could not be opened. (${error.message}) If that stays so after a reload, erase them to start again.`);
  });
}

/** @type {() => void} */
function erase() {
  if (!confirm("Erase all games and best times?")) return;
  act(async () => {
    replaceDatabase([]);
    await showDatabase();
    await showGame(null);
  });
}

/** @type {() => void} */
function start() {
  element("cancel").onclick = cancel;
  document.onkeydown = (event) => event.key !== "Escape" || cancel();
  element("erase").onclick = element("erase-damaged").onclick = erase;
  for (const close of document.querySelectorAll(".close")) {
    close.addEventListener("click", () => notify(`${close.previousElementSibling?.id}`));
  }
  document.onscroll = placeLesson;
  startPlaying();
  startLearning();
  startReviewing();
  startBringing();
  startAsking();
  startActing(showDatabase);
}

if (document.documentElement.classList.contains("is-supported")) start();
