import { optionForm } from "../controls";
import { button, enable, fill, h, row } from "../dom";
import { listOf } from "../link";
import { fresh, type Page, type Part, unlessSuperseded } from "../page";
import { digitGrid, fitsScreen, PaperView } from "../paper";
import type { Paper, Standing, Step } from "../protocol";

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

function wholeLine(line: Step): HTMLElement {
  return h(
    "li",
    { class: "ordered" },
    line.stage?.opening,
    line.steps && h("ol", {}, ...line.steps.map(wholeLine)),
    line.stage?.closing,
  );
}

function moveOf(paper: Paper, slot: number, value: number | undefined): string {
  const name = paper.letters[slot]?.name;
  return value === undefined ? `-${name}` : `${name}=${paper.digits[value]}`;
}

function messages(at: Standing, isHintNew: boolean): (HTMLElement | false)[] {
  const hint = at.hints.at(-1);
  return [
    at.isSolved && h("p", { class: "success" }, "✓ Solved. Well done!"),
    at.clashes.length > 0 && h("ul", { class: "fault" }, ...at.clashes.map((clash) => h("li", { class: "ordered" }, clash.text))),
    hint !== undefined &&
      h(
        "div",
        { class: isHintNew ? "hint new" : "hint" },
        h("b", {}, `Hint ${at.hints.length}`),
        h("ul", {}, wholeLine(hint)),
        h("p", { class: "aside-text" }, hint.legend),
      ),
  ];
}

export function play(page: Page): Part {
  const moves = (): string[] => listOf(page.link.moves);
  const setMoves = (list: string[]): void => page.go({ moves: list.join(",") }, "moves");
  const hint = button("Hint", () => setMoves([...moves(), "h"]), { class: "primary" });
  const undo = button("Undo", () => setMoves(moves().slice(0, -1)));
  const restart = button("Start again", () => page.go({ moves: "" }));
  const choices = page.kind.makers.filter((field) => field.choices.length > 0);
  const chosen = (): string =>
    page.link.level ??
    page.kind.toMake
      .split(" ")
      .filter((flag) => choices.some((field) => flag.startsWith(`${field.name}=`)))
      .join(" ");
  const level = optionForm(choices, (flags) => page.go({ level: flags }, "level"));
  const [rules, board, grid, status] = [h("p", { class: "aside-text" }), h("div"), h("div"), h("div", { "aria-live": "polite" })];
  const earlier = h("ol");
  const history = h("details", {}, h("summary", {}, "Earlier hints"), earlier);
  let built: { paper: Paper; view: PaperView } | undefined;

  const newPuzzle = async (): Promise<void> => {
    try {
      const { result } = await page.ask("generate", { puzzle: "", flags: chosen(), settings: { seed: newSeed(), limit: "1" } });
      page.go({ ...fresh, puzzle: result.text.trim(), flags: result.flags });
    } catch (error) {
      fill(status, page.trouble(error, "There is no new puzzle."));
    }
  };

  const root = h(
    "div",
    {},
    rules,
    h("div", { class: "beside" }, board, grid),
    row(hint, undo, restart),
    status,
    history,
    h("hr"),
    row(
      level.root,
      button("New puzzle", () => void newPuzzle().catch(unlessSuperseded)),
    ),
  );
  root.onkeydown = (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    undo.click();
  };
  return {
    root,
    async update() {
      level.show(chosen());
      for (const control of [undo, restart]) enable(control, moves().length > 0);
      const { paper } = (await page.ask("read")).result;
      if (!fitsScreen(paper)) {
        built = undefined;
        for (const part of [board, grid, rules]) fill(part);
        return fill(status, h("p", { class: "notice" }, "This puzzle is too large to fill in by hand."));
      }
      if (JSON.stringify(built?.paper) !== JSON.stringify(paper)) {
        built = { paper, view: new PaperView(paper, (slot, value) => setMoves([...moves(), moveOf(paper, slot, value)])) };
        fill(board, built.view.root);
        fill(rules, `Type a digit under a letter. ${paper.rules.join(" ")}`);
      }
      try {
        const at = (await page.ask("play", { moves: moves() })).result;
        const isHintNew = at.moves.at(-1)?.startsWith("h") ?? false;
        page.note({ moves: at.moves.join(",") });
        built?.view.show({
          values: at.values,
          lit: isHintNew ? (at.hints.at(-1)?.stage?.spots ?? []) : [],
          clashing: at.clashes.flatMap((clash) => clash.spots),
        });
        fill(grid, digitGrid(paper, at.left));
        fill(status, ...messages(at, isHintNew));
        fill(earlier, ...at.hints.slice(0, -1).map(wholeLine));
        history.hidden = at.hints.length < 2;
        enable(hint, !at.isSolved);
      } catch (error) {
        fill(status, page.trouble(error, "There is no hint yet."));
        if (moves().at(-1) === "h") page.note({ moves: moves().slice(0, -1).join(",") });
      }
    },
  };
}
