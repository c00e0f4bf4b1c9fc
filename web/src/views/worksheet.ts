import { optionForm, segments, text } from "../controls";
import { button, type Child, count, fill, h, notes, picture, row, save } from "../dom";
import { fresh, type Page, type Part } from "../page";
import type { Batch } from "../protocol";
import { newSeed } from "./play";

/** Shows a document that the program wrote, with its styles kept apart from the page's. */
function sheet(html: string): HTMLElement {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  const host = h("div");
  host.attachShadow({ mode: "open" }).append(...parsed.querySelectorAll("style"), ...parsed.body.children);
  return host;
}

function printable(content: HTMLElement): HTMLElement {
  return h("div", { class: "printable", tabindex: 0, role: "region", "aria-label": "What will be printed" }, content);
}

export function worksheet(page: Page): Part {
  const { kind } = page;
  const isOwn = (): boolean => kind.hasSheets && page.link.source === "own";
  const make = (): string => page.link.make ?? kind.toMake;
  const document = kind.makers.find((field) => field.arity === "document");
  const source = segments(
    "Source of the puzzles",
    [
      ["new", "Make new puzzles"],
      ["own", "Paste my own"],
    ],
    (value) => page.go({ source: value }),
  );
  const forms = [true, false].map((isCommon) =>
    optionForm(
      kind.makers.filter((field) => field.isCommon === isCommon && field !== document),
      (flags) => page.go({ make: flags }, "make"),
    ),
  );
  const words = text(document?.label ?? "", document?.sample ?? "", (typed) => page.go({ words: typed }, "words"), 2);
  const list = text("Your puzzles, one a line", kind.examples[0].text, (typed) => page.go({ list: typed }, "list"), 4);
  const options = optionForm(kind.options, (flags) => page.go({ ...fresh, flags }, "options"));
  const title = text("Title", "", (typed) => page.go({ title: typed }, "title"));
  const part = segments(
    "Part to show",
    [
      ["puzzles", "Sheet"],
      ["key", "Key"],
    ],
    (value) => page.go({ part: value }),
  );
  const forNew = h(
    "div",
    {},
    forms[0]?.root,
    document && words.root,
    h("details", {}, h("summary", {}, "More options"), forms[1]?.root),
  );
  const forOwn = h("div", {}, list.root, options.root);
  const result = h("div", { class: "print-path" });
  const others = (label: string): Child => !isOwn() && button(label, () => page.go({ seed: newSeed() }));

  const generate = async (): Promise<[Batch, string[]]> => {
    const settings = { seed: page.link.seed || "1", ...(document && { [document.name]: page.link.words ?? "" }) };
    const answer = await page.ask("generate", { puzzle: "", flags: make(), settings }, (soFar) =>
      fill(result, h("p", {}, `${count(soFar.count, "puzzle")} so far…`)),
    );
    return [answer.result, answer.notes];
  };

  const pieces = (batch: Batch, svg: string): Child[] => [
    row(
      button("Print the tiles", () => print(), { class: "primary" }),
      button("Save as a picture", () => save("tiles.svg", svg, "image/svg+xml")),
      others("Other tiles"),
      button("Show the solution", () =>
        page.go({ ...fresh, view: "solve", tiles: "", puzzle: batch.text.trim(), flags: batch.flags }),
      ),
    ),
    printable(picture(svg, "The tiles to cut out")),
  ];

  const sheets = async (batch: Batch): Promise<Child[]> => {
    const both = (
      await page.ask("worksheet", { puzzle: batch.text, flags: batch.flags, settings: { title: page.link.title ?? "" } })
    ).result;
    const [name, html] = page.link.part === "key" ? ["key", both.key] : ["sheet", both.puzzles];
    const preview = printable(sheet(html));
    const printer = (label: string, which: keyof typeof both): HTMLElement =>
      button(
        label,
        () => {
          fill(preview, sheet(both[which]));
          page.note({ part: which });
          part.show(which);
          print();
          page.refresh();
        },
        { class: which === "puzzles" && "primary" },
      );
    return [
      row(
        printer("Print the sheet", "puzzles"),
        printer("Print the key", "key"),
        button(`Save the ${name}`, () => save(`${name}.html`, html, "text/html")),
        others("Other puzzles"),
      ),
      preview,
    ];
  };

  return {
    root: h(
      "div",
      { class: "print-path" },
      kind.hasSheets && source.root,
      forNew,
      forOwn,
      kind.hasSheets && row(title.root, part.root),
      result,
    ),
    async update() {
      source.show(page.link.source ?? "");
      for (const form of forms) form.show(make());
      words.show(page.link.words ?? "");
      list.show(page.link.list ?? "");
      options.show(page.link.flags ?? "");
      title.show(page.link.title ?? "");
      part.show(page.link.part ?? "");
      [forNew.hidden, forOwn.hidden] = [isOwn(), !isOwn()];
      try {
        const [batch, remarks] = isOwn()
          ? [{ text: page.link.list ?? "", count: 0, flags: page.link.flags ?? "" }, []]
          : await generate();
        const made =
          batch.count > 0 && kind.hasSheets && h("p", { class: "aside-text" }, `Found ${count(batch.count, "puzzle")}.`);
        const content =
          "picture" in batch && batch.picture ? pieces(batch, batch.picture) : batch.text.trim() ? await sheets(batch) : [];
        fill(result, ...notes(remarks), made, ...content);
      } catch (error) {
        fill(result, page.trouble(error, "There is nothing to print yet."));
      }
    },
  };
}
