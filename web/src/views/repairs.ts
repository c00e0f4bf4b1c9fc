// The changes of one edge that would give a board an assembly.

import { button, h, sentence } from "../dom";
import type { Page } from "../page";
import type { Explanation, Offer } from "../protocol";
import { fresh } from "../state";
import { markEdge, sides, withFields } from "../tiles";

/** An open tray keeps all that was typed in it. Text is written anew. */
function apply(page: Page, { puzzle, flags, tile, side, edges }: Offer): void {
  const { tiles } = page.state;
  page.go({
    ...fresh,
    ...(tiles.length > 0 ? { tiles: withFields(tiles, 2 + 4 * tile + side, [edges[side] ?? ""]) } : { puzzle, flags }),
  });
}

export function repairs(page: Page, { ofRepairs, offers }: Explanation): HTMLElement {
  const items = offers.map((offer, i) => {
    markEdge(offer.tile, offer.side);
    const edges = sides.map((side, at) =>
      at === offer.side ? h("mark", { class: side }, offer.was) : h("span", { class: side }, offer.edges[at]),
    );
    const words = h("span", { id: `repair-${i}` }, sentence(offer.text));
    const action = button("Apply", () => apply(page, offer), { id: `apply-${i}`, "aria-describedby": words.id });
    return h("li", {}, h("div", { class: "tile", "aria-hidden": "true" }, ...edges), words, action);
  });
  return h("section", {}, h("h3", {}, ofRepairs), h("ul", { class: "repairs" }, ...items));
}
