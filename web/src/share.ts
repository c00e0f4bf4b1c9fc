// Makes a link to what is on screen, and to no more.

import { toggle } from "./controls";
import { fill, h } from "./dom";
import { format, isShareable } from "./link";
import type { Page } from "./page";
import { type Key, pick } from "./state";
import type { View } from "./views";

function puzzleKeys({ state, kind }: Page, view: View): Key[] {
  if (view.editor === "folded") return ["puzzle", "flags"];
  if (view.editor !== "none") return ["puzzle", "flags", "tiles"];
  if (!state.source) return ["sheet", "rules", "make"];
  return kind.oneLine ? ["list", "listFlags"] : ["puzzle", "flags"];
}

export async function share(page: Page, view: View, place: HTMLElement, hasPosition = false): Promise<void> {
  const link = pick(page.state, ["kind", "view", ...puzzleKeys(page, view), ...view.keys]);
  if (hasPosition) link.moves = page.state.moves;
  if (view.showsSolution) link.hide = page.state.hide;
  const address = location.href.split("#")[0] + format(link);
  const field = h("input", { readonly: true, value: address, "aria-label": "The link" });
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  const remarks = [
    isCopied ? "The link is copied." : "Copy this link.",
    location.protocol === "file:" && "It points to this file, so send the file too, or put it on a web site.",
    !isShareable(link) && "Some of your text is too long for a link, and is left out.",
  ];
  const position = toggle("Include my position", (isOn) => void share(page, view, place, isOn));
  position.show(hasPosition);
  position.root.querySelector("input")?.setAttribute("id", "share-position");
  const isInGame = view.name === "play" && page.state.moves.length > 0;
  fill(place, h("div", { class: "notice" }, h("p", {}, remarks.filter(Boolean).join(" ")), field, isInGame && position.root));
  if (!isCopied) field.select();
}
