// Enters a board tile by tile. The link holds the tray as "ROWS,COLUMNS,EDGE,EDGE,…".

import { text } from "./controls";
import { button, fill, h, row } from "./dom";
import { Superseded } from "./engine";
import { type Link, listOf, numberOf } from "./link";
import { type Editor, fresh, type Page } from "./page";
import type { Tray } from "./protocol";

const sides = ["top", "right", "bottom", "left"];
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

export function tileEditor(page: Page): Editor {
  const change = (changes: Partial<Tray>): void =>
    page.go({ ...fresh, tiles: storedOf({ ...trayOf(page.link.tiles), ...changes }) }, "tiles");
  const rows = text("Rows", "", (typed) => typed && change({ rows: numberOf(typed, 1, longestSide) }));
  const cols = text("Columns", "", (typed) => typed && change({ cols: numberOf(typed, 1, longestSide) }));
  const [tray, progress] = [h("div", { class: "tray" }), h("p", { "aria-live": "polite" })];
  const clear = button("Clear all tiles", () =>
    page.go({ ...fresh, tiles: storedOf({ ...trayOf(page.link.tiles), tiles: [] }) }),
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

  const field = (tile: number, side: string): HTMLInputElement => {
    const input = h("input", {
      class: side,
      "aria-label": `Tile ${tile + 1}, ${side}`,
      maxlength: 7,
      autocapitalize: "off",
      autocomplete: "off",
    });
    input.onfocus = () => input.select();
    input.oninput = () => {
      input.value = input.value.replace(/[\s,]/g, "");
      if (/^[a-z0]$/i.test(input.value)) fields[fields.indexOf(input) + 1]?.focus();
      change({ tiles: [fields.map((each) => each.value)] });
    };
    return input;
  };

  return {
    root,
    async update() {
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
