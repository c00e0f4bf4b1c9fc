// Shows a puzzle in its rows and columns, and the digits that are left.

import { type Child, h, moveByArrows, picture, reveal, scrolling, sourceOf } from "./dom";
import type { Paper, PaperLine, Reading, Scene, Spot, Square } from "./protocol";

/** The digit in each place that has one. */
type Values = Readonly<Record<number, number>>;

/** The places that get each look. */
type Looks = Partial<Record<"lit" | "faulty" | "decided" | "forced", number[]>>;

function looksOf(looks: Looks, place: number): string[] {
  return Object.entries(looks).flatMap(([look, places]) => (places.includes(place) ? [look] : []));
}

export interface Marks {
  values: Values;
  /** Digits that hold only under a supposition. They are drawn in grey where a place has no value. */
  supposed?: Values;
  places?: Looks;
  lit?: Spot[];
  clashing?: Spot[];
  rows?: number[];
  carried?: Record<string, number>;
  /** Places that the puzzle itself fills. */
  given?: number[];
}

interface Options {
  hasCarries?: boolean;
  /** Gives each letter a field under it. A value of undefined clears the slot. */
  onType?: (slot: number, value: number | undefined) => void;
}

interface Box {
  element: HTMLElement;
  digit: HTMLElement;
  square: Square;
  row: number;
}

/** A larger puzzle is not drawn, because browsers would slow down and nobody could read it. */
const maxSquares = 3000;

export function fitsScreen(paper: Paper | undefined): paper is Paper {
  return (
    paper !== undefined && [...paper.lines, ...paper.asides].reduce((sum, line) => sum + line.squares.length, 0) <= maxSquares
  );
}

export class PaperView {
  readonly root: HTMLElement;
  private readonly boxes: Box[] = [];
  private readonly carries = new Map<string, HTMLElement>();

  constructor(
    private readonly paper: Paper,
    private readonly options: Options = {},
  ) {
    const hasNumbers =
      (paper.lines.length > 3 && paper.lines.filter((line) => line.squares.some((s) => s.hasRule)).length > 1) ||
      (paper.asides.some((line) => !line.isClue) && paper.lines.length + paper.asides.length > 1);
    const rowsOf = ({ row, squares, carries }: PaperLine): Child[] => [
      h(
        "tr",
        {},
        hasNumbers && h("th", { scope: "row" }, h("span", { class: "unseen" }, "Row "), String(row)),
        ...squares.map((square) => this.cell(square, row)),
      ),
      options.hasCarries &&
        carries.length > 0 &&
        h("tr", { class: "carries" }, hasNumbers && h("td"), ...carries.map((name) => this.carry(name))),
    ];
    const table = (lines: PaperLine[], style: string): HTMLElement => h("table", { class: style }, ...lines.flatMap(rowsOf));
    this.root = h(
      "div",
      { class: "paper", role: "group", "aria-label": "The puzzle", tabindex: !options.onType && 0 },
      paper.lines.length > 0 && table(paper.lines, "columns"),
      ...paper.asides.map((line) => table([line], "aside")),
    );
    this.root.style.setProperty(
      "--across",
      String(Math.max(...[...paper.lines, ...paper.asides].map((line) => line.squares.length)) + 1),
    );
    this.root.style.setProperty("--down", String(paper.lines.length + paper.asides.length));
    moveByArrows(this.root, "input");
    const more = h("div", { class: "more", "aria-hidden": "true" }, "▾ more below");
    const signal = (): void => {
      const below = this.root.lastElementChild?.previousElementSibling?.getBoundingClientRect().bottom ?? 0;
      more.hidden = below < this.root.getBoundingClientRect().bottom + 4;
    };
    this.root.append(more);
    this.root.onscroll = signal;
    new ResizeObserver(signal).observe(this.root);
  }

  private carry(name: string): HTMLElement {
    const cell = h("td", {}, name);
    if (name) this.carries.set(name, cell);
    return cell;
  }

  private cell(square: Square, row: number): HTMLElement {
    const letter = this.paper.letters[square.slot];
    const digit =
      letter && this.options.onType
        ? this.field(square.slot, `${letter.name} in row ${row}`)
        : h("span", { class: "digit" }, !letter && square.text);
    const name = letter && h("span", { class: "letter" }, square.text, square.number && h("sub", {}, square.number));
    const element = h("td", { class: letter ? "open" : "fixed" }, name, digit);
    element.classList.toggle("rule", square.hasRule === true);
    element.classList.toggle("bracket", square.hasBracket === true);
    this.boxes.push({ element, digit, square, row });
    return element;
  }

  private field(slot: number, label: string): HTMLInputElement {
    const input = h("input", {
      class: "digit",
      "aria-label": label,
      inputmode: this.paper.digits.length > 10 ? "text" : "numeric",
      autocomplete: "off",
    });
    input.onfocus = () => input.select();
    input.oninput = (event) => {
      const typed = (event instanceof InputEvent && event.data ? event.data : input.value).slice(-1).toUpperCase();
      const value = this.paper.digits.indexOf(typed);
      input.value = value < 0 && typed ? (input.dataset.entered ?? "") : typed;
      if (input.value !== input.dataset.entered) this.options.onType?.(slot, value < 0 ? undefined : value);
      input.dataset.entered = input.value;
    };
    return input;
  }

  show({ values, supposed = {}, places = {}, lit = [], clashing = [], rows = [], carried = {}, given = [] }: Marks): this {
    for (const [name, cell] of this.carries) cell.textContent = name in carried ? `${name}=${carried[name]}` : name;
    for (const { element, digit, square, row } of this.boxes) {
      const isAt = (place: Spot): boolean => place.row === row - 1 && place.cell === square.cell;
      const shown = this.paper.digits[values[square.slot] ?? supposed[square.slot] ?? -1] ?? "";
      const isSupposed = shown !== "" && values[square.slot] === undefined;
      const looks = looksOf(places, square.slot);
      element.classList.toggle("lit", lit.some(isAt) || (rows.includes(row) && square.cell >= 0) || looks.includes("lit"));
      element.classList.toggle("clash", clashing.some(isAt) || looks.includes("faulty"));
      for (const look of ["decided", "forced"]) element.classList.toggle(look, looks.includes(look));
      element.classList.toggle("supposed", isSupposed);
      if (digit instanceof HTMLInputElement) {
        digit.value = shown;
        digit.dataset.entered = isSupposed ? "" : shown;
        digit.readOnly = given.includes(square.slot);
        digit.setAttribute("aria-invalid", String(clashing.some(isAt)));
      } else if (square.slot >= 0) {
        digit.textContent = shown;
      }
    }
    requestAnimationFrame(() => reveal(this.root, this.root.querySelector(".lit")));
    return this;
  }
}

/** Shows positions of any puzzle: on its paper, or else as pictures with marks above their cells. */
export class SceneView {
  readonly root: HTMLElement;
  private readonly paper: PaperView | undefined;
  private readonly image = picture("", "The puzzle as it stands");
  private readonly cells: HTMLElement[];

  constructor({ paper, places, across }: Reading, hasCarries = false) {
    this.paper = fitsScreen(paper) ? new PaperView(paper, { hasCarries }) : undefined;
    this.cells = paper ? [] : places.map(() => h("span"));
    this.root = this.paper?.root ?? h("div", { class: "scene", hidden: true }, this.image, h("div", {}, ...this.cells));
    if (paper) return;
    this.root.style.setProperty("--across", String(across));
    this.root.style.setProperty("--down", String(places.length / across));
  }

  show(scene: Scene, marks: Omit<Marks, "values"> = {}): this {
    this.paper?.show({ ...marks, values: scene.values, clashing: scene.clashes.flatMap((clash) => clash.spots) });
    this.root.hidden = !(this.paper || scene.picture);
    this.image.src = sourceOf(scene.picture ?? "");
    for (const [place, cell] of this.cells.entries()) cell.className = looksOf(marks.places ?? {}, place).join(" ");
    return this;
  }
}

export function settled(left: number[][]): Values {
  return Object.fromEntries(left.flatMap((values, slot) => (values.length === 1 ? values.map((value) => [slot, value]) : [])));
}

/** Digits that were there before, and are gone now, are crossed out. */
export function digitGrid(paper: Paper, left: number[][], before = left): HTMLElement {
  const rows = paper.letters.map((letter, slot) => {
    const cells = paper.digits.map((digit, value) => {
      if (left[slot]?.includes(value)) return h("td", { class: left[slot]?.length === 1 ? "only" : "left" }, digit);
      return h("td", {}, before[slot]?.includes(value) && h("del", {}, digit, h("span", { class: "unseen" }, " is ruled out")));
    });
    return h("tr", {}, h("th", { scope: "row" }, letter.name), ...cells);
  });
  return scrolling("Digits still possible", h("table", { class: "grid" }, h("caption", {}, "Digits still possible"), ...rows));
}
