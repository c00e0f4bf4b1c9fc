// The frame of the page: the kind of puzzle, its editor, and one view.

import { busyBar } from "./busy";
import { segments } from "./controls";
import { announce, announcer, button, fill, h, row } from "./dom";
import { editor } from "./editor";
import { format } from "./link";
import { catalog, type Editor, fresh, type Kind, Page, type Part, unlessSuperseded } from "./page";
import { share } from "./share";
import { type View, views } from "./views";

const busy = busyBar(() => page.engine.stop());
const page: Page = new Page(
  document.getElementById("program")?.textContent ?? "",
  busy.show,
  () => void render().catch(unlessSuperseded),
);

const kinds = segments(
  "Kind of puzzle",
  catalog.kinds.map((kind) => [kind.name, kind.title]),
  (name) => {
    const [example] = (catalog.kinds.find((kind) => kind.name === name) ?? page.kind).examples;
    page.go({
      ...fresh,
      kind: name,
      puzzle: example.text,
      flags: example.options,
      tiles: "",
      solver: "",
      encoding: "",
      make: undefined,
      level: undefined,
      sheet: "",
    });
  },
);
const tabs = h("nav", { "aria-label": "Views" });
const message = h("div", { "aria-live": "polite" });
const editorPlace = h("div");
const fold = h("details", { id: "editor" }, h("summary", {}, "Change the puzzle"), editorPlace);
const restore = button("Restore", () => page.restore());
let headline = "";
const viewPlace = h("section", { class: "card print-path", id: "view" });
let mounted: { kind: Kind; editor: Editor; view: View; isHidden: boolean; part: Part } | undefined;

function tab(view: View, isCurrent: boolean): HTMLElement {
  const changes = { view: view.name, n: "" };
  const anchor = h(
    "a",
    { id: `tab-${view.name}`, href: format({ ...page.link, ...changes }), "aria-current": isCurrent && "page" },
    view.title,
  );
  anchor.onpointerdown = anchor.onfocus = () => anchor.setAttribute("href", format({ ...page.link, ...changes })); // for a new tab
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) page.go(changes);
  };
  return anchor;
}

/** Stands in for a view that would spoil a game. */
function warning(): Part {
  const choices = row(
    button("Back to the game", () => page.go({ view: "play" }), { class: "primary" }),
    button("Show it anyway", () => page.go({ hide: "" })),
  );
  return { root: h("div", {}, h("h2", {}, "This view gives the solution away."), choices), update: async () => undefined };
}

function mount(): NonNullable<typeof mounted> {
  const { kind } = page;
  const offered = views.filter((view) => view.suits?.(kind) ?? true);
  const view = offered.find(({ name }) => name === page.link.view) ?? views[0];
  const isHidden = Boolean(page.link.hide && view.showsSolution && kind.toPlay);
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
  [restore.hidden, restore.textContent] = [!page.lost, `Restore ${page.lost?.what}`];
  fill(
    message,
    page.linkFault && h("p", { class: "fault", role: "alert" }, page.linkFault),
    page.linkNotice && h("p", { class: "notice" }, page.linkNotice),
  );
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
