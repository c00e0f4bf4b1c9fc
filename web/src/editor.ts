// Where the puzzle is typed, opened or picked, and how it was read.

import { choice, onTyping, optionForm, textArea } from "./controls";
import { button, fill, h, notes, picture, row } from "./dom";
import { Refusal } from "./engine";
import { catalog, type Editor, fresh, type Page, unlessSuperseded } from "./page";
import type { Fault } from "./protocol";
import { openTray, tileEditor } from "./tiles";

export function editor(page: Page): Editor {
  const { kind } = page;
  const replace = (puzzle: string, flags = page.link.flags ?? ""): void => page.go({ ...fresh, tiles: "", puzzle, flags });
  const area = textArea({ id: "puzzle", wrap: "off", "aria-describedby": "how reading" });
  const showText = onTyping(area, (puzzle) => page.go({ ...fresh, puzzle }, "typing"));
  const fitText = (): void => {
    area.rows = Math.min(7, area.value.split("\n").length);
  };
  area.addEventListener("input", fitText);
  const examples = choice(
    "Example",
    [["", "Pick one…"], ...kind.examples.map((e, i): [string, string] => [String(i), e.title])],
    (i) => {
      const example = kind.examples[Number.parseInt(i, 10)];
      if (example) replace(example.text, example.options);
    },
  );
  const form = optionForm(kind.options, (flags) => page.go({ ...fresh, flags }, "options"));
  const summary = h("summary");
  const options = h("details", { hidden: kind.options.length === 0 }, summary, form.root);
  const reading = h("div", { id: "reading", "aria-live": "polite" });
  const tiles = tileEditor(page);
  const byTile = kind.howToEnter !== "" && button("Enter tile by tile", () => void openTray(page).catch(unlessSuperseded));
  const typed = h(
    "div",
    {},
    h("label", { for: "puzzle" }, "Puzzle"),
    area,
    h("p", { id: "how", class: "aside-text" }, kind.howToType),
    row(examples.root, ...fileOpener(replace, reading), byTile),
  );
  return {
    root: h("section", { class: "card", "aria-label": "The puzzle" }, typed, tiles.root, options, reading),
    async update() {
      showText(page.link.puzzle ?? "");
      fitText();
      form.show(page.link.flags ?? "");
      const chosen = kind.options.filter((field) => ` ${page.link.flags} `.match(` ${field.name}[= ]`)).length;
      summary.textContent = chosen > 0 ? `Options (${chosen} set)` : "Options";
      examples.show(String(kind.examples.findIndex((e) => e.text === page.link.puzzle && e.options === (page.link.flags ?? ""))));
      typed.hidden = Boolean(page.link.tiles && byTile);
      area.removeAttribute("aria-invalid");
      if (!(await tiles.update()) || !page.link.puzzle?.trim()) {
        fill(reading);
        return false;
      }
      try {
        const { result, notes: remarks } = await page.ask("read");
        const wasOpen = reading.querySelector("details")?.open;
        const drawing =
          result.picture &&
          h("details", { open: wasOpen }, h("summary", {}, "Show it as it was read"), picture(result.picture, result.summary));
        fill(
          reading,
          h("p", { class: "read" }, h("b", {}, "Read as: "), h("span", { class: "ordered" }, result.summary)),
          ...notes(remarks),
          drawing,
        );
        return true;
      } catch (error) {
        const trouble = page.trouble(error);
        if (error instanceof Refusal && !typed.hidden) trouble.append(...pointer(area, error.fault));
        options.open ||= Boolean(page.link.flags);
        area.setAttribute("aria-invalid", "true");
        fill(reading, trouble);
        return false;
      }
    },
  };
}

function fileOpener(onText: (text: string) => void, messages: HTMLElement): HTMLElement[] {
  const input = h("input", { type: "file", hidden: true, "aria-label": "Puzzle file" });
  input.onchange = () => {
    const [file, reader] = [input.files?.[0], new FileReader()];
    const refuse = (cause: string): void => fill(messages, h("p", { class: "fault", role: "alert" }, `${file?.name} ${cause}.`));
    reader.onload = () => onText(String(reader.result));
    reader.onerror = () => refuse("could not be read");
    if (file && file.size > catalog.mostBytes)
      refuse(`is larger than the limit of ${catalog.mostBytes / 2 ** 20} MiB for a puzzle`);
    else if (file) reader.readAsText(file);
    input.value = "";
  };
  return [button("Open a file", () => input.click()), input];
}

/** Quotes the line of a fault with its place marked, and offers to go there. */
function pointer(area: HTMLTextAreaElement, { line, column }: Fault): HTMLElement[] {
  const context = 30;
  const lines = area.value.split("\n");
  if (!line || line > lines.length) return [];
  const characters = [...(lines[line - 1] ?? "")];
  const [from, to] = column ? [column - 1, column] : [0, characters.length];
  const part = (start: number, end: number): string => characters.slice(Math.max(0, start), end).join("");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0) + part(0, from).length;
  const goThere = (): void => {
    area.focus();
    area.setSelectionRange(start, start + part(from, to).length);
  };
  const marked = h("mark", {}, part(from, Math.min(to, from + 2 * context)) || " ");
  return [
    h("pre", { class: "ordered" }, part(from - context, from), marked, part(to, to + context)),
    button("Go to that place", goThere),
  ];
}
