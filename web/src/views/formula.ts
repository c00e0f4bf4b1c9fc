import { catalog } from "../catalog";
import { choice, text, toggle } from "../controls";
import { button, count, enable, fill, h, notes, row, save } from "../dom";
import { type Page, type Part, unlessSuperseded } from "../page";
import type { Encoded, Outline } from "../protocol";
import { clamp, listOf } from "../state";
import { browser, headline } from "./solutions";

function encodingForm(page: Page): { root: HTMLElement; show(): void } {
  const words = (): string[] => listOf(page.state.encoding || page.kind.encodings[0], "+");
  const set = (list: string[]): void => page.go({ encoding: list.filter(Boolean).join("+"), open: [], output: "" });
  const without = (names: string[]): string[] => words().filter((word) => !names.includes(word));
  const base = choice(
    "Encoding",
    page.kind.encodings.map((name) => [name, name]),
    (name) => set([name, ...words().slice(1)]),
  );
  const way = choice(
    "Way to say “at most one”",
    [["", "by size"], ...catalog.ways.map((name): [string, string] => [name, name])],
    (name) => set([...without(catalog.ways), name]),
  );
  const switches = catalog.switches.map(({ name, label }) => ({
    name,
    ...toggle(label, (isOn) => set([...without([name]), isOn ? name : ""])),
  }));
  return {
    root: h("div", { class: "form" }, base.root, way.root, ...switches.map((box) => box.root)),
    show() {
      base.show(words()[0] ?? "");
      way.show(words().find((word) => catalog.ways.includes(word)) ?? "");
      for (const box of switches) box.show(words().includes(box.name));
    },
  };
}

/** One group is open at a time. The link holds its number and its first line, both from 1. */
async function groups(page: Page, outline: Outline, request: Encoded): Promise<HTMLElement[]> {
  const [group = 0, first = 1] = page.state.open;
  const open = clamp(group, 0, outline.groups.length) - 1;
  const size = outline.groups[open]?.size ?? 0;
  const from = clamp(first, 1, size);
  const lines = open < 0 ? [] : (await page.ask("lines", { ...request, group: open, from: from - 1 })).result;
  const goTo = (line: number): void => page.go({ open: [open + 1, line] }, "open");
  const items = outline.groups.map(({ name, size: total, isClauses }, i) => {
    const opener = button(name, () => page.go({ open: i === open ? [] : [i + 1, 1] }, "open"), {
      id: `group-${i}`,
      "aria-expanded": String(i === open),
    });
    opener.append(h("span", {}, count(total, isClauses ? "clause" : "variable")));
    const pager =
      total > outline.atOnce &&
      row(
        enable(
          button("Earlier", () => goTo(from - outline.atOnce)),
          from > 1,
        ),
        enable(
          button("Later", () => goTo(from + outline.atOnce)),
          from + outline.atOnce <= size,
        ),
        h("span", {}, `${from} to ${from + lines.length - 1}`),
      );
    const content =
      i === open &&
      h(
        "div",
        {},
        pager,
        h(
          "ul",
          { class: "clauses", tabindex: 0, "aria-label": name },
          ...lines.map((line) => h("li", { class: "ordered" }, line)),
        ),
      );
    return { isClauses, element: h("li", {}, opener, content) };
  });
  const list = (isClauses: boolean): HTMLElement =>
    h("ul", { class: "groups" }, ...items.filter((item) => item.isClauses === isClauses).map((item) => item.element));
  return [h("h3", {}, "Variables"), list(false), h("h3", {}, "Clauses"), list(true)];
}

export function formula(page: Page): Part {
  const request = (): Encoded => ({ encoding: page.state.encoding });
  const form = encodingForm(page);
  const output = text(
    "Paste what the solver printed",
    "s SATISFIABLE\nv 1 -2 3 … 0",
    (typed) => page.go({ output: typed, n: 0 }, "output"),
    3,
  );
  const [result, decoded] = [h("div"), h("div", { "aria-live": "polite" })];
  const download = async (): Promise<void> => {
    try {
      const { result: name, file } = await page.jobs.engine.ask("dimacs", page.subject, request());
      save(name, file, "text/plain");
    } catch (error) {
      fill(decoded, page.errorBox(error, "Nothing was saved."));
    }
  };
  const outside = h(
    "section",
    {},
    h("h3", {}, "Use another SAT solver"),
    row(button("Save as DIMACS", () => void download().catch(unlessSuperseded))),
    output.root,
    decoded,
  );

  const decode = async (): Promise<void> => {
    if (!page.state.output.trim()) return fill(decoded);
    try {
      const answer = await page.ask("decode", { ...request(), output: page.state.output });
      const n = clamp(page.state.n, 1, answer.result.solutions.length);
      fill(
        decoded,
        h("h3", {}, headline(answer.result)),
        ...notes(answer.notes),
        await browser(page, answer.result, n, (next) => page.go({ n: next }, "n")),
      );
    } catch (error) {
      fill(decoded, page.errorBox(error));
    }
  };

  return {
    root: h("div", {}, form.root, result, outside),
    async update() {
      form.show();
      output.show(page.state.output);
      const slow = setTimeout(() => fill(result, h("p", {}, "Making the formula…")), 300);
      try {
        const { result: outline, notes: remarks } = await page.ask("formula", request()).finally(() => clearTimeout(slow));
        fill(
          result,
          h("h2", {}, `${count(outline.variables, "variable")}, ${count(outline.clauses, "clause")}`),
          h(
            "p",
            { class: "aside-text" },
            `The encoding is ${outline.encoding}. A variable is true or false, and a clause needs at least one of its parts to hold.`,
          ),
          ...notes(remarks),
          ...(await groups(page, outline, request())),
        );
        outside.hidden = false;
      } catch (error) {
        fill(result, page.errorBox(error, "There is no formula yet."));
        outside.hidden = true;
        return;
      }
      await decode();
    },
  };
}
