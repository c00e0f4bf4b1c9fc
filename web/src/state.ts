// All that the page shows follows from its state. Each field has the name and the spelling that it has in a link.

interface Codec<T> {
  blank: T;
  read(stored: string): T;
  /** Returns undefined to leave the field out. */
  write(value: T): string | undefined;
}

/** Reads a whole number and keeps it within bounds. */
export function numberOf(value: string | undefined, min: number, max = Number.MAX_SAFE_INTEGER): number {
  return clamp(Number.parseInt(value ?? "", 10) || min, min, max);
}

export function clamp(n: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, n));
}

export function listOf(value: string | undefined, separator = ","): string[] {
  return value ? value.split(separator) : [];
}

const text: Codec<string> = { blank: "", read: (stored) => stored, write: (value) => value || undefined };

/** For such a field, an empty text means "no options" and undefined means "the default options". */
const chosen: Codec<string | undefined> = { blank: undefined, read: (stored) => stored, write: (value) => value };

/** An ordinal counts from 1, and 0 means none. */
const ordinal: Codec<number> = { blank: 0, read: (stored) => numberOf(stored, 0), write: (n) => (n ? String(n) : undefined) };

const list: Codec<string[]> = { blank: [], read: listOf, write: (items) => items.join(",") || undefined };

const numbers: Codec<number[]> = {
  blank: [],
  read: (stored) => listOf(stored).map((item) => numberOf(item, 0)),
  write: (items) => items.join(",") || undefined,
};

const position: Codec<number | undefined> = {
  blank: undefined,
  read: (stored) => (stored ? numberOf(stored, 0) : undefined),
  write: (n) => n?.toString(),
};

function flag(word: string, isOn: (stored: string) => boolean = Boolean): Codec<boolean> {
  return { blank: false, read: isOn, write: (value) => (value ? word : undefined) };
}

export const parts = ["puzzles", "key", "answers"] as const;

const part: Codec<(typeof parts)[number]> = {
  blank: "puzzles",
  read: (stored) => parts.find((name) => name === stored) ?? "puzzles",
  write: (name) => (name === "puzzles" ? undefined : name),
};

const codecs = {
  kind: text,
  puzzle: { ...text, write: (value) => value } satisfies Codec<string>,
  view: text,
  flags: text,
  tiles: list,
  solver: text,
  count: flag("all"),
  n: ordinal,
  moves: list,
  hide: flag("yes"),
  level: chosen,
  step: ordinal,
  fold: numbers,
  solvers: list,
  order1: text,
  order2: text,
  at: position,
  encoding: text,
  open: numbers,
  output: text,
  cnf: text,
  map: text,
  all: flag("yes"),
  timeout: ordinal,
  source: flag("own", (stored) => stored === "own"),
  make: chosen,
  words: text,
  seed: text,
  sheet: text,
  rules: text,
  list: text,
  title: text,
  part,
  /** The options of the list. A link has them as its flags. */
  listFlags: text,
};

export type Key = keyof typeof codecs;
export type State = { [K in Key]: ReturnType<(typeof codecs)[K]["read"]> };
export type Changes = Partial<State>;
export type Stored = Partial<Record<Key, string>>;

const codecOf: { [K in Key]: Codec<State[K]> } = codecs;
export const keys = Object.keys(codecs) as Key[];

export function blankOf<K extends Key>(wanted: K[]): Pick<State, K> {
  return Object.fromEntries(wanted.map((key) => [key, codecOf[key].blank])) as Pick<State, K>;
}

/** These changes reset the fields that belong to one puzzle. They accompany every change of puzzle. */
export const fresh: Changes = blankOf(["n", "count", "moves", "step", "fold", "at", "open", "output"]);

export function pick(state: Changes, wanted: Key[]): Changes {
  return Object.fromEntries(wanted.map((key) => [key, state[key]]));
}

export function read(stored: Stored): Changes {
  return Object.fromEntries(keys.flatMap((key) => (stored[key] === undefined ? [] : [[key, codecOf[key].read(stored[key])]])));
}

export function write(state: Changes): Stored {
  const one = <K extends Key>(key: K, value: State[K] | undefined): string | undefined =>
    value === undefined ? undefined : codecOf[key].write(value);
  return Object.fromEntries(keys.map((key) => [key, one(key, state[key])]).filter(([, value]) => value !== undefined));
}
