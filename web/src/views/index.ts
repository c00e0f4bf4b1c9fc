// The views, in the order of their tabs.

import type { Kind } from "../catalog";
import type { Page, Part } from "../page";
import type { Key, State } from "../state";
import { audit } from "./audit";
import { compare } from "./compare";
import { explain } from "./explain";
import { formula } from "./formula";
import { play } from "./play";
import { solve } from "./solve";
import { trace } from "./trace";
import { worksheet } from "./worksheet";

export interface View {
  name: string;
  title: string;
  /** One sentence that says what the view is for. It should fit on one line of a phone. */
  about: string;
  create(page: Page): Part;
  suits?(kind: Kind): boolean;
  /** What a shared link needs, besides the puzzle, to show the same. */
  keys: Key[];
  editor?: "folded" | "none";
  /** Whether the view may show a solution in this state, so that it must ask first after a link to Play. The default is true. */
  spoils?(state: State): boolean;
}

export const views: [View, ...View[]] = [
  {
    name: "solve",
    title: "Solve",
    about: "Type or pick a puzzle, and see its solutions.",
    create: solve,
    keys: ["solver", "n", "count"],
  },
  {
    name: "play",
    title: "Play",
    about: "Solve the puzzle yourself, with hints.",
    create: play,
    keys: ["moves"],
    editor: "folded",
    suits: (kind) => kind.toPlay !== "",
    spoils: () => false,
  },
  {
    name: "explain",
    title: "Explain",
    about: "See why the answer is what it is.",
    create: explain,
    keys: ["step", "fold"],
    editor: "folded",
  },
  {
    name: "trace",
    title: "Watch",
    about: "See two programs search, step by step.",
    create: trace,
    keys: ["solvers", "order1", "order2", "at"],
    editor: "folded",
  },
  {
    name: "formula",
    title: "Formula",
    about: "See the puzzle as logic for a SAT solver.",
    create: formula,
    keys: ["encoding", "open", "output", "n"],
  },
  {
    name: "compare",
    title: "Compare",
    about: "Time five ways to search for a solution.",
    create: compare,
    keys: ["all", "timeout"],
    spoils: () => false,
  },
  { name: "audit", title: "Audit", about: "Check a formula that you wrote yourself.", create: audit, keys: ["cnf", "map"] },
  {
    name: "worksheet",
    title: "Worksheet",
    about: "Print puzzles for a class, and their key.",
    create: worksheet,
    keys: ["source", "title"],
    editor: "none",
    suits: (kind) => kind.toMake !== "",
    spoils: (state) => state.part !== "puzzles",
  },
];

export function viewsFor(kind: Kind): View[] {
  return views.filter((view) => view.suits?.(kind) ?? true);
}

/** Returns the named view, or Solve if this kind of puzzle has no such view. */
export function viewOf(name: string, kind: Kind): View {
  return viewsFor(kind).find((view) => view.name === name) ?? views[0];
}
