// Decides what a link to a view holds, and copies such a link.

import type { Kind } from "./catalog";
import { toggle } from "./controls";
import { fill, h } from "./dom";
import { format, isShareable } from "./link";
import { withoutComments } from "./options";
import type { Page } from "./page";
import { type Changes, type Key, pick, type State } from "./state";
import { type View, viewOf } from "./views";

function puzzleKeys(state: State, kind: Kind, view: View): Key[] {
  if (view.editor === "folded") return ["puzzle", "flags"];
  if (view.editor !== "none") return ["puzzle", "flags", "tiles"];
  if (!state.source) return ["sheet", "rules", "make"];
  return kind.oneLine ? ["list", "listFlags"] : ["puzzle", "flags"];
}

/** Returns what the current view shows and no more. From Play and Worksheet, that is only what a pupil may see. */
export function linkOf(state: State, kind: Kind): Changes {
  const view = viewOf(state.view, kind);
  const link = pick(state, ["kind", ...puzzleKeys(state, kind, view), ...view.keys]);
  if (view.name === "play" || view.name === "worksheet") {
    // A teacher's comment may hold the answer.
    for (const key of ["puzzle", "list"] as const) link[key] &&= withoutComments(link[key]);
  }
  // Opening a link to Play always sets hide.
  return { ...link, view: view.name, hide: view.name === "worksheet" || (view.name !== "play" && state.hide) };
}

/** Names what a shared link leaves out unless the visitor asks for it, and returns the link without and with it. */
function choiceOf({ state, kind }: Page): { label?: string; plain: Changes; full?: Changes } {
  const link = linkOf(state, kind);
  if (link.moves?.length) return { label: "Include my position", plain: { ...link, moves: [] }, full: link };
  if (link.view !== "worksheet") return { plain: link };
  const part = state.part === "answers" ? "answers" : "key";
  return { label: "Share the key instead", plain: link, full: { ...link, part, hide: state.hide } };
}

export async function share(page: Page, place: HTMLElement, isFull = false): Promise<void> {
  const { label, plain, full } = choiceOf(page);
  const link = (isFull && full) || plain;
  const address = location.href.split("#")[0] + format(link);
  const field = h("input", { readonly: true, value: address, "aria-label": "The link" });
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  const remarks = [
    isCopied ? "The link is copied." : "Copy this link.",
    link.view === "worksheet" && (link.part ? "It opens on the key." : "It opens on the sheet, for pupils."),
    location.protocol === "file:" && "It points to this file, so send the file too, or put it on a web site.",
    !isShareable(link) && "Some of your text is too long for a link, and is left out.",
  ];
  const choice = label ? toggle(label, (isOn) => void share(page, place, isOn)) : undefined;
  choice?.show(isFull);
  choice?.root.querySelector("input")?.setAttribute("id", "share-choice");
  fill(place, h("div", { class: "notice" }, field, choice?.root, h("p", {}, remarks.filter(Boolean).join(" "))));
  if (!isCopied) field.select();
}
