// The kinds of puzzle, as the builder has written them into the page.

import { withOptionsInText } from "./options";
import type { Catalog, Composed, Example, KindGuide } from "./protocol";

/** The builder refuses a catalog with no kind, or a kind with no example. */
export type Kind = KindGuide & { examples: [Example, ...Example[]] };
declare const CATALOG: Omit<Catalog, "kinds"> & { kinds: [Kind, ...Kind[]] };
export const catalog = CATALOG;

/** Returns an example with its options in its text. */
export function puzzleOf({ text, options }: Example): Composed {
  return withOptionsInText({ puzzle: text, flags: options });
}

export function isExample(puzzle: string): boolean {
  return catalog.kinds.some((kind) => kind.examples.some((example) => puzzleOf(example).puzzle === puzzle));
}
