// Enters a board tile by tile. The link holds the tray as "ROWS,COLUMNS,EDGE,EDGE,…".

import { type Control, text } from "./controls";
import { button, fill, h, moveByArrows, row } from "./dom";
import { Refusal, Superseded } from "./engine";
import { type Link, listOf, numberOf } from "./link";
import { type Editor, fresh, type Page } from "./page";
import type { Tray } from "./protocol";

export const sides = ["top", "right", "bottom", "left"];
const longestSide = 32;

function trayOf(stored: string | undefined): Tray {
  const [height, width, ...edges] = listOf(stored);
  const [rows, cols] = [numberOf(height, 1, longestSide), numberOf(width, 1, longestSide)];
  return {
    rows,
    cols,
    tiles: Array.from({ length: rows * cols }, (_, tile) => sides.map((_, side) => edges[4 * tile + side] ?? "")),
  };
}

function storedOf(tray: Tray): string {
  return [tray.rows, tray.cols, ...tray.tiles.flat()].join(",");
}

/** Changes one edge of a stored tray, and leaves all else as it was typed. */
export function withEdge(stored: string, tile: number, side: number, edge: string): string {
  const fields = listOf(stored);
  fields[2 + 4 * tile + side] = edge;
  return fields.join(",");
}

/** Starts from the puzzle at hand, if there is one. */
export async function openTray(page: Page): Promise<void> {
  let changes: Link = { tiles: "3,3" };
  page.engine.forget();
  try {
    const { result } = await page.ask("tray");
    if (Math.max(result.rows, result.cols) <= longestSide) changes = { tiles: storedOf(result), flags: result.flags };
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
  /** Marks the tile of a fault, and words it without the line of a text that is not on show. */
  located(refusal: Refusal): Refusal;
}

export function tileEditor(page: Page, flagsForNew: () => string): TileEditor {
  // The link keeps the edges past the tray's end, so a smaller size loses nothing.
  const change = (from: number, values: string[]): void => {
    const stored = listOf(page.link.tiles);
    stored.splice(from, values.length, ...values);
    page.go({ ...fresh, tiles: stored.join(",") }, "tiles");
  };
  const size = (label: string, at: number): Control =>
    text(label, "3", (typed) => typed && change(at, [String(numberOf(typed, 1, longestSide))]));
  const [rows, cols] = [size("Rows", 0), size("Columns", 1)];
  const [tray, progress] = [h("div", { class: "tray" }), h("p", { "aria-live": "polite" })];
  const clear = button("Clear all tiles", () =>
    page.go({
      ...fresh,
      tiles: storedOf({ ...trayOf(page.link.tiles), tiles: [] }),
      flags: flagsForNew().replace(/ ?pin=\S+/g, ""),
    }),
  );
  const root = h(
    "div",
    {},
    h("p", {}, page.kind.howToEnter),
    row(
      rows.root,
      cols.root,
      clear,
      button("Back to text", () => page.go({ tiles: "" })),
    ),
    tray,
    progress,
  );
  let fields: HTMLInputElement[] = [];
  /** A letter moves on by itself. A Tab or a space out of habit must not then move on again. */
  let hasJustMoved = false;
  moveByArrows(tray, "input");
  tray.onpointerdown = () => {
    hasJustMoved = false;
  };

  const field = (tile: number, side: string): HTMLInputElement => {
    const input = h("input", {
      class: side,
      "aria-label": `Tile ${tile + 1}, ${side}`,
      maxlength: 7,
      autocapitalize: "off",
      autocomplete: "off",
    });
    input.onfocus = () => input.select();
    const moveOn = (): void => fields[fields.indexOf(input) + 1]?.focus();
    input.onkeydown = (event) => {
      if (event.key === " " || (event.key === "Tab" && !event.shiftKey && hasJustMoved)) event.preventDefault();
      if (event.key === " " && !hasJustMoved) moveOn();
      hasJustMoved &&= event.key === "Unidentified"; // a phone names no keys
    };
    input.oninput = () => {
      const [isSpace, kept] = [/[\s,]/.test(input.value), input.value.replace(/[\s,]/g, "")];
      input.value = kept || !isSpace ? kept : (listOf(page.link.tiles)[2 + fields.indexOf(input)] ?? "");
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
      return new Refusal({ ...fault, message: tile > 0 ? `Tile ${tile}: ${fault.cause}` : fault.cause || fault.message });
    },
    async update() {
      for (const marked of tray.querySelectorAll(".wrong")) marked.classList.remove("wrong");
      root.hidden = !page.link.tiles || !page.kind.howToEnter;
      if (root.hidden) return true;
      const entered = trayOf(page.link.tiles);
      rows.show(String(entered.rows));
      cols.show(String(entered.cols));
      if (fields.length !== 4 * entered.tiles.length) {
        fields = entered.tiles.flatMap((_, tile) => sides.map((side) => field(tile, side)));
        fill(
          tray,
          ...entered.tiles.map((_, tile) =>
            h("div", { class: "tile" }, h("b", {}, String(tile + 1)), ...fields.slice(4 * tile, 4 * tile + 4)),
          ),
        );
      }
      entered.tiles.flat().forEach((edge, i) => {
        if (fields[i] && fields[i].value !== edge) fields[i].value = edge;
      });
      const whole = entered.tiles.filter((tile) => tile.every(Boolean)).length;
      progress.textContent = `${whole} of ${entered.tiles.length} tiles entered.`;
      if (whole < entered.tiles.length) return false;
      page.note((await page.ask("compose", { puzzle: "", tray: entered })).result);
      return true;
    },
  };
}
