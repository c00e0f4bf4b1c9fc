// Keeps the whole state in the tab's history, so that Reload and Back lose nothing. The address shows only a link
// to the current view, because people copy it to share it.

import { format, type Opened, parse } from "./link";
import { type Changes, pick, type State } from "./state";
import { type Packed, pack, unpack } from "./storage";

interface Entry extends Packed {
  hash: string;
}

/** Returns the state of the current history entry, or that of its address if the page did not make the entry. */
export function current(): Opened {
  unstored = undefined; // It was meant for the entry that has been left.
  const entry: Entry | null = history.state;
  const inAddress = parse(location.hash);
  if (entry?.hash !== location.hash) return inAddress;
  const { state, lost } = unpack(entry);
  const recovered = lost.filter((key) => inAddress.state[key] !== undefined);
  return {
    state: { puzzle: "", ...state, ...pick(inAddress.state, recovered) },
    notice:
      lost.length > recovered.length ? "The browser had no room to keep a large text of yours. Open or paste it again." : "",
  };
}

/** The address changes with nearly every action, so it leaves out long values other than the puzzle. */
const maxLengthInAddress = 20_000;

/** WebKit allows 100 calls in 10 s. After a burst, changes wait and go in together. */
const pace = { burst: 50, windowMs: 10_000, waitMs: 250 };
let calls: number[] = [];
let unstored: { state: State; link: Changes; isNewEntry: boolean } | undefined;
let timer: number | undefined;

export function store(state: State, link: Changes, isNewEntry: boolean): void {
  unstored = { state, link, isNewEntry: isNewEntry || unstored?.isNewEntry === true };
  calls = calls.filter((time) => performance.now() - time < pace.windowMs);
  if (timer === undefined && calls.length < pace.burst) flush();
  else timer ??= setTimeout(flush, pace.waitMs);
}

function flush(): void {
  timer = undefined;
  if (!unstored) return;
  const entry: Entry = { ...pack(unstored.state), hash: format(unstored.link, maxLengthInAddress) };
  calls.push(performance.now());
  try {
    history[unstored.isNewEntry ? "pushState" : "replaceState"](entry, "", entry.hash);
    unstored = undefined;
  } catch {
    // Some embedded browsers always forbid these calls, and the page works without them.
    timer = setTimeout(flush, pace.windowMs / 5);
  }
}
