// Keeps data in the tab's storage across a Reload. Each large text is stored once, and states refer to it by name.

import { type Changes, type Key, keys, read, type Stored, write } from "./state";

/** A state whose large values are replaced by their names. History entries hold this. */
export interface Packed {
  link: Stored;
  large?: Stored;
}

const maxInlineLength = 20_000;
const prefix = "satpuzzle ";
const sessionKey = "satpuzzle-session";

/** Runs an access to the storage, which may be full or forbidden. The page works without it until the next Reload. */
function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

function storedNames(): string[] {
  return attempt(() => Object.keys(sessionStorage).filter((name) => name.startsWith(prefix))) ?? [];
}

/** The large values by name, with the most recently packed one last. */
const largeValues = new Map(storedNames().map((name) => [name, sessionStorage.getItem(name) ?? ""]));

function nameOf(value: string): string {
  const name = [...largeValues].find(([, known]) => known === value)?.[0] ?? `${prefix}${Math.random()}`;
  largeValues.delete(name);
  largeValues.set(name, value);
  return name;
}

export function pack(state: Changes): Packed {
  const [link, large]: [Stored, Stored] = [write(state), {}];
  for (const key of keys) {
    const value = link[key] ?? "";
    if (value.length <= maxInlineLength) continue;
    large[key] = nameOf(value);
    delete link[key];
  }
  return { link, large };
}

/** Also returns the keys of the values for which the storage had no room. */
export function unpack({ link, large = {} }: Packed): { state: Changes; lost: Key[] } {
  const values: Stored = Object.fromEntries(Object.entries(large).map(([key, name]) => [key, largeValues.get(name)]));
  return { state: read({ ...link, ...values }), lost: keys.filter((key) => large[key] && values[key] === undefined) };
}

/** Stores a record, and then as many large values as fit, starting with the most recently packed. */
export function saveSession(record: object): void {
  for (const name of storedNames()) sessionStorage.removeItem(name);
  attempt(() => sessionStorage.setItem(sessionKey, JSON.stringify(record)));
  for (const [name, value] of [...largeValues].reverse()) attempt(() => sessionStorage.setItem(name, value));
}

export function loadSession<T>(): Partial<T> {
  return attempt(() => JSON.parse(sessionStorage.getItem(sessionKey) ?? "{}")) ?? {};
}
