// Enters a board tile by tile. The link holds the tray as "ROWS,COLUMNS,EDGE,EDGE,…".

import { type Control, text } from "./controls";
import { button, fill, h, moveByArrows, row } from "./dom";
import { Refusal, Superseded } from "./engine";
import type { Editor, Page } from "./page";
import type { Tray } from "./protocol";
import { type Changes, fresh, numberOf, type State } from "./state";

export const sides = ["top", "right", "bottom", "left"];
const longestSide = 32;

/** The tiles keep the numbers that they have in the text which the tray last gave. */
function trayOf({ tiles: [height, width, ...edges], puzzle }: State): Tray {
  const [rows, cols] = [numberOf(height, 1, longestSide), numberOf(width, 1, longestSide)];
  const written = [...new Set(puzzle.match(/^\d+(?=( \S+){4}$)/gm)?.map(Number))];
  const tiles = Array.from({ length: rows * cols }, (_, tile) => sides.map((_, side) => edges[4 * tile + side] ?? ""));
  return { rows, cols, tiles, numbers: written.length === tiles.length ? written : tiles.map((_, i) => i + 1) };
}

export function isUnfinished(state: State): boolean {
  return state.tiles.length > 0 && trayOf(state).tiles.flat().includes("");
}

/** Changes some fields of a stored tray, and leaves all else as it was typed. */
export function withFields(stored: string[], from: number, values: string[]): string[] {
  return Array.from({ length: Math.max(stored.length, from + values.length) }, (_, i) => values[i - from] ?? stored[i] ?? "");
}

/** Starts from the puzzle at hand, if there is one. */
export async function openTray(page: Page): Promise<void> {
  let changes: Changes = { tiles: ["3", "3"] };
  page.jobs.startRound();
  try {
    const { rows, cols, tiles, puzzle, flags } = (await page.ask("tray", {})).result;
    if (Math.max(rows, cols) <= longestSide) changes = { tiles: [String(rows), String(cols), ...tiles.flat()], puzzle, flags };
  } catch (error) {
    if (error instanceof Superseded) throw error;
  }
  page.go(changes);
}

/** Takes edges in any spacing, words of four letters, or a puzzle's text with its size and numbers. */
function edgesIn(pasted: string): string[] {
  const lines = pasted.split(/[\r\n]+/).map((line) => line.split(/[\s,;]+/).filter(Boolean));
  const filled = lines.filter((words) => words.length > 0);
  if (filled.length > 1 && /^\d+ \d+$/.test(filled[0]?.join(" ") ?? "")) filled.shift();
  const isNumbered = filled.every((words) => words.length === 5 && /^\d+[.:]?$/.test(words[0] ?? ""));
  const words = filled.flatMap((line) => line.slice(isNumbered ? 1 : 0));
  return words.flatMap((word) => (/^[a-z0]+$/i.test(word) ? [...word] : [word]));
}

/** Marks an edge in the tray, if that is open, until the next change. */
export function markEdge(tile: number, side: number): void {
  document.querySelectorAll(".tray input")[4 * tile + side]?.classList.add("wrong");
}

export interface TileEditor extends Editor {
  /** Marks the tile of a fault, and words it without the line of a text that is not on show. */
  located(refusal: Refusal): Refusal;
}

export function tileEditor(page: Page): TileEditor {
  // The link keeps the edges past the tray's end, so a smaller size loses nothing.
  const change = (from: number, values: string[], isTyping = true): void =>
    page.go({ ...fresh, tiles: withFields(page.state.tiles, from, values) }, isTyping ? "tiles" : "");
  const size = (label: string, at: number): Control =>
    text(label, "3", (typed) => typed && change(at, [String(numberOf(typed, 1, longestSide))]));
  const [rows, cols] = [size("Rows", 0), size("Columns", 1)];
  const [tray, progress] = [h("div", { class: "tray" }), h("p", { "aria-live": "polite" })];
  const clear = button("Clear all tiles", () =>
    page.go({ ...fresh, tiles: page.state.tiles.slice(0, 2), puzzle: "", flags: page.state.flags.replace(/ ?pin=\S+/g, "") }),
  );
  const root = h(
    "div",
    {},
    h("p", {}, page.kind.howToEnter),
    row(
      rows.root,
      cols.root,
      clear,
      button("Back to text", () => page.go({ tiles: [] })),
    ),
    tray,
    progress,
  );
  let fields: HTMLInputElement[] = [];
  let numbers: number[] = [];
  /** A letter moves on by itself. A Tab or a space out of habit must not then move on again. */
  let hasJustMoved = false;
  moveByArrows(tray, "input");
  tray.onpointerdown = () => {
    hasJustMoved = false;
  };

  const field = (number: number, side: string): HTMLInputElement => {
    const input = h("input", {
      class: side,
      "aria-label": `Tile ${number}, ${side}`,
      maxlength: 7,
      autocapitalize: "off",
      autocomplete: "off",
    });
    input.onfocus = () => input.select();
    const moveOn = (): void => fields[fields.indexOf(input) + 1]?.focus();
    input.onkeydown = (event) => {
      if (event.key === " " || (event.key === "Tab" && !event.shiftKey && hasJustMoved)) event.preventDefault();
      if (event.key === " " && !hasJustMoved) moveOn();
      if (event.key === "Backspace" && (input.value === "" || hasJustMoved)) fields[fields.indexOf(input) - 1]?.focus(); // which the key then clears
      hasJustMoved &&= event.key === "Unidentified"; // a phone names no keys
    };
    input.onpaste = (event) => {
      const [edges, from] = [edgesIn(event.clipboardData?.getData("text") ?? ""), fields.indexOf(input)];
      if (edges.length < 2) return;
      event.preventDefault();
      change(2 + from, edges.slice(0, 4 * longestSide ** 2), false);
      fields[Math.min(from + edges.length, fields.length - 1)]?.focus();
    };
    input.oninput = () => {
      const [isSpace, kept] = [/[\s,]/.test(input.value), input.value.replace(/[\s,]/g, "")];
      input.value = kept || !isSpace ? kept : (page.state.tiles[2 + fields.indexOf(input)] ?? "");
      const isWhole = !isSpace && /^[a-z0]$/i.test(kept);
      if (isWhole || (isSpace && !hasJustMoved)) moveOn();
      else if (isSpace) input.select();
      hasJustMoved = isWhole && document.activeElement !== input;
      change(
        2,
        fields.map((each) => each.value),
      );
    };
    return input;
  };

  return {
    root,
    located({ fault }) {
      const tile = (fault.line ?? 0) - 1; // the first line holds the size
      tray.children[tile - 1]?.classList.add("wrong");
      return new Refusal({
        ...fault,
        message: tile > 0 ? `Tile ${numbers[tile - 1]}: ${fault.cause}` : fault.cause || fault.message,
      });
    },
    async update() {
      for (const marked of tray.querySelectorAll(".wrong")) marked.classList.remove("wrong");
      root.hidden = page.state.tiles.length === 0 || !page.kind.hasTiles;
      if (root.hidden) return true;
      const entered = trayOf(page.state);
      rows.show(String(entered.rows));
      cols.show(String(entered.cols));
      if (numbers.join() !== entered.numbers.join()) {
        numbers = entered.numbers;
        fields = numbers.flatMap((number) => sides.map((side) => field(number, side)));
        fill(
          tray,
          ...numbers.map((number, tile) =>
            h("div", { class: "tile" }, h("b", {}, String(number)), ...fields.slice(4 * tile, 4 * tile + 4)),
          ),
        );
      }
      entered.tiles.flat().forEach((edge, i) => {
        if (fields[i] && fields[i].value !== edge) fields[i].value = edge;
      });
      const whole = entered.tiles.filter((tile) => tile.every(Boolean)).length;
      progress.textContent = `${whole} of ${entered.tiles.length} tiles entered.`;
      if (whole < entered.tiles.length) return false;
      page.note((await page.jobs.ask("compose", { ...page.subject, puzzle: "" }, entered)).result);
      return true;
    },
  };
}
