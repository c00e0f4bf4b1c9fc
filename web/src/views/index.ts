// The views, in the order of their tabs.

import type { Kind } from "../catalog";
import type { Page, Part } from "../page";
import type { Key } from "../state";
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
  create(page: Page): Part;
  suits?(kind: Kind): boolean;
  /** What a shared link needs, besides the puzzle, to show the same. */
  keys: Key[];
  editor?: "folded" | "none";
  showsSolution?: boolean;
}

export const views: [View, ...View[]] = [
  { name: "solve", title: "Solve", create: solve, keys: ["solver", "n", "count"], showsSolution: true },
  { name: "play", title: "Play", create: play, keys: [], editor: "folded", suits: (kind) => kind.toPlay !== "" },
  { name: "explain", title: "Explain", create: explain, keys: ["step", "fold"], editor: "folded", showsSolution: true },
  { name: "trace", title: "Watch", create: trace, keys: ["solvers", "at"], editor: "folded", showsSolution: true },
  { name: "formula", title: "Formula", create: formula, keys: ["encoding", "open", "output", "n"] },
  { name: "compare", title: "Compare", create: compare, keys: ["all", "timeout"] },
  { name: "audit", title: "Audit", create: audit, keys: ["cnf", "map"] },
  {
    name: "worksheet",
    title: "Worksheet",
    create: worksheet,
    keys: ["source", "title", "part"],
    editor: "none",
    suits: (kind) => kind.toMake !== "",
  },
];
