// Lists the changes of one edge that would give a board a solution, grouped by tile.

import { button, count, h, sentence } from "../dom";
import { withOptionsInText } from "../options";
import type { Page } from "../page";
import type { Explanation, Offer, Repair } from "../protocol";
import { fresh } from "../state";
import { markEdge, sides, withFields } from "../tiles";

type Change = Offer & Repair;

/** With more changes than this, nearly every edge in the tray would be marked, so none is. */
const maxMarked = 6;

/** An open tray keeps everything else that was typed in it. A text is rewritten. */
function apply(page: Page, change: Change): void {
  const { tiles, flags } = page.state;
  const { tile, side, edges, piece, edge, from, to } = change;
  const repaired =
    tiles.length > 0 ? { tiles: withFields(tiles, 2 + 4 * tile + side, [edges[side] ?? ""]) } : withOptionsInText(change, flags);
  page.go(
    { ...fresh, ...repaired },
    "",
    `The ${edge} edge of tile ${piece} was changed from ${from} to ${to}. Restore undoes this.`,
  );
}

/** Draws a tile as it was typed, and marks each edge that one of the changes would alter. */
function drawing(first: Change, changes: Change[]): HTMLElement {
  const edges = sides.map((side, at) => {
    const suspect = changes.find((change) => change.side === at);
    return suspect ? h("mark", { class: side }, suspect.was) : h("span", { class: side }, first.edges[at]);
  });
  return h("span", { class: "tile", "aria-hidden": "true" }, ...edges);
}

export function repairs(page: Page, { ofRepairs, offers, repairs = [] }: Explanation): HTMLElement {
  const all = offers.flatMap((offer, i) => (repairs[i] ? [{ ...offer, ...repairs[i] }] : []));
  const item = (change: Change): HTMLElement => {
    const i = all.indexOf(change);
    const words = h("span", { id: `repair-${i}` }, sentence(change.text));
    return h(
      "li",
      {},
      button("Apply", () => apply(page, change), { id: `apply-${i}`, "aria-describedby": words.id }),
      words,
    );
  };
  // The likely typing mistakes come first, so each tile takes the place of its first change.
  const firsts = all.filter((change) => change === all.find(({ tile }) => tile === change.tile));
  const groups = firsts.map((first) => {
    const changes = all.filter(({ tile }) => tile === first.tile);
    const heading = h("h4", {}, drawing(first, changes), `Tile ${first.piece}: ${count(changes.length, "possible change")}`);
    return h("div", {}, heading, h("ul", {}, ...changes.map(item)));
  });
  if (all.length <= maxMarked) for (const { tile, side } of all) markEdge(tile, side);
  const advice = "Compare each of these with the real tile, and apply only the change that corrects a typing mistake.";
  return h("section", { class: "repairs" }, h("h3", {}, ofRepairs), all.length > 0 && h("p", {}, advice), ...groups);
}
