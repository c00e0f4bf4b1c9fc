// Holds the work that is not on screen: that on other kinds of puzzle, and the states from before destructive changes.
// Restoring a state shelves the present one in turn, so nothing is ever lost.

import { isExample } from "./catalog";
import { blankOf, keys, type State } from "./state";
import { loadSession, type Packed, pack, saveSession, unpack } from "./storage";

/**
 * A topic names the field that a change edits. Consecutive changes with the same topic share one history
 * entry. Typing and moves have their own undo, so a change never shelves the work that is its topic.
 */
export type Topic = keyof State | "";

interface Shelved<T = State> {
  what: string;
  state: T;
}

/** The shelf as it is stored across a Reload. */
interface Session {
  earlier: Shelved<Packed>[];
  later: Shelved<Packed>[];
  latest: Packed[];
  hash: string;
}

const maxShelved = 30;

const texts = { puzzle: "puzzle", list: "list", words: "words", cnf: "formula", map: "map", output: "output" } as const;

/** Names the work that a change would destroy. */
function lossOf(before: State, after: State, topic: Topic): string {
  if (topic !== "moves" && before.moves.some((move, i) => move !== after.moves[i])) return "game";
  if (topic !== "tiles" && before.tiles.some((edge, i) => i >= 2 && edge && edge !== after.tiles[i])) return "tiles";
  if (before.sheet && before.sheet !== after.sheet) return "sheet";
  const keepsPuzzle = topic === "flags" || (isExample(before.puzzle) && isExample(after.puzzle));
  const lost = (Object.keys(texts) as (keyof typeof texts)[]).find(
    (key) => topic !== key && before[key].trim() && before[key] !== after[key] && !(key === "puzzle" && keepsPuzzle),
  );
  return lost ? texts[lost] : "";
}

function stateOf(packed: Packed): State {
  return { ...blankOf(keys), ...unpack(packed).state };
}

export class Shelf {
  readonly earlier: Shelved[];
  readonly later: Shelved[];
  /** The latest state of each kind of puzzle, by the kind's name. */
  readonly latest: Map<string, State>;
  /** Whether the page was loaded at the address at which it was last left, as after a Reload. */
  readonly isResumed: boolean;

  constructor() {
    const { earlier = [], later = [], latest = [], hash } = loadSession<Session>();
    const unpacked = (pile: Shelved<Packed>[]): Shelved[] =>
      pile.filter(({ state }) => unpack(state).lost.length === 0).map(({ what, state }) => ({ what, state: stateOf(state) }));
    [this.earlier, this.later, this.isResumed] = [unpacked(earlier), unpacked(later), hash === location.hash];
    this.latest = new Map(latest.map(stateOf).map((state) => [state.kind, state]));
  }

  /** Stores the shelf. The work on screen is packed last, so that it is stored first. */
  save(): void {
    const packed = (pile: Shelved[]): Shelved<Packed>[] => pile.map(({ what, state }) => ({ what, state: pack(state) }));
    const [later, earlier, latest] = [packed(this.later), packed(this.earlier), [...this.latest.values()].map(pack)];
    saveSession({ earlier, later, latest, hash: location.hash } satisfies Session);
  }

  /** Records the state that is now on screen. */
  record(state: State): void {
    this.latest.delete(state.kind);
    this.latest.set(state.kind, state);
  }

  /** Shelves any work that the next state would destroy. A run of changes shelves the same sort of work only once. */
  watch(next: State, topic: Topic, isRun: boolean): void {
    const state = this.latest.get(next.kind);
    const what = state && lossOf(state, next, topic);
    if (what && !(isRun && this.earlier.at(-1)?.what === what)) put(this.earlier, { what, state });
  }

  /** Returns the state to go to, and shelves the one that it replaces. */
  swap(isBack: boolean): State | undefined {
    const [from, to] = isBack ? [this.earlier, this.later] : [this.later, this.earlier];
    const taken = from.pop();
    const replaced = taken && this.latest.get(taken.state.kind);
    if (replaced) put(to, { what: taken.what, state: replaced });
    return taken?.state;
  }
}

function put(pile: Shelved[], item: Shelved): void {
  pile.splice(0, pile.push(item) - maxShelved);
}
