import { onTyping, optionForm, pointer, segments, text, textArea } from "../controls";
import { button, type Child, count, fill, h, inThisTab, notes, row, save, sentence } from "../dom";
import { Interruption } from "../engine";
import { format } from "../link";
import { withOptionsInText } from "../options";
import { newSeed, type Page, type Part } from "../page";
import type { Batch, Composed, LeftOut, Printout } from "../protocol";
import type { Topic } from "../shelf";
import { type Changes, fresh, parts } from "../state";
import { isUnfinished } from "../tiles";

/** Opens a puzzle in another view. The sheet is kept, and so is a game that is under way on the same puzzle. */
function visit(page: Page, view: string, of: Composed): void {
  const wanted = withOptionsInText(of);
  const isAtHand = wanted.puzzle === withOptionsInText(page.state).puzzle;
  page.go({
    view,
    ...(view === "play" && { hide: true, part: "puzzles" }),
    ...(!isAtHand && { ...fresh, ...wanted, tiles: [] }),
  });
}

/** Shows a document that the program wrote, with its styles kept apart from the page's, and a way to play each puzzle. */
function preview(page: Page, { html, puzzles }: Printout): HTMLElement {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  parsed.querySelectorAll(".puzzle h2, .puzzles .cutout").forEach((place, i) => {
    const of = puzzles[i];
    const link = h(
      "a",
      { href: format({ kind: page.kind.name, view: "play", ...(of && withOptionsInText(of)) }), part: "play" },
      "Play",
    );
    link.append(h("span", { part: "unseen" }, ` puzzle ${i + 1}`));
    inThisTab(link, () => of && visit(page, "play", of));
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
  const remake = (changes: Changes, topic: Topic): void => page.go({ ...changes, sheet: "" }, topic);
  const document = kind.makers.find((field) => field.arity === "document");
  const choices: [string, string][] = [
    ["new", "Make new puzzles"],
    ["own", kind.oneLine ? "Paste my own" : "Use the puzzle at hand"],
  ];
  const source = segments("Source of the puzzles", choices, (value) => page.go({ source: value === "own" }));
  const forms = [true, false].map((isCommon) =>
    optionForm(
      kind.makers.filter((field) => field.isCommon === isCommon && field !== document),
      (flags) => remake({ make: flags }, "make"),
    ),
  );
  const words = text(document?.label ?? "", document?.sample ?? "", (typed) => remake({ words: typed }, "words"), 2);
  const showList = onTyping(list, (typed) => page.go({ list: typed }, "list"));
  const options = optionForm(kind.options, (flags) => page.go({ listFlags: flags }, "listFlags"));
  const more = h("details", {}, h("summary", {}, "More options"), forms[1]?.root);
  const forNew = h("div", {}, forms[0]?.root, document && words.root, more);
  const forOwn = h("div", {}, h("label", { class: "field" }, "Your puzzles, one a line", list), options.root);
  return {
    root: h("div", {}, source.root, forNew, kind.oneLine && forOwn),
    show(isOwn) {
      source.show(isOwn ? "own" : "new");
      for (const form of forms) form.show(page.state.make ?? kind.toMake);
      words.show(page.state.words);
      showList(page.state.list);
      options.show(page.state.listFlags);
      [forNew.hidden, forOwn.hidden] = [isOwn, !isOwn];
    },
  };
}

export function worksheet(page: Page): Part {
  const { kind } = page;
  const list = textArea({ rows: 4, placeholder: kind.examples[0].text, class: "ordered", wrap: "off" });
  const form = sourceForm(page, list);
  const title = text("Title", "", (typed) => page.go({ title: typed }, "title"));
  const titles: [string, string][] = [
    ["puzzles", "Sheet"],
    ["key", "Key"],
    ["answers", "Answers only"],
  ];
  const part = segments("Part to show", kind.oneLine ? titles : titles.slice(0, 2), (value) =>
    page.go({ part: parts.find((name) => name === value) ?? "puzzles" }),
  );
  const result = h("div", { class: "print-path" });
  /** The generator's notes on the current sheet. */
  let remarks: Child[] = [];

  // A button acts only once the sheet is up to date, since pressing it may be what ends an edit.
  let whenReady: ((html: string) => void) | undefined;
  const afterUpdate = (changes: Changes, act: (html: string) => void): void => {
    whenReady = act;
    page.go(changes, "part");
  };
  const others = button("Other puzzles", () => page.go({ seed: newSeed(), sheet: "" }));
  const actions = row(
    button(kind.oneLine ? "Print the sheet" : "Print the tiles", () => afterUpdate({ part: "puzzles" }, () => print()), {
      class: "primary",
    }),
    button("Print the key", () => afterUpdate({ part: page.state.part === "answers" ? "answers" : "key" }, () => print())),
    button("Save", () => afterUpdate({}, (html) => save(`${page.state.part}.html`, html, "text/html"))),
    others,
  );

  /** Puts new puzzles in the link, so that it opens the same sheet in any release. */
  const generate = async (): Promise<void> => {
    const order = { seed: page.state.seed || "1", isSingle: false, document: page.state.words };
    const found: { batch?: Batch } = {};
    fill(result);
    try {
      const answer = await page.jobs.ask(
        "generate",
        { kind, puzzle: "", flags: page.state.make ?? kind.toMake },
        order,
        (soFar) => {
          found.batch = soFar;
          fill(result, h("p", {}, `${count(soFar.count, "puzzle")} so far…`));
        },
      );
      [found.batch, remarks] = [answer.result, notes(answer.notes)];
    } catch (error) {
      if (!(error instanceof Interruption && found.batch)) throw error;
      remarks = [page.errorBox(error, "These are the puzzles so far.", () => page.go({ sheet: "" }))];
    }
    page.note({ sheet: found.batch.text, rules: found.batch.flags });
  };

  const printout = async (isOwn: boolean): Promise<Printout | undefined> => {
    if (!isOwn && !page.state.sheet) await generate();
    const { state } = page;
    const own = kind.oneLine ? { puzzle: state.list, flags: state.listFlags } : page.subject;
    const subject = { ...(isOwn ? own : { puzzle: state.sheet, flags: state.rules }), kind };
    const layout = { title: state.title, key: { puzzles: "none", key: "only", answers: "answers" }[state.part] };
    return subject.puzzle.trim() ? (await page.jobs.ask("worksheet", subject, layout)).result : undefined;
  };

  const leftOut = (failure: LeftOut, isOwn: boolean): HTMLElement => {
    const { of } = failure;
    return h(
      "div",
      { class: "error" },
      h("p", {}, `${sentence(failure.message)} It is left out.`),
      ...(isOwn ? pointer(list, failure) : []),
      of &&
        button("Explain", () => visit(page, "explain", of), {
          id: `explain-${failure.line}`,
          "aria-label": `Explain line ${failure.line}`,
        }),
    );
  };

  return {
    root: h("div", { class: "print-path" }, form.root, row(title.root, part.root), actions, result),
    async update() {
      const [isOwn, act] = [page.state.source, whenReady];
      whenReady = undefined;
      form.show(isOwn);
      title.show(page.state.title);
      part.show(page.state.part);
      others.hidden = isOwn;
      result.classList.add("stale");
      if (isOwn && isUnfinished(page.state)) {
        return fill(
          result,
          h("p", { class: "notice" }, "The tray is not finished, so there is no puzzle at hand. Enter its other tiles in Solve."),
        );
      }
      try {
        const out = await printout(isOwn);
        const omissions = (out?.leftOut ?? []).map((failure) => leftOut(failure, isOwn));
        const made = out && h("h2", { class: "small" }, `The sheet has ${count(out.puzzles.length, "puzzle")}.`);
        fill(result, ...(isOwn ? [] : remarks), ...omissions, made, out?.html && preview(page, out));
        result.classList.remove("stale");
        if (out?.html) act?.(out.html);
      } catch (error) {
        fill(result, page.errorBox(error, "There is nothing to print yet."));
      }
    },
  };
}
