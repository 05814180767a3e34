export type Value = string | number | bigint | Uint8Array | null;
export type Values = Record<string, Value>;

/** A row of one of the page's own statements, whose columns are known there. */
export type Row = Record<string, any>;

export interface Table {
  columns: string[];
  rows: Value[][];
  isCut: boolean;
  /** How many rows were inserted, updated or deleted. */
  changes: number;
}

/** The blocks of the database that a statement has written, by index, and how many it has now. */
export interface Changes {
  count: number;
  blocks: Map<number, Uint8Array>;
}

export type Action = "open" | "flag" | "chord";

/** Makes a move on a cell of the board, if there is one, at the time of an event. */
export type Choose = (cell: HTMLElement | undefined, action: Action, event: Event) => void;

/** What the page sends to the worker, and gets back. */
export interface Request {
  sql: string;
  values: Values;
  /** A database to attach as `loaded`. */
  file?: Uint8Array;
}

export interface Reply {
  table: Table;
  error?: string;
  changes?: Changes;
}

/** What is on the board: a game, or a position or a step of a replay to look at. */
export interface Scene {
  /** To draw. It has the mines once a game is over. */
  cells: string;
  /** For the solver. */
  view: string;
  mines: number | null;
  /** Its row of the statement GAME. */
  game?: Row;
  /** If the game has ended at this point: "won", "lost" or "resigned". */
  outcome?: string | null;
}

/** A line of what the page says about the board, with the cells that it is about. */
export interface Remark {
  words?: string | null;
  row?: number | null;
  col?: number | null;
  mark?: string;
  /** A few characters to write on the cell. */
  label?: string | null;
  /** Numbers to mark too, as JSON: [[row, col], ...]. */
  clues?: string;
}
