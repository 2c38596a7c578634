// What the page and the library say to each other. `src/web/mod.rs` is the other side.

export type Files = Record<string, string>;
export type Kind = "game" | "puzzle" | "trick";

/** The name under which the editor's text is handed over. Only places in this file are marked. */
export const DRAFT = "draft.game";

/** Requests that may take long, and so go to a worker. */
export type Work =
  { do: "run"; words: string[]; files: Files } | { do: "enter"; line: string; files?: Files };

export interface Reply<Facts = unknown> {
  exit: Exit;
  /** Markup in which the library has escaped all text. */
  html: string;
  /** What `--json` prints. */
  facts: Partial<Facts>;
  problems: Problem[];
  /** What a dialogue waits for. */
  prompt: { label: string; choices: string[] } | null;
  /** Null stands for a file that is gone. */
  written: Record<string, string | null>;
  claims?: Claim[];
  chart?: Chart;
}

export enum Exit {
  Done,
  Refuted,
  Wrong,
  Stopped,
}

export interface Problem {
  severity: "error" | "warning" | "note";
  message: string;
  help: string | null;
  places: (Stretch & { line: number; words: string })[];
}

export interface Stretch {
  from: number;
  to: number;
}

export interface Claim {
  line: number;
  status: "holds" | "refuted" | "undecided";
  html: string;
}

export interface Example {
  name: string;
  kind: Kind;
  title: string;
  text: string;
}

export interface Reading {
  kind: Kind;
  title: string | null;
  varied: string[];
  tokens: (Stretch & { kind: string })[];
  /** Null where the statement is more than a field can show. */
  fields: Record<string, string | null>;
}

export interface Chart {
  cells: Cell[];
  shape: "strip" | "grid" | "list";
  /** The piles down the side and along the top of a grid. */
  rows: string[];
  columns: string[];
  legend: string;
  /** The part that is shown, if it is not the whole. */
  window: string | null;
}

export interface Cell {
  name: string;
  piles: string[];
  /** `W2`, `L1`, `D`, `over` or a lead. */
  result: string;
  style: string;
  moves: string[];
  /** The flags that lead a command to this position. */
  flags: string[];
}

/** A number too large for JavaScript to hold exactly comes as its digits. */
export type Whole = number | string;

export interface Drawing {
  nodes: { position: string; label: string; outcome: string | null; cut: boolean }[];
  edges: { to: number; move: string; best: boolean }[];
}

export interface Match {
  piles: Whole[];
  pile_names: string[];
  state: { name: string; value: Whole | Whole[] }[];
  players: string[];
  to_move: number | null;
  scores: Whole[] | null;
  target: Whole | null;
  moves: { line: string; move: string; pile: number | null; piles: Whole[] }[];
  more_moves: boolean;
  log: { player: number; move: string; position: string }[];
  winner: number | null;
  hinted: string[];
}

export interface Round {
  count: number;
  marks: boolean[];
  total_xp: number;
  topics: { topic: string; asked: number; right: number }[];
}
