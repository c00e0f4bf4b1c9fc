// A board on which tiles are laid by hand: by tapping, by dragging, or by keyboard.

import { announce, button, enable, h, moveByArrows, row, sourceOf } from "../dom";
import type { Face, Piece, Reading, Standing, TileSet } from "../protocol";

/** A pointer that moves farther than this many pixels is dragging, not tapping. */
const maxTapDistance = 12;

/** Only one of the buttons is a stop for Tab, and arrow keys reach the others. */
function group(style: string, label: string, buttons: HTMLElement[], children = buttons): HTMLElement {
  const element = h("div", { class: style, role: "group", "aria-label": label }, ...children);
  moveByArrows(element, "button");
  element.addEventListener("focusin", (event) => {
    for (const each of buttons) each.tabIndex = each === event.target ? 0 : -1;
  });
  return element;
}

/** Puts the numbers of the columns above the cells, and that of each row before it. */
function numbered(cells: HTMLElement[], across: number): HTMLElement[] {
  const label = (words: string): HTMLElement => h("span", { "aria-hidden": "true" }, words);
  const columns = Array.from({ length: across }, (_, i) => label(`c${i + 1}`));
  return [
    label(""),
    ...columns,
    ...cells.flatMap((cell, i) => (i % across === 0 ? [label(`r${i / across + 1}`), cell] : [cell])),
  ];
}

const howToPlay =
  "Drag a tile onto the board, or tap it and then a cell. Tap it again to turn it. " +
  "By keyboard, arrows move, Enter takes or lays a tile, R turns it, Delete takes it off, and Escape lets go.";

export class Board {
  readonly root: HTMLElement;
  readonly rules: string;
  private readonly pieces: Piece[];
  private readonly stock: HTMLElement;
  private readonly cells: HTMLElement[];
  private readonly unplaced: HTMLElement[];
  private readonly rotateButton = button("Turn", () => this.rotate(this.held));
  private readonly takeOffButton = button("Take off", () => this.takeOff(this.held));
  private readonly rotations = new Map<Piece, number>();
  private laid: (Piece | undefined)[] = [];
  private given: number[] = [];
  private held: Piece | undefined;

  constructor(
    private readonly reading: Reading,
    { pieces, rules }: TileSet,
    private readonly onMove: (move: string) => void,
  ) {
    [this.pieces, this.rules] = [pieces, [...rules, howToPlay].join(" ")];
    this.cells = reading.places.map((_, place) =>
      this.slot(
        () => this.laid[place],
        () => this.tapCell(place),
      ),
    );
    this.unplaced = pieces.map((piece) =>
      this.slot(
        () => piece,
        () => this.tap(piece),
      ),
    );
    const board = group("board", "The board", this.cells, numbered(this.cells, reading.across));
    board.style.setProperty("--across", String(reading.across));
    board.style.setProperty("--down", String(reading.places.length / reading.across));
    const tools = row(this.rotateButton, this.takeOffButton);
    this.stock = group("stock", "Loose tiles", this.unplaced);
    this.root = h("div", { class: "table" }, board, tools, this.stock);
    this.root.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      this.held = undefined;
      this.paint();
    };
  }

  show(at: Standing): void {
    [this.laid, this.given] = [[], at.given];
    for (const assignment of at.assignments) {
      const [number, place = "", degrees] = assignment.split(/[@+]/);
      const piece = this.pieces.find((each) => String(each.number) === number);
      this.laid[this.reading.places.indexOf(place)] = piece;
      if (piece) this.rotations.set(piece, Number(degrees) / 90);
    }
    for (const cell of this.cells) cell.className = "slot";
    const hinted = at.moves.at(-1)?.match(/^h\/\d+@(\w+)/)?.[1] ?? "";
    this.cells[this.reading.places.indexOf(hinted)]?.classList.add("hinted");
    for (const [first, second] of at.clashes.map((clash) => clash.places)) {
      const side = second === undefined ? "all" : second - (first ?? 0) === this.reading.across ? "bottom" : "right";
      this.cells[first ?? -1]?.classList.add(`clash-${side}`);
    }
    this.paint();
  }

  private faceOf(piece: Piece): Face | undefined {
    return piece.turns[this.rotations.get(piece) ?? 0];
  }

  private nameOf(piece: Piece): string {
    return `tile ${piece.number}, clockwise from the top ${this.faceOf(piece)?.edges.join(" ")}`;
  }

  private paint(): void {
    const dress = (slot: HTMLElement, piece: Piece | undefined, label: string): void => {
      slot.style.backgroundImage = piece ? `url("${sourceOf(this.faceOf(piece)?.picture ?? "")}")` : "";
      slot.setAttribute("aria-label", `${label}${piece ? this.nameOf(piece) : "empty"}`);
      slot.setAttribute("aria-pressed", String(piece !== undefined && piece === this.held));
    };
    for (const [place, cell] of this.cells.entries()) dress(cell, this.laid[place], `${this.reading.places[place]}: `);
    for (const [i, slot] of this.unplaced.entries()) {
      slot.hidden = this.laid.includes(this.pieces[i]);
      dress(slot, this.pieces[i], "Loose ");
    }
    for (const slots of [this.cells, this.unplaced.filter((slot) => !slot.hidden)]) {
      if (slots[0] && !slots.some((slot) => slot.tabIndex === 0)) slots[0].tabIndex = 0;
    }
    enable(this.rotateButton, (this.held?.turns.length ?? 0) > 1);
    enable(this.takeOffButton, this.held !== undefined && this.laid.includes(this.held) && !this.isPinned(this.held));
  }

  private isPinned(piece: Piece): boolean {
    return this.given.includes(this.laid.indexOf(piece));
  }

  private tap(piece: Piece): void {
    if (piece === this.held) this.rotate(piece);
    this.held = piece;
    this.paint();
  }

  /** Tapping a cell picks up its tile, unless the player holds a loose tile that is to replace it. */
  private tapCell(place: number): void {
    const there = this.laid[place];
    if (there && (!this.held || this.laid.includes(this.held))) this.tap(there);
    else if (this.held) this.lay(this.held, place);
  }

  private lay(piece: Piece, place: number, rotation = this.rotations.get(piece) ?? 0): void {
    // A tile that is only rotated stays selected.
    if (this.laid[place] !== piece) this.held = undefined;
    // A second rotation may come before the first is drawn.
    this.rotations.set(piece, rotation);
    if (this.laid[place] !== piece && (this.isPinned(piece) || this.given.includes(place)))
      announce("A pinned tile stays where it is.");
    else this.onMove(`${piece.number}@${this.reading.places[place]}+${90 * rotation}`);
  }

  private rotate(piece: Piece | undefined): void {
    if (!piece) return;
    const next = ((this.rotations.get(piece) ?? 0) + 1) % piece.turns.length;
    if (this.laid.includes(piece)) {
      this.lay(piece, this.laid.indexOf(piece), next);
      return;
    }
    this.rotations.set(piece, next);
    this.paint();
    announce(this.nameOf(piece));
  }

  private takeOff(piece: Piece | undefined): void {
    if (piece && this.laid.includes(piece) && !this.isPinned(piece))
      this.onMove(`-${this.reading.places[this.laid.indexOf(piece)]}`);
  }

  private slot(pieceIn: () => Piece | undefined, onTap: () => void): HTMLElement {
    const slot = h("button", { type: "button", class: "slot", tabindex: -1 });
    let wasDragged = false;
    slot.onclick = (event) => (!wasDragged || event.detail === 0) && onTap();
    slot.onkeydown = (event) => {
      if (event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey) this.rotate(pieceIn() ?? this.held);
      if (event.key === "Delete" || event.key === "Backspace") this.takeOff(pieceIn());
    };
    slot.onpointerdown = (start) => {
      const piece = pieceIn();
      wasDragged = false;
      if (!piece || start.button !== 0) return;
      const ghost = h("div", { class: "slot ghost" });
      ghost.style.backgroundImage = slot.style.backgroundImage;
      slot.setPointerCapture(start.pointerId);
      let lastX = start.clientX;
      slot.onpointermove = (move) => {
        wasDragged ||= Math.hypot(move.clientX - start.clientX, move.clientY - start.clientY) > maxTapDistance;
        ghost.style.translate = `calc(${move.clientX}px - 50%) calc(${move.clientY}px - 50%)`;
        if (wasDragged) document.body.append(ghost);
        // Tiles switch off the browser's touch scrolling, so the row of loose tiles is scrolled here.
        if (move.pointerType === "touch" && this.stock.contains(slot) && this.stock.contains(under(move)))
          this.stock.scrollLeft += lastX - move.clientX;
        lastX = move.clientX;
      };
      slot.onpointerup = slot.onpointercancel = (end) => {
        slot.onpointermove = slot.onpointerup = slot.onpointercancel = null;
        ghost.remove();
        if (end.type === "pointerup" && wasDragged) this.drop(piece, end);
        else if (end.type === "pointerup" && end.pointerType === "touch") {
          // A browser sends no click if the finger slips, so the tap is handled here and any click is ignored.
          wasDragged = true;
          onTap();
        }
      };
    };
    return slot;
  }

  /** Dropping a tile beside the board takes it off, except by touch, where the player may have meant to scroll. */
  private drop(piece: Piece, end: PointerEvent): void {
    const target = under(end);
    const place = target instanceof HTMLElement ? this.cells.indexOf(target) : -1;
    if (place >= 0 && this.laid[place] !== piece) this.lay(piece, place);
    else if (place < 0 && (end.pointerType !== "touch" || this.stock.contains(target))) this.takeOff(piece);
  }
}

function under({ clientX, clientY }: PointerEvent): Element | null {
  return document.elementFromPoint(clientX, clientY);
}
