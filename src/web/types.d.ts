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

/** A whole database. Undefined is an empty one. */
export type Snapshot = Uint8Array | undefined;

/** What the page sends to the worker, and gets back. */
export interface Request {
  sql: string;
  values: Values;
}

export interface Reply {
  table: Table;
  error?: string;
  /** The whole database, if it has changed. */
  snapshot?: Uint8Array;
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
