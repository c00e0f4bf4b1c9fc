// The frame of the page: the kind of puzzle, its editor, and one view.

import { busyBar } from "./busy";
import { catalog, type Kind } from "./catalog";
import { segments } from "./controls";
import { announce, announcer, button, fill, h, inThisTab, row } from "./dom";
import { editor } from "./editor";
import { Jobs } from "./jobs";
import { format } from "./link";
import { type Editor, Page, type Part, unlessSuperseded } from "./page";
import { share } from "./share";
import { blankOf, fresh } from "./state";
import { type View, views } from "./views";

const busy = busyBar(() => jobs.engine.stop());
const jobs: Jobs = new Jobs(document.getElementById("program")?.textContent ?? "", busy.show);
const page: Page = new Page(jobs, () => void render().catch(unlessSuperseded));

const kinds = segments(
  "Kind of puzzle",
  catalog.kinds.map((kind) => [kind.name, kind.title]),
  (name) => {
    const [example] = (catalog.kinds.find((kind) => kind.name === name) ?? page.kind).examples;
    const ofKind = blankOf(["tiles", "solver", "encoding", "make", "level", "sheet", "list", "listFlags"]);
    page.go({ ...fresh, ...ofKind, kind: name, puzzle: example.text, flags: example.options });
  },
);
const tabs = h("nav", { "aria-label": "Views" });
const message = h("div", { "aria-live": "polite" });
const editorPlace = h("div");
const fold = h("details", { id: "editor" }, h("summary", {}, "Change the puzzle"), editorPlace);
const [restore, unrestore] = [button("Restore", () => page.restore(true)), button("Undo restore", () => page.restore(false))];
let headline = "";
const viewPlace = h("section", { class: "card print-path", id: "view" });
let mounted: { kind: Kind; editor: Editor; view: View; isHidden: boolean; part: Part } | undefined;

function tab(view: View, isCurrent: boolean): HTMLElement {
  const changes = { view: view.name, n: 0 };
  const anchor = h(
    "a",
    { id: `tab-${view.name}`, href: format({ ...page.state, ...changes }), "aria-current": isCurrent && "page" },
    view.title,
  );
  anchor.onpointerdown = anchor.onfocus = () => anchor.setAttribute("href", format({ ...page.state, ...changes })); // for a new tab
  inThisTab(anchor, () => isCurrent || page.go(changes));
  return anchor;
}

/** Stands in for a view that would spoil a game. */
function warning(): Part {
  const choices = row(
    button("Back to the game", () => page.go({ view: "play" }), { class: "primary" }),
    button("Show it anyway", () => page.go({ hide: false })),
  );
  return { root: h("div", {}, h("h2", {}, "This view gives the solution away."), choices), update: async () => undefined };
}

function mount(): NonNullable<typeof mounted> {
  const { kind } = page;
  const offered = views.filter((view) => view.suits?.(kind) ?? true);
  const view = offered.find(({ name }) => name === page.state.view) ?? views[0];
  const isHidden = Boolean(page.state.hide && view.showsSolution && kind.toPlay);
  if (mounted?.kind === kind && mounted.view === view && mounted.isHidden === isHidden) return mounted;
  const place = isHidden ? "folded" : (view.editor ?? "");
  if (mounted?.view !== view || mounted.isHidden !== isHidden) fold.open = place !== "folded";
  const kept = mounted?.kind === kind ? mounted.editor : undefined;
  mounted = { kind, view, isHidden, editor: kept ?? editor(page), part: isHidden ? warning() : view.create(page) };
  if (!kept) fill(editorPlace, mounted.editor.root);
  fill(viewPlace, mounted.part.root);
  fill(tabs, ...offered.map((each) => tab(each, each === view)));
  [fold.hidden, fold.className] = [place === "none", place];
  viewPlace.setAttribute("aria-label", view.title);
  document.title = `${view.title} · ${kind.title} · satpuzzle`;
  kinds.show(kind.name);
  return mounted;
}

async function render(): Promise<void> {
  const shown = mount();
  const [lost, { fault, notice }] = [page.shelf.earlier.at(-1), page.ofLink];
  [restore.hidden, restore.textContent, unrestore.hidden] = [!lost, `Restore ${lost?.what}`, page.shelf.later.length === 0];
  fill(message, fault && h("p", { class: "fault", role: "alert" }, fault), notice && h("p", { class: "notice" }, notice));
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
    h("div", {}, h("h1", {}, "satpuzzle"), h("p", {}, "Puzzles solved, with reasons that you can check.")),
    row(
      restore,
      unrestore,
      button("Share", () => void share(page, mount().view, message)),
    ),
  ),
  h("main", { class: "print-path" }, message, kinds.root, tabs, fold, viewPlace, busy.root, announcer),
  h(
    "footer",
    {},
    "Everything happens in this page, and nothing is sent anywhere. Every solution is checked before it is shown.",
    document.getElementById("notices") ?? undefined,
  ),
);
addEventListener("popstate", () => page.follow());
page.follow();
