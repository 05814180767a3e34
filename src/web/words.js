// The engine's errors are written for programmers. This says them for a player.

export const WHAT_CAN_BE_READ =
  "This page reads a position that is typed with a line for each row, such as # for a hidden cell and . for a blank one. " +
  "It also reads boards in text, MBF and .mine files, ids and links of Simon Tatham's Mines and of PTTACG, " +
  "replays in AVF, EVF, RMV, MVF and RAWVF, and its own file of games.";

const SYMBOLS = /; the symbols are(.*) \(say what each means.*/s;

/** Each is applied in turn. @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^ms_\w+: /, ""],
  [/^(this is a damaged \w+ replay), at byte \d+/, "$1"],
  [/^.*(UTF-8|zero byte|NUL).*/s, "This is neither plain text nor a file that this page knows"],
  [/^.*; the symbols are.*/s, "It is not clear what these symbols mean. Choose a meaning for each, and press Read"],
  [/ \(those are [^()]*\)/, ""],
  [/^file is not a database|^database disk image is malformed/, "The file is damaged"],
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

/** The symbols that an error lists. @type {(message: string) => string[]} */
export const unknownSymbols = (message) => [...(SYMBOLS.exec(message)?.[1] ?? "").matchAll(/ '(\S*)'/g)].map((found) => found[1]);

/** If some data is nothing that can be read at all, this says what can. @type {(error: Error, data: string | Uint8Array) => string} */
export function explainRefusal({ message, cause }, data) {
  const start = typeof data === "string" ? data : new TextDecoder().decode(data.subarray(0, 99));
  if (/^\s*(https?:\/\/|www\.)\S*\s*$/.test(start)) return `This link holds no board that can be read. ${WHAT_CAN_BE_READ}`;
  if (/only captions|board is empty/.test(`${cause}`)) return `There is no board in this. ${WHAT_CAN_BE_READ}`;
  const isUnknownFile = typeof data !== "string" && cause && !/replay|the symbols are|no layout fits/.test(`${cause}`);
  return isUnknownFile ? `${message} ${WHAT_CAN_BE_READ}` : message;
}

/** Throws an error of rows() again, unless it only says that a position is too hard. @type {(error: Error) => void} */
export function unlessTooHard(error) {
  if (!`${error.cause}`.includes("too hard to count")) throw error;
}

/** SQLite itself did not start, which says nothing about the games. @type {(message: string) => boolean} */
export const isEngineFailure = (message) => /^SQLite (failed|could not start)/.test(message);
