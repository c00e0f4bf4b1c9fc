// Enters a board tile by tile. The link holds the tray as "ROWS,COLUMNS,EDGE,EDGE,…".

import { type Control, text } from "./controls";
import { button, fill, h, moveByArrows, row } from "./dom";
import { Refusal, Superseded } from "./engine";
import { optionsInText, withOptionsInText, withOptionsLine, wordsOf } from "./options";
import { type Editor, type Page, unlessSuperseded } from "./page";
import type { Box, Tray } from "./protocol";
import { type Changes, fresh, numberOf, type State } from "./state";

export const sides = ["top", "right", "bottom", "left"];
const maxSide = 32;
const separators = /[\s,;]/;

/** Reads the tray from the state. The tiles keep the numbers that they have in the text last written from it. */
function trayOf({ tiles: [height, width, ...edges], puzzle }: State): Tray {
  const [rows, cols] = [numberOf(height, 1, maxSide), numberOf(width, 1, maxSide)];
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

/** Puts a whole board in the tray, unless one of its sides is too long for that. */
function changesFor(box: Box, flags: string): Changes | undefined {
  if (Math.max(box.rows, box.cols) > maxSide) return undefined;
  return { tiles: [String(box.rows), String(box.cols), ...box.tiles.flat()], ...withOptionsInText(box, flags) };
}

/** Opens the tray with the current puzzle, or empty if that cannot be read. */
export async function openTray(page: Page): Promise<void> {
  let changes: Changes = { tiles: ["3", "3"] };
  page.jobs.startRound();
  try {
    changes = changesFor((await page.ask("tray", {})).result, page.state.flags) ?? changes;
  } catch (error) {
    if (error instanceof Superseded) throw error;
  }
  page.go(changes);
}

/** Marks an edge in the tray, if that is open, until the next change. */
export function markEdge(tile: number, side: number): void {
  document.querySelectorAll(".tray input")[4 * tile + side]?.classList.add("wrong");
}

export interface TileEditor extends Editor {
  /** Marks the tile that has an error, and rewords the error to name that tile instead of a line of the hidden text. */
  located(refusal: Refusal): Refusal;
}

export function tileEditor(page: Page): TileEditor {
  // The link keeps the edges past the tray's end, so a smaller size loses nothing.
  const change = (from: number, values: string[], isTyping = true): void =>
    page.go({ ...fresh, tiles: withFields(page.state.tiles, from, values) }, isTyping ? "tiles" : "");
  const size = (label: string, at: number): Control =>
    text(label, "3", (typed) => typed && change(at, [String(numberOf(typed, 1, maxSide))]));
  const [rows, cols] = [size("Rows", 0), size("Columns", 1)];
  const [tray, progress] = [h("div", { class: "tray" }), h("p", { "aria-live": "polite" })];
  const refusal = h("div");
  const obeyed = (options: string[]): string[] =>
    options.filter((option) => !page.kind.notInTray.includes(option.split("=")[0] ?? ""));
  const obeyedFlags = (): string => obeyed(wordsOf(page.state.flags)).join(" ");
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
    refusal,
    tray,
    progress,
  );
  let fields: HTMLInputElement[] = [];
  let numbers: number[] = [];
  /** A letter moves the focus on by itself, so a Tab that follows out of habit must not move it again. */
  let hasJustMoved = false;
  moveByArrows(tray, "input");
  tray.onpointerdown = () => {
    hasJustMoved = false;
  };

  /** The puzzle's own parser reads pasted text. A whole board replaces the tray, and single tiles go in from this one on. */
  const paste = async (text: string, tile: number): Promise<void> => {
    const [{ rows, cols }, flags] = [trayOf(page.state), obeyedFlags()];
    try {
      const box = (await page.jobs.ask("paste", { kind: page.kind, puzzle: text, flags }, { rows, cols, tile })).result;
      if (!box.puzzle) {
        change(2 + 4 * tile, box.tiles.flat(), false);
        fields[4 * (tile + box.tiles.length)]?.focus();
        return;
      }
      page.go({ ...fresh, ...(changesFor(box, flags) ?? { tiles: [], puzzle: text }) });
    } catch (error) {
      const errorBox = page.errorBox(error, "", () => void paste(text, tile).catch(unlessSuperseded));
      errorBox.prepend(h("b", {}, "Nothing was pasted."));
      fill(refusal, errorBox);
      refusal.scrollIntoView({ block: "nearest" });
    }
  };

  const field = (number: number, side: string): HTMLInputElement => {
    const input = h("input", {
      class: side,
      "aria-label": `Tile ${number}, ${side}`,
      maxlength: 7,
      autocapitalize: "off",
      autocomplete: "off",
    });
    /** A separator ends an edge only if one was typed here, so any number of separators skip nothing. */
    let isEdited = false;
    input.onfocus = () => {
      isEdited = false;
      input.select();
    };
    input.onkeydown = (event) => {
      if (event.key === "Tab" && !event.shiftKey && hasJustMoved) event.preventDefault();
      // The key then clears the field that gets the focus.
      if (event.key === "Backspace" && (input.value === "" || hasJustMoved)) fields[fields.indexOf(input) - 1]?.focus();
      hasJustMoved = false;
    };
    input.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim().length < 4 && !separators.test(text.trim())) return; // This is a single edge.
      event.preventDefault();
      void paste(text, Math.floor(fields.indexOf(input) / 4)).catch(unlessSuperseded);
    };
    input.oninput = () => {
      const [at, isEnded, edge] = [fields.indexOf(input), separators.test(input.value), input.value.split(separators).join("")];
      input.value = edge || !isEnded ? edge : (page.state.tiles[2 + at] ?? "");
      isEdited ||= edge !== "";
      const isLetter = !isEnded && /^[a-z0]$/i.test(edge);
      if (isLetter || (isEnded && isEdited)) fields[at + 1]?.focus();
      else if (isEnded) input.select();
      hasJustMoved = isLetter && document.activeElement !== input;
      change(2 + at, [input.value]);
    };
    return input;
  };

  return {
    root,
    located({ failure }) {
      // The size and any options line come before the tiles.
      const tile = (failure.line ?? 0) - page.state.puzzle.split("\n").length + numbers.length;
      tray.children[tile - 1]?.classList.add("wrong");
      return new Refusal({
        ...failure,
        message: tile > 0 ? `Tile ${numbers[tile - 1]}: ${failure.cause}` : failure.cause || failure.message,
      });
    },
    async update() {
      for (const marked of tray.querySelectorAll(".wrong")) marked.classList.remove("wrong");
      fill(refusal);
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
      const text = (await page.jobs.ask("compose", { kind: page.kind, puzzle: "", flags: "" }, entered)).result;
      page.note({ puzzle: withOptionsLine(text, obeyed(optionsInText(page.state.puzzle))), flags: obeyedFlags() });
      return true;
    },
  };
}
