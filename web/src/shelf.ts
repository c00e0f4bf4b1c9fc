// The way back from a change that destroys work. Going back shelves the present in turn, so nothing is ever lost.

import { isExample } from "./catalog";
import type { State } from "./state";

/** A run of changes with one topic is one step for Back. One by typing or moves has an undo of its own. */
export type Topic = keyof State | "";

interface Shelved {
  what: string;
  state: State;
}

const mostShelved = 30;

const texts = { puzzle: "puzzle", list: "list", words: "words", cnf: "formula", map: "map", output: "output" } as const;

/** Names the work that a change would destroy. */
function lossOf(before: State, after: State, topic: Topic): string {
  if (topic !== "moves" && before.moves.some((move, i) => move !== after.moves[i])) return "game";
  if (topic !== "tiles" && before.tiles.some((edge, i) => i >= 2 && edge && edge !== after.tiles[i])) return "tiles";
  if (before.sheet && before.sheet !== after.sheet) return "sheet";
  const isBrowsing = isExample(before.puzzle) && isExample(after.puzzle);
  const lost = (Object.keys(texts) as (keyof typeof texts)[]).find(
    (key) => topic !== key && before[key].trim() && before[key] !== after[key] && !(key === "puzzle" && isBrowsing),
  );
  return lost ? texts[lost] : "";
}

export class Shelf {
  readonly earlier: Shelved[] = [];
  readonly later: Shelved[] = [];

  /** A run of changes shelves the same kind of work only once. */
  watch(before: State, after: State, topic: Topic, isRun: boolean): void {
    const what = lossOf(before, after, topic);
    if (what && !(isRun && this.earlier.at(-1)?.what === what)) put(this.earlier, { what, state: before });
  }

  /** Returns the state to go to. */
  swap(present: State, isBack: boolean): State | undefined {
    const [from, to] = isBack ? [this.earlier, this.later] : [this.later, this.earlier];
    const taken = from.pop();
    if (taken) put(to, { what: taken.what, state: present });
    return taken?.state;
  }
}

function put(pile: Shelved[], item: Shelved): void {
  pile.splice(0, pile.push(item) - mostShelved);
}
