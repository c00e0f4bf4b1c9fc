// The editor, in which the visitor types, opens or picks a puzzle and sees how it was read.

import { catalog, puzzleOf } from "./catalog";
import { choice, fileOpener, onTyping, optionForm, pointer, textArea } from "./controls";
import { button, fill, h, notes, picture, row } from "./dom";
import { Refusal } from "./engine";
import { allOptions, divideOptions, optionsInText, wordsOf } from "./options";
import { type Editor, type Page, unlessSuperseded } from "./page";
import { type Changes, fresh } from "./state";
import { openTray, tileEditor } from "./tiles";

export function editor(page: Page): Editor {
  const { kind } = page;
  const replace = (changes: Changes): void => page.go({ ...fresh, tiles: [], ...changes });
  const area = textArea({ id: "puzzle", wrap: "off", "aria-describedby": "goal reading" });
  const showText = onTyping(area, (puzzle) => {
    const isSame = page.state.puzzle.replace(/\s/g, "") === puzzle.replace(/\s/g, "");
    page.go({ ...(!isSame && fresh), puzzle }, "puzzle");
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
      if (example) replace(puzzleOf(example));
    },
  );
  const form = optionForm(kind.options, (chosen) => {
    const { puzzle } = page.state;
    const inText = optionsInText(puzzle);
    page.go({ ...fresh, ...divideOptions(puzzle, wordsOf(chosen), (option) => !inText.includes(option)) }, "flags");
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
    row(examples.root, ...fileOpener("Open a file", catalog.maxBytes, (puzzle) => replace({ puzzle }), reading), byTile),
    h("details", {}, h("summary", {}, "How to type a puzzle"), h("p", {}, kind.howToType)),
  );
  return {
    root: h(
      "section",
      { class: "card", "aria-label": "The puzzle" },
      h("p", { id: "goal" }, kind.goal),
      typed,
      tiles.root,
      options,
      reading,
    ),
    async update() {
      showText(page.state.puzzle);
      fitText();
      const chosen = allOptions(page.state);
      const isByTile = page.state.tiles.length > 0 && kind.hasTiles;
      form.show(chosen.join(" "));
      form.hide(isByTile ? kind.notInTray : []);
      const set = kind.options.filter((field) => chosen.some((option) => option.split("=")[0] === field.name)).length;
      summary.textContent = set > 0 ? `Options (${set} set)` : "Options";
      examples.show(String(kind.examples.findIndex((e) => puzzleOf(e).puzzle === page.state.puzzle && !page.state.flags)));
      // Real tiles often need other rules than the default, so the options open with the tray.
      options.open ||= isByTile && !typed.hidden;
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
        const errorBox = page.errorBox(error instanceof Refusal && typed.hidden ? tiles.located(error) : error);
        if (error instanceof Refusal && !typed.hidden) errorBox.append(...pointer(area, error.failure));
        options.open ||= chosen.length > 0;
        area.setAttribute("aria-invalid", "true");
        fill(reading, errorBox);
        return false;
      }
    },
  };
}
