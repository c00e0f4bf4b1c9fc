// The frame of the page: the kind of puzzle, its editor, and one view.

import { busyBar } from "./busy";
import { catalog, type Kind } from "./catalog";
import { segments } from "./controls";
import { announce, announcer, button, enable, fill, h, inThisTab, row } from "./dom";
import { editor } from "./editor";
import { Jobs } from "./jobs";
import { format } from "./link";
import { type Editor, Page, type Part, unlessSuperseded } from "./page";
import { linkOf, share } from "./share";
import { type View, viewOf, viewsFor } from "./views";

const busy = busyBar(() => jobs.engine.stop());
const jobs: Jobs = new Jobs(document.getElementById("program")?.textContent ?? "", busy.show);
const page: Page = new Page(jobs, linkOf, () => void render().catch(unlessSuperseded));

const kinds = segments(
  "Kind of puzzle",
  catalog.kinds.map((kind) => [kind.name, kind.title]),
  (name) => page.switchTo(catalog.kinds.find((kind) => kind.name === name) ?? page.kind),
);
const tabs = h("nav", { "aria-label": "Views" });
const about = h("p", { class: "about" });
const message = h("div", { "aria-live": "polite" });
const editorPlace = h("div");
const fold = h("details", { id: "editor" }, h("summary", {}, "Change the puzzle"), editorPlace);
const restore = button("Restore", () => page.restore(true), { hidden: true });
const unrestore = button("Undo restore", () => page.restore(false), { hidden: true });
let headline = "";
const viewPlace = h("section", { class: "card print-path", id: "view" });
let mounted: { kind: Kind; editor: Editor; view: View; isHidden: boolean; part: Part } | undefined;

function tab(view: View, isCurrent: boolean): HTMLElement {
  const changes = { view: view.name, n: 0 };
  const address = (): string => format(linkOf({ ...page.state, ...changes }, page.kind));
  const anchor = h("a", { id: `tab-${view.name}`, href: address(), "aria-current": isCurrent && "page" }, view.title);
  anchor.onpointerdown = anchor.onfocus = () => anchor.setAttribute("href", address()); // A new tab must get the latest state.
  inThisTab(anchor, () => isCurrent || page.go(changes));
  return anchor;
}

/** Asks before showing a view that would spoil a game or a sheet. */
function warning(view: View): Part {
  const hasGame = view.name !== "worksheet";
  const choices = row(
    button(hasGame ? "Back to the game" : "Back to the sheet", () => page.go(hasGame ? { view: "play" } : { part: "puzzles" }), {
      class: "primary",
    }),
    button("Show it anyway", () => page.go({ hide: false })),
  );
  return { root: h("div", {}, h("h2", {}, "This view gives the solution away."), choices), update: async () => undefined };
}

function mount(): NonNullable<typeof mounted> {
  const { kind } = page;
  const view = viewOf(page.state.view, kind);
  const isHidden = page.state.hide && kind.toPlay !== "" && (view.spoils?.(page.state) ?? true);
  if (mounted?.kind === kind && mounted.view === view && mounted.isHidden === isHidden) return mounted;
  const place = view.editor ?? (isHidden ? "folded" : "");
  if (mounted?.view !== view || mounted.isHidden !== isHidden) fold.open = place !== "folded";
  const kept = mounted?.kind === kind ? mounted.editor : undefined;
  mounted = { kind, view, isHidden, editor: kept ?? editor(page), part: isHidden ? warning(view) : view.create(page) };
  if (!kept) fill(editorPlace, mounted.editor.root);
  fill(viewPlace, mounted.part.root);
  fill(tabs, ...viewsFor(kind).map((each) => tab(each, each === view)));
  about.textContent = view.about;
  [fold.hidden, fold.className] = [place === "none", place];
  viewPlace.setAttribute("aria-label", view.title);
  document.title = `${view.title} · ${kind.title} · satpuzzle`;
  kinds.show(kind.name);
  return mounted;
}

/** Once a button has appeared it keeps its place, so that no other button moves under the pointer. */
function showShelf(): void {
  const [lost, canUndo] = [page.shelf.earlier.at(-1), page.shelf.later.length > 0];
  restore.textContent = `Restore ${lost?.what ?? ""}`;
  enable(restore, lost !== undefined).hidden &&= !lost && !canUndo;
  enable(unrestore, canUndo).hidden &&= !canUndo;
}

async function render(): Promise<void> {
  const shown = mount();
  const { error, notice } = page.message;
  showShelf();
  fill(message, error && h("p", { class: "error", role: "alert" }, error), notice && h("p", { class: "notice" }, notice));
  if (notice) message.scrollIntoView({ block: "nearest" });
  viewPlace.setAttribute("aria-busy", "true");
  viewPlace.hidden = !(fold.hidden || (await shown.editor.update()));
  fold.open ||= viewPlace.hidden;
  if (!viewPlace.hidden) await shown.part.update();
  viewPlace.setAttribute("aria-busy", "false");
  const before = headline;
  headline = (!viewPlace.hidden && viewPlace.querySelector("h2")?.textContent) || "";
  if (headline && headline !== before) announce(headline);
}

fill(
  document.body,
  h(
    "header",
    {},
    h("h1", {}, "satpuzzle"),
    h("p", {}, "Play puzzles, and see how computers solve them."),
    row(
      unrestore,
      restore,
      button("Share", () => void share(page, message)),
    ),
  ),
  h("main", { class: "print-path" }, message, kinds.root, tabs, about, fold, viewPlace, busy.root, announcer),
  h(
    "footer",
    {},
    "Everything happens in this page, and nothing is sent anywhere. Every solution is checked before it is shown.",
    document.getElementById("notices") ?? undefined,
  ),
);
// A phone may discard a tab in the background without a pagehide event.
for (const event of ["pagehide", "visibilitychange"]) addEventListener(event, () => page.shelf.save());
addEventListener("popstate", () => page.follow());
page.follow(true);
