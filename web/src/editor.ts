// Where the puzzle is typed, opened or picked, and how it was read.

import { catalog } from "./catalog";
import { choice, fileOpener, onTyping, optionForm, pointer, textArea } from "./controls";
import { button, fill, h, notes, picture, row } from "./dom";
import { Refusal } from "./engine";
import { type Editor, type Page, unlessSuperseded } from "./page";
import { fresh } from "./state";
import { openTray, tileEditor } from "./tiles";

/** Tells a new puzzle from a change to the old one, which keeps most of its text at the two ends. */
function isReplaced(old: string, typed: string): boolean {
  let [start, end] = [0, 0];
  while (start < old.length && old[start] === typed[start]) start++;
  while (start + end < old.length && old.at(-1 - end) === typed.at(-1 - end)) end++;
  return 2 * (start + end) < old.length;
}

export function editor(page: Page): Editor {
  const { kind } = page;
  let hasExampleOptions = false;
  const flagsForNew = (): string => (hasExampleOptions ? "" : page.state.flags);
  const replace = (puzzle: string, flags = flagsForNew()): void => page.go({ ...fresh, tiles: [], puzzle, flags });
  const area = textArea({ id: "puzzle", wrap: "off", "aria-describedby": "how reading" });
  const showText = onTyping(area, (puzzle) => {
    const old = page.state.puzzle;
    if (old.replace(/\s/g, "") === puzzle.replace(/\s/g, "")) page.go({ puzzle }, "puzzle");
    else page.go({ ...fresh, puzzle, ...(isReplaced(old, puzzle) && { flags: flagsForNew() }) }, "puzzle");
  });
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
  const form = optionForm(kind.options, (flags) => {
    hasExampleOptions = false;
    page.go({ ...fresh, flags }, "flags");
  });
  const summary = h("summary");
  const options = h("details", { hidden: kind.options.length === 0 }, summary, form.root);
  const reading = h("div", { id: "reading", "aria-live": "polite" });
  const tiles = tileEditor(page);
  const byTile = kind.hasTiles && button("Enter tile by tile", () => void openTray(page).catch(unlessSuperseded));
  const typed = h(
    "div",
    {},
    h("label", { for: "puzzle" }, "Puzzle"),
    area,
    h("p", { id: "how", class: "aside-text" }, kind.howToType),
    row(examples.root, ...fileOpener("Open a file", catalog.mostBytes, replace, reading), byTile),
  );
  return {
    root: h("section", { class: "card", "aria-label": "The puzzle" }, typed, tiles.root, options, reading),
    async update() {
      showText(page.state.puzzle);
      fitText();
      form.show(page.state.flags);
      const chosen = kind.options.filter((field) => ` ${page.state.flags} `.match(` ${field.name}[= ]`)).length;
      summary.textContent = chosen > 0 ? `Options (${chosen} set)` : "Options";
      const example = kind.examples.findIndex((e) => e.text === page.state.puzzle && e.options === page.state.flags);
      examples.show(String(example));
      hasExampleOptions ||= example >= 0;
      const isByTile = page.state.tiles.length > 0 && kind.hasTiles;
      options.open ||= isByTile && !typed.hidden; // a box of tiles often has other rules
      typed.hidden = isByTile;
      area.removeAttribute("aria-invalid");
      if (!(await tiles.update()) || !page.state.puzzle.trim()) {
        fill(reading);
        return false;
      }
      try {
        const { result, notes: remarks } = await page.ask("read", {});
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
        const trouble = page.trouble(error instanceof Refusal && typed.hidden ? tiles.located(error) : error);
        if (error instanceof Refusal && !typed.hidden) trouble.append(...pointer(area, error.fault));
        options.open ||= Boolean(page.state.flags);
        area.setAttribute("aria-invalid", "true");
        fill(reading, trouble);
        return false;
      }
    },
  };
}
