import { onTyping, optionForm, pointer, segments, text, textArea } from "../controls";
import { button, type Child, count, fill, h, notes, row, save, sentence } from "../dom";
import { Interruption } from "../engine";
import { format, type Link } from "../link";
import { fresh, newSeed, type Page, type Part } from "../page";
import type { Batch, Printout } from "../protocol";

/** Shows a document that the program wrote, with its styles kept apart from the page's, and a way to play each puzzle. */
function preview(kind: string, { html, puzzles }: Printout): HTMLElement {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  parsed.querySelectorAll(".puzzle h2, .puzzles .cutout").forEach((place, i) => {
    const link = h("a", { href: format({ kind, view: "play", ...puzzles[i] }), part: "play" }, "Play");
    link.append(h("span", { part: "unseen" }, ` puzzle ${i + 1}`));
    if (place.matches("h2")) place.append(" ", link);
    else place.before(link);
  });
  const host = h("div");
  host.attachShadow({ mode: "open" }).append(...parsed.querySelectorAll("style"), ...parsed.body.children);
  return h("div", { class: "printable", tabindex: 0, role: "region", "aria-label": "What will be printed" }, host);
}

/** The fields that say where the puzzles come from. */
function sourceForm(page: Page, list: HTMLTextAreaElement): { root: HTMLElement; show(isOwn: boolean): void } {
  const { kind } = page;
  const remake = (changes: Link, topic: string): void => page.go({ ...changes, sheet: "" }, topic);
  const document = kind.makers.find((field) => field.arity === "document");
  const choices: [string, string][] = [
    ["new", "Make new puzzles"],
    ["own", kind.oneLine ? "Paste my own" : "Use the puzzle at hand"],
  ];
  const source = segments("Source of the puzzles", choices, (value) => page.go({ source: value }));
  const forms = [true, false].map((isCommon) =>
    optionForm(
      kind.makers.filter((field) => field.isCommon === isCommon && field !== document),
      (flags) => remake({ make: flags }, "make"),
    ),
  );
  const words = text(document?.label ?? "", document?.sample ?? "", (typed) => remake({ words: typed }, "words"), 2);
  const showList = onTyping(list, (typed) => page.go({ list: typed }, "list"));
  const options = optionForm(kind.options, (flags) => page.go({ ...fresh, flags }, "options"));
  const more = h("details", {}, h("summary", {}, "More options"), forms[1]?.root);
  const forNew = h("div", {}, forms[0]?.root, document && words.root, more);
  const forOwn = h("div", {}, h("label", { class: "field" }, "Your puzzles, one a line", list), options.root);
  return {
    root: h("div", {}, source.root, forNew, kind.oneLine && forOwn),
    show(isOwn) {
      source.show(page.link.source ?? "");
      for (const form of forms) form.show(page.link.make ?? kind.toMake);
      words.show(page.link.words ?? "");
      showList(page.link.list ?? "");
      options.show(page.link.flags ?? "");
      [forNew.hidden, forOwn.hidden] = [isOwn, !isOwn];
    },
  };
}

export function worksheet(page: Page): Part {
  const { kind } = page;
  const list = textArea({ rows: 4, placeholder: kind.examples[0].text, class: "ordered", wrap: "off" });
  const form = sourceForm(page, list);
  const title = text("Title", "", (typed) => page.go({ title: typed }, "title"));
  const parts: [string, string][] = [
    ["puzzles", "Sheet"],
    ["key", "Key"],
    ["answers", "Answers only"],
  ];
  const part = segments("Part to show", kind.oneLine ? parts : parts.slice(0, 2), (value) => page.go({ part: value }));
  const result = h("div", { class: "print-path" });
  /** What was said when the link's puzzles were made. */
  let remarks: Child[] = [];

  // A button acts only once the sheet is up to date, since pressing it may be what ends an edit.
  let whenReady: ((html: string) => void) | undefined;
  const afterUpdate = (changes: Link, act: (html: string) => void): void => {
    whenReady = act;
    page.go(changes, "printing");
  };
  const others = button("Other puzzles", () => page.go({ seed: newSeed(), sheet: "" }));
  const actions = row(
    button(kind.oneLine ? "Print the sheet" : "Print the tiles", () => afterUpdate({ part: "puzzles" }, () => print()), {
      class: "primary",
    }),
    button("Print the key", () => afterUpdate({ part: page.link.part === "answers" ? "answers" : "key" }, () => print())),
    button("Save", () => afterUpdate({}, (html) => save(`${page.link.part || "puzzles"}.html`, html, "text/html"))),
    others,
  );

  /** Puts new puzzles in the link, so that it opens the same sheet in any release. */
  const generate = async (): Promise<void> => {
    const document = kind.makers.find((field) => field.arity === "document");
    const settings = { seed: page.link.seed || "1", ...(document && { [document.name]: page.link.words ?? "" }) };
    const found: { batch?: Batch } = {};
    fill(result);
    try {
      const answer = await page.ask("generate", { puzzle: "", flags: page.link.make ?? kind.toMake, settings }, (soFar) => {
        found.batch = soFar;
        fill(result, h("p", {}, `${count(soFar.count, "puzzle")} so far…`));
      });
      [found.batch, remarks] = [answer.result, notes(answer.notes)];
    } catch (error) {
      if (!(error instanceof Interruption && found.batch)) throw error;
      remarks = [page.trouble(error, "These are the puzzles so far.", () => page.go({ sheet: "" }))];
    }
    page.note({ sheet: found.batch.text, rules: found.batch.flags });
  };

  const printout = async (isOwn: boolean): Promise<Printout | undefined> => {
    if (!isOwn && !page.link.sheet) await generate();
    const { link } = page;
    const [puzzle = "", flags = ""] = isOwn ? [kind.oneLine ? link.list : link.puzzle, link.flags] : [link.sheet, link.rules];
    const key = { key: "only", answers: "answers" }[link.part ?? ""] ?? "none";
    return puzzle.trim()
      ? (await page.ask("worksheet", { puzzle, flags, settings: { title: link.title ?? "", key } })).result
      : undefined;
  };

  return {
    root: h("div", { class: "print-path" }, form.root, row(title.root, part.root), actions, result),
    async update() {
      const [isOwn, act] = [page.link.source === "own", whenReady];
      whenReady = undefined;
      form.show(isOwn);
      title.show(page.link.title ?? "");
      part.show(page.link.part ?? "");
      others.hidden = isOwn;
      result.classList.add("stale");
      try {
        const out = await printout(isOwn);
        const faults = (out?.faults ?? []).map((fault) =>
          h(
            "div",
            { class: "fault" },
            h("p", {}, `${sentence(fault.message)} It is left out.`),
            ...(isOwn ? pointer(list, fault) : []),
          ),
        );
        const made = out && h("h2", { class: "small" }, `The sheet has ${count(out.puzzles.length, "puzzle")}.`);
        fill(result, ...(isOwn ? [] : remarks), ...faults, made, out?.html && preview(kind.name, out));
        result.classList.remove("stale");
        if (out?.html) act?.(out.html);
      } catch (error) {
        fill(result, page.trouble(error, "There is nothing to print yet."));
      }
    },
  };
}
