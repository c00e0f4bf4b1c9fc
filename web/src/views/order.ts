// Lets a visitor choose the order in which tuned backtracking fills the cells.

import { type Control, choice, text } from "../controls";
import { fill, h } from "../dom";
import type { Orders, Reading } from "../protocol";

/** The value of the menu's entry for a typed grid. */
const custom = "#";

/** Numbers the cells of a board in an order, which lists their names. Without one, it goes row by row. */
function gridOf(order: string[], { places, across }: Reading): string {
  const ranks = places.map((place, i) => String(order.indexOf(place) + 1 || i + 1).padStart(2));
  return ranks.map((rank, i) => rank + ((i + 1) % across ? " " : "\n")).join("");
}

/** Its value is "" for the backtracker's own order, the name of an order, or the text of a grid. */
export class OrderControl {
  readonly root = h("div", { class: "order" });
  private shown: { orders: Orders; menu: Control; grid: Control } | undefined;
  private reading: Reading | undefined;

  /** A new grid starts as the current order, so that the visitor has something to change. */
  constructor(
    private readonly pane: string,
    private readonly onChange: (order: string) => void,
    private readonly current: () => string[],
  ) {}

  /** Without orders, the control is hidden. */
  show(orders: Orders | undefined, order: string, reading: Reading): void {
    this.root.hidden = !orders;
    this.reading = reading;
    if (!orders) return;
    const { menu, grid } = this.shown?.orders === orders ? this.shown : this.build(orders);
    const isCustom = order !== "" && !orders.names.includes(order);
    menu.show(isCustom ? custom : order);
    grid.root.hidden = !isCustom;
    if (isCustom) grid.show(order);
  }

  private build(orders: Orders): { menu: Control; grid: Control } {
    const named = orders.names.map((name): [string, string] => [name, `By ${name}`]);
    const menu = choice("Order", [["", "Our own"], ...named, [custom, "Your own grid"]], (value) =>
      this.onChange(value === custom && this.reading ? gridOf(this.current(), this.reading) : value),
    );
    menu.root.querySelector("select")?.setAttribute("aria-label", `Order of the ${this.pane.toLowerCase()}`);
    // An empty text would mean our own order, and would hide the field while the visitor is typing.
    const grid = text(`Type or paste ${orders.grid}`, "", (typed) => this.onChange(typed || " "), 5);
    fill(this.root, menu.root, grid.root);
    this.shown = { orders, menu, grid };
    return this.shown;
  }
}
