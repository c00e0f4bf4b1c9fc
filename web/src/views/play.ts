import { optionForm } from "../controls";
import { button, enable, fill, h, row } from "../dom";
import { withOptionsInText } from "../options";
import { newSeed, type Page, type Part, unlessSuperseded } from "../page";
import { digitGrid, fitsScreen, PaperView, settled } from "../paper";
import type { Paper, Reading, Standing } from "../protocol";
import { fresh, listOf } from "../state";
import { Board } from "./board";
import { hintBox, wholeLine } from "./hint";
import type { Stop } from "./stops";

/** A Surface is what a game is played on: the written sum, or a board of tiles. */
interface Surface {
  root: HTMLElement;
  rules: string;
  show(at: Standing, line?: Stop, isSupposing?: boolean): void;
}

function sheetOf(paper: Paper, onMove: (move: string) => void): Surface {
  const onType = (slot: number, value: number | undefined): void => {
    const name = paper.letters[slot]?.name;
    onMove(value === undefined ? `-${name}` : `${name}=${paper.digits[value]}`);
  };
  const view = new PaperView(paper, { hasCarries: true, onType });
  return {
    root: view.root,
    rules: `Type a digit under a letter. ${paper.rules.join(" ")}`,
    show({ values, given, clashes }, line, isSupposing) {
      const clashing = clashes.flatMap((clash) => clash.spots);
      const supposed = isSupposing && line ? settled(line.left) : {};
      view.show({
        values,
        supposed,
        given,
        clashing,
        lit: line?.node.line.stage?.spots ?? [],
        carried: line?.carried ?? {},
      });
    },
  };
}

/** The form for the next puzzle, and the button that makes it. */
function maker(page: Page, status: HTMLElement): { root: HTMLElement; show(): void } {
  const usual = listOf(page.kind.toPlay, " ");
  const chosen = (): string => page.state.level ?? usual.filter((flag) => flag.includes("=")).join(" ");
  const fields = page.kind.makers.filter((field) => usual.some((flag) => flag.startsWith(`${field.name}=`)));
  const form = optionForm(fields, (flags) => page.go({ level: flags }, "level"));
  const make = async (): Promise<void> => {
    const flags = [chosen(), ...usual.filter((flag) => !flag.includes("="))].join(" ");
    const order = { seed: newSeed(), isSingle: true, document: "" };
    try {
      const { result } = await page.jobs.ask("generate", { kind: page.kind, puzzle: "", flags }, order);
      page.go({ ...fresh, hide: true, tiles: [], ...withOptionsInText({ puzzle: result.text.trim(), flags: result.flags }) });
      scrollTo(0, 0);
    } catch (error) {
      fill(
        status,
        page.errorBox(error, "There is no new puzzle.", () => start.click()),
      );
    }
  };
  const start = button("New puzzle", () => void make().catch(unlessSuperseded));
  return { root: row(form.root, start), show: () => form.show(chosen()) };
}

export function play(page: Page): Part {
  const moves = (): string[] => page.state.moves;
  const setMoves = (list: string[]): void => page.go({ moves: list }, "moves");
  const onMove = (move: string): void => setMoves([...moves(), move]);
  const hint = button("Hint", () => onMove("h"), { class: "primary" });
  const undo = button("Undo", () => setMoves(moves().slice(0, -1)));
  const restart = button("Start again", () => page.go({ moves: [] }));
  const [rules, place, grid] = [h("p", { class: "aside-text" }), h("div"), h("div")];
  const [status, earlier] = [h("div", { "aria-live": "polite" }), h("ol")];
  const history = h("details", {}, h("summary", {}, "Earlier hints"), earlier);
  const next = maker(page, status);
  let built: { key: string; surface: Surface } | undefined;

  const surfaceOf = async (reading: Reading): Promise<Surface | undefined> => {
    if (reading.paper) return fitsScreen(reading.paper) ? sheetOf(reading.paper, onMove) : undefined;
    return new Board(reading, (await page.ask("pieces", {})).result, onMove);
  };

  const show = (at: Standing, surface: Surface, paper: Paper | undefined): void => {
    const [last, isHintNew] = [at.hints.at(-1), at.moves.at(-1)?.startsWith("h/") === true];
    surface.show(at);
    const box = last && hintBox(last, at.hints.length, (...line) => isHintNew && surface.show(at, ...line));
    box?.classList.toggle("new", isHintNew);
    const clashes =
      at.clashes.length > 0 && h("ul", { class: "error" }, ...at.clashes.map(({ text }) => h("li", { class: "ordered" }, text)));
    fill(
      status,
      at.notice && h("p", { class: "notice" }, `${at.notice} Undo brings everything back.`),
      at.isSolved && h("p", { class: "success" }, "✓ Solved. Well done!"),
      ...(isHintNew ? [box, clashes] : [clashes, box]),
    );
    fill(grid, paper && digitGrid(paper, at.left));
    fill(earlier, ...at.hints.slice(0, -1).map(wholeLine));
    history.hidden = at.hints.length < 2;
    enable(hint, !at.isSolved);
  };

  const stage = h("div", { class: "stage" }, place, h("div", {}, row(hint, undo, restart), status, rules), grid);
  const root = h("div", {}, stage, history, h("hr"), next.root);
  root.onkeydown = (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || !stage.contains(document.activeElement)) return;
    event.preventDefault();
    undo.click();
  };
  return {
    root,
    async update() {
      next.show();
      for (const control of [undo, restart]) enable(control, moves().length > 0);
      try {
        const reading = await page.read();
        const key = JSON.stringify([reading, page.state.flags]);
        if (built?.key !== key) {
          built = undefined;
          for (const part of [place, grid, rules]) fill(part);
          const surface = await surfaceOf(reading);
          if (!surface) return fill(status, h("p", { class: "notice" }, "This puzzle is too large to fill in by hand."));
          built = { key, surface };
          fill(place, surface.root);
          fill(rules, surface.rules);
        }
        const at = (await page.ask("play", { moves: moves() })).result;
        // The key of a sheet stays hidden, because it would spoil the other puzzles.
        const isAllSolved = at.isSolved && !page.state.sheet && !page.state.list;
        page.note({ moves: at.moves, ...(isAllSolved && { hide: false }) });
        show(at, built.surface, reading.paper);
      } catch (error) {
        const wantsHint = moves().at(-1) === "h";
        fill(
          status,
          page.errorBox(error, "There is no hint yet.", () => (wantsHint ? onMove("h") : page.refresh())),
        );
        if (wantsHint) page.note({ moves: moves().slice(0, -1) });
      }
    },
  };
}
