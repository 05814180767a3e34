// The legend, and a way to write it by picking what each unknown symbol means.
import { control, element, make } from "./dom.js";

const MEANINGS = { "": "Choose…", "?": "a hidden cell", B: "an open blank", F: "a flag", M: "a mine", E: "a safe cell of a whole board" };

/** @type {() => Map<string, string>} */
const readPairs = () => new Map(control("legend").value.split(/\s+/).filter(Boolean).map((pair) => [pair.slice(0, -2), pair]));

/** @type {(symbol: string, cell: string) => void} */
function define(symbol, cell) {
  const pairs = readPairs().set(symbol, cell && `${symbol}=${cell}`);
  control("legend").value = [...pairs.values()].filter(Boolean).join(" ");
}

/** With none, it shows nothing. @type {(symbols: string[]) => void} */
export function offerSymbols(symbols) {
  const choices = symbols.map((symbol) => {
    const options = Object.entries(MEANINGS).map(([value, words]) => make("option", { value }, words));
    const select = /** @type {HTMLSelectElement} */ (make("select", {}, ...options));
    select.value = readPairs().get(symbol)?.at(-1) ?? "";
    select.onchange = () => define(symbol, select.value);
    return make("label", {}, symbol ? make("kbd", {}, symbol) : "An empty cell", " is ", select);
  });
  element("symbols").replaceChildren(...choices);
  if (symbols.length > 0) element("symbols").scrollIntoView({ block: "center" });
}
