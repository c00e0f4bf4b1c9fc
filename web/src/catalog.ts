// The kinds of puzzle, as the builder has written them into the page.

import type { Catalog, Example, KindGuide } from "./protocol";

/** The builder refuses a catalog with no kind, or a kind with no example. */
export type Kind = KindGuide & { examples: [Example, ...Example[]] };
declare const CATALOG: Omit<Catalog, "kinds"> & { kinds: [Kind, ...Kind[]] };
export const catalog = CATALOG;

export function isExample(puzzle: string): boolean {
  return catalog.kinds.some((kind) => kind.examples.some((example) => example.text === puzzle));
}
