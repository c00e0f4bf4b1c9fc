// Keeps the state in the tab's history, so that Reload and Back lose nothing.

import { format, longestValue, type Opened, parse } from "./link";
import { type Key, keys, read, type State, type Stored, write } from "./state";

/** An entry has what its address leaves out, and only the names of large values. */
interface Entry {
  hash: string;
  link: Stored;
  large?: Stored;
}

const longestInEntry = 20_000;
const prefix = "satpuzzle ";

/** Each large value is kept once: here, and in the tab's storage as far as that has room. */
const largeValues = new Map<string, string>();

function keep(value: string): string {
  for (const [name, kept] of largeValues) if (kept === value) return name;
  const name = `${prefix}${Math.random()}`;
  largeValues.set(name, value);
  for (const isRetry of [false, true]) {
    try {
      if (isRetry) for (const old of Object.keys(sessionStorage)) if (old.startsWith(prefix)) sessionStorage.removeItem(old);
      sessionStorage.setItem(name, value);
      break;
    } catch {
      // It is full or forbidden, so the value lasts until the next Reload.
    }
  }
  return name;
}

function recall(name: string): string | undefined {
  try {
    const value = largeValues.get(name) ?? sessionStorage.getItem(name) ?? undefined;
    if (value !== undefined) largeValues.set(name, value);
    return value;
  } catch {
    return undefined;
  }
}

function entryOf(state: State): Entry {
  const [link, large]: [Stored, Stored] = [write(state), {}];
  for (const key of keys) {
    const value = link[key] ?? "";
    if (value.length <= (key === "puzzle" ? longestValue : longestInEntry)) continue;
    large[key] = keep(value);
    delete link[key];
  }
  return { hash: format(read(link)), link, large };
}

export function current(): Opened {
  unstored = undefined; // it was meant for the entry that has been left
  const entry: Entry | null = history.state;
  if (entry?.hash !== location.hash) return parse(location.hash);
  const large = Object.entries(entry.large ?? {}).map(([key, name]) => [key as Key, recall(name)] as const);
  const isWhole = large.every(([, value]) => value !== undefined);
  return {
    state: read({ puzzle: "", ...entry.link, ...Object.fromEntries(large) }),
    notice: isWhole ? "" : "The browser had no room to keep a large text of yours. Open or paste it again.",
  };
}

/** WebKit allows 100 calls in 10 s. After a burst, changes wait and go in together. */
const pace = { burst: 50, windowMs: 10_000, waitMs: 250 };
let calls: number[] = [];
let unstored: { state: State; isNewEntry: boolean } | undefined;
let timer: number | undefined;

export function store(state: State, isNewEntry: boolean): void {
  unstored = { state, isNewEntry: isNewEntry || unstored?.isNewEntry === true };
  calls = calls.filter((time) => performance.now() - time < pace.windowMs);
  if (timer === undefined && calls.length < pace.burst) flush();
  else timer ??= setTimeout(flush, pace.waitMs);
}

function flush(): void {
  timer = undefined;
  if (!unstored) return;
  const entry = entryOf(unstored.state);
  calls.push(performance.now());
  try {
    history[unstored.isNewEntry ? "pushState" : "replaceState"](entry, "", entry.hash);
    unstored = undefined;
  } catch {
    timer = setTimeout(flush, pace.windowMs / 5); // some viewers forbid it for good, and the page works without
  }
}
