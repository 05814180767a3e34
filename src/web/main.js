// Starts the parts of the page, and runs the console.
import { startBringing } from "./bring.js";
import { act, cancel, open, run } from "./database.js";
import { control, element, make, makeTable } from "./dom.js";
import { scene, startLearning } from "./learn.js";
import { resume, showGame, startPlaying } from "./play.js";
import { EXAMPLES } from "./statements.js";
import { restore } from "./storage.js";

/** @type {() => Promise<void>} */
async function ask() {
  element("answer").replaceChildren();
  try {
    element("answer").append(makeTable(await run(control("sql").value), "No rows.", "NULL"));
  } finally {
    // The statement may have made a move, or broken the game's tables.
    if (scene.game) await showGame().catch((error) => (element("play-error").textContent = error.message));
  }
}

/** @type {() => void} */
function startAsking() {
  control("sql").value = EXAMPLES["One click"];
  for (const [title, sql] of Object.entries(EXAMPLES)) element("examples").append(make("option", { value: sql }, title));
  element("examples").onchange = () => (control("sql").value = control("examples").value);
  element("run").onclick = () => act("ask-error", ask);
  element("sql").onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) element("run").click();
  };
}

element("cancel").onclick = cancel;
document.onkeydown = (event) => event.key !== "Escape" || cancel();
element("erase").onclick = () => {
  if (!confirm("Erase all games and best times?")) return;
  act("play-error", async () => {
    open(undefined);
    await resume();
  });
};
startPlaying();
startLearning();
startBringing();
startAsking();
act("play-error", async () => {
  open(await restore());
  await resume();
});
