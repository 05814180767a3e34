// The engine's errors are written for programmers. This says them for a player.

export const WHAT_CAN_BE_READ =
  "Pictures cannot be read. Type the position instead, a line for each row, with x for a hidden cell and . for a blank one. " +
  "Boards in text, MBF and .mine files, and replays in AVF, EVF, RMV, MVF and RAWVF can be read too.";

/** Each is applied in turn. @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^ms_\w+: /, ""],
  [/^.*UTF-8.*/s, `This is neither text nor a file that this page knows. ${WHAT_CAN_BE_READ}`],
  [/ \((or )?say what the symbols mean.*/s, ". Say in the legend what each symbol is. A guess is filled in: check it, and press Read"],
  [/ \(cells are [^()]*\)/, ""],
  [/^.*json_extract.*/s, "This JSON holds more than a board. Paste only the list of its rows"],
  [/^(\w+) has been dropped.*/s, "The table or view $1 is missing"],
  [/^the first move must be an open/, "Open a cell first. The mines are laid around it"],
  [/^the position is too hard to count.*/s, "This position is too hard to work out exactly"],
  [/^no layout fits: the total of mines/, "The total of mines"],
  [/^no layout fits: /, "This position is impossible: "],
  [/row (\d+), col (\d+)/g, "$1,$2"],
  [/ \([^()]*ms_\w+.*\)/s, ""],
  [/([^.])$/, "$1."],
];

/** @type {(message: string) => string} */
export function inPlainWords(message) {
  const words = REWORDINGS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), message);
  return words[0].toUpperCase() + words.slice(1);
}

/** The legend that an error suggests, if any. @type {(message: string) => string | undefined} */
export const suggestedLegend = (message) => /'grid', '(.*)'\)\)$/s.exec(message)?.[1].replaceAll("''", "'");

/** Throws an error of rows() again, unless it only says that a position is too hard. @type {(error: Error) => void} */
export function unlessTooHard(error) {
  if (!`${error.cause}`.includes("too hard to count")) throw error;
}

/** SQLite itself did not start, which says nothing about the games. @type {(message: string) => boolean} */
export const isEngineFailure = (message) => /^SQLite (failed|could not start)/.test(message);
