// The frame of the page: the kind of puzzle, its editor, and one view.

import { busyBar } from "./busy";
import { segments } from "./controls";
import { announcer, button, fill, h } from "./dom";
import { editor } from "./editor";
import { format, isShareable } from "./link";
import { catalog, type Editor, fresh, type Kind, Page, type Part, unlessSuperseded } from "./page";
import { compare } from "./views/compare";
import { explain } from "./views/explain";
import { formula } from "./views/formula";
import { play } from "./views/play";
import { solve } from "./views/solve";
import { trace } from "./views/trace";
import { worksheet } from "./views/worksheet";

interface View {
  name: string;
  title: string;
  create(page: Page): Part;
  suits?(kind: Kind): boolean;
  hasOwnPuzzles?: boolean;
}

const views: [View, ...View[]] = [
  { name: "solve", title: "Solve", create: solve },
  { name: "play", title: "Play", create: play, suits: (kind) => kind.isPlayable },
  { name: "explain", title: "Explain", create: explain },
  { name: "trace", title: "Watch", create: trace },
  { name: "formula", title: "Formula", create: formula },
  { name: "compare", title: "Compare", create: compare },
  { name: "worksheet", title: "Worksheet", create: worksheet, suits: (kind) => kind.makers.length > 0, hasOwnPuzzles: true },
];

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
    });
  },
);
const tabs = h("nav", { "aria-label": "Views" });
const message = h("div", { "aria-live": "polite" });
const editorPlace = h("div");
const viewPlace = h("section", { class: "card print-path", id: "view" });
let mounted: { kind: Kind; editor: Editor; view: View; part: Part } | undefined;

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

async function share(): Promise<void> {
  page.note({});
  const address = location.href.split("#")[0] + format(page.link);
  const field = h("input", { readonly: true, value: address, "aria-label": "The link" });
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  const remarks = [
    isCopied ? "The link is copied." : "Copy this link.",
    location.protocol === "file:" && "It points to this file, so send the file too, or put it on a web site.",
    !isShareable(page.link) && "Some of your text is too long for a link, and is left out.",
  ];
  fill(message, h("div", { class: "notice" }, h("p", {}, remarks.filter(Boolean).join(" ")), field));
  if (!isCopied) field.select();
}

async function render(): Promise<void> {
  const { kind } = page;
  const offered = views.filter((view) => view.suits?.(kind) ?? true);
  const view = offered.find(({ name }) => name === page.link.view) ?? views[0];
  if (mounted?.kind !== kind || mounted.view !== view) {
    const isSameKind = mounted?.kind === kind;
    mounted = { kind, view, editor: mounted && isSameKind ? mounted.editor : editor(page), part: view.create(page) };
    if (!isSameKind) fill(editorPlace, mounted.editor.root);
    fill(viewPlace, mounted.part.root);
    fill(tabs, ...offered.map((each) => tab(each, each === view)));
    viewPlace.setAttribute("aria-label", view.title);
    document.title = `${view.title} · ${kind.title} · satpuzzle`;
  }
  const shown = mounted;
  kinds.show(kind.name);
  fill(
    message,
    page.linkFault && h("p", { class: "fault", role: "alert" }, page.linkFault),
    page.linkNotice && h("p", { class: "notice" }, page.linkNotice),
  );
  editorPlace.hidden = view.hasOwnPuzzles === true;
  viewPlace.setAttribute("aria-busy", "true");
  viewPlace.hidden = !(editorPlace.hidden || (await shown.editor.update()));
  if (!viewPlace.hidden) await shown.part.update();
  viewPlace.setAttribute("aria-busy", "false");
}

fill(
  document.body,
  h(
    "header",
    {},
    h("div", {}, h("h1", {}, "satpuzzle"), h("p", {}, "Puzzles solved, with reasons that you can check.")),
    button("Share", () => void share()),
  ),
  h("main", { class: "print-path" }, message, kinds.root, tabs, editorPlace, viewPlace),
  h("footer", {}, "Everything happens in this page, and nothing is sent anywhere. Every solution is checked before it is shown."),
  busy.root,
  announcer,
);
addEventListener("popstate", () => page.follow());
page.follow();
