// The shapes of web/internal/service.

export interface Field {
  name: string;
  label: string;
  arity: "value" | "switch" | "list" | "document";
  choices: string[];
  sample: string;
  isCommon: boolean;
}

export interface Example {
  title: string;
  text: string;
  options: string;
}

export interface Kind {
  name: string;
  alias: string;
  title: string;
  howToType: string;
  howToEnter: string;
  examples: [Example, ...Example[]];
  options: Field[];
  makers: Field[];
  toMake: string;
  encodings: string[];
  solver: string;
  listsAll: boolean;
  isPlayable: boolean;
  hasSheets: boolean;
}

export interface Catalog {
  kinds: [Kind, ...Kind[]];
  switches: { name: string; label: string }[];
  ways: string[];
  mostBytes: number;
}

export interface Square {
  text: string;
  number?: string;
  slot: number;
  cell: number;
  hasRule?: boolean;
  hasBracket?: boolean;
}

export interface PaperLine {
  row: number;
  squares: Square[];
  isClue: boolean;
}

export interface Paper {
  lines: PaperLine[];
  asides: PaperLine[];
  letters: { name: string; isBlank: boolean }[];
  digits: string[];
  rules: string[];
}

export interface Place {
  row: number;
  cell: number;
}

/** By slot. */
export type Values = Readonly<Record<number, number>>;

export interface Reading {
  summary: string;
  paper?: Paper;
  picture?: string;
}

export interface Solution {
  text: string;
  values: number[];
  picture?: string;
}

export interface Listing {
  count: number;
  isComplete: boolean;
  solutions: Solution[];
  credit: string;
}

export interface Line {
  opening: string;
  closing: string;
  inner: Line[];
  places: Place[];
  left: number[][];
  within: number[][];
}

export interface Finding {
  heading: string;
  items: string[];
  picture?: string;
  rows: number[];
  values: Values;
}

export interface Explanation {
  verdict: string;
  reason: string;
  difficulty: string;
  legend: string;
  start: number[][];
  lines: Line[];
  solutions: Solution[];
  findings: Finding[];
}

export interface Position {
  moves: string[];
  values: Values;
  left: number[][];
  clashes: { text: string; places: Place[] }[];
  hints: Line[];
  legend: string;
  isSolved: boolean;
}

export interface Outline {
  encoding: string;
  variables: number;
  clauses: number;
  groups: { name: string; size: number; isClauses: boolean }[];
  atOnce: number;
}

export interface Run {
  solver: string;
  result: string;
  work: string;
  seconds: number;
  isDecided: boolean;
}

export interface Comparison {
  runs: Run[];
  disagreement: string;
  decided: number;
}

export interface Batch {
  text: string;
  count: number;
  picture?: string;
  flags: string;
}

export interface Tray {
  rows: number;
  cols: number;
  tiles: string[][];
}

export interface Results {
  read: Reading;
  solve: Listing;
  draw: string;
  tray: Tray & { flags: string };
  compose: { puzzle: string; flags: string };
  play: Position;
  explain: Explanation;
  formula: Outline;
  lines: string[];
  dimacs: string;
  decode: Listing;
  compare: Comparison;
  generate: Batch;
  worksheet: { puzzles: string; key: string };
}

export type Job = keyof Results;

export interface Request {
  kind: string;
  puzzle: string;
  flags: string;
  settings?: Record<string, string>;
  moves?: string[];
  values?: number[];
  group?: number;
  from?: number;
  output?: string;
  tray?: Tray;
}

export interface Fault {
  message: string;
  line?: number;
  column?: number;
}

export type Reply<T> = { result: T; notes: string[] } | { fault: Fault };

export type ToWorker = { program: ArrayBuffer } | { request: string };

export type FromWorker = { json: string; file: Uint8Array<ArrayBuffer>; isLast: boolean } | { crash: string };
