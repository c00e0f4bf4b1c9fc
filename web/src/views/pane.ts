// One solver's half of Watch: the puzzle as it stands, the last step, and where the work has gone.

import { choice } from "../controls";
import { button, fill, h, picture, scrolling } from "../dom";
import { Refusal } from "../engine";
import { type Page, unlessSuperseded } from "../page";
import { digitGrid, SceneView } from "../paper";
import type { Clause, Frame, Orders, Reading } from "../protocol";
import { Film } from "./film";
import { OrderControl } from "./order";
import { terms } from "./terms";

export const solvers: [string, string][] = [
  ["naive", "The naive search"],
  ["backtrack", "Tuned backtracking"],
  ["dpll", "The SAT solver DPLL"],
  ["gophersat", "The SAT solver gophersat"],
];

function depthChart(order: string[], depths: number[]): HTMLElement {
  const max = Math.max(1, ...depths);
  const rows = order.map((place, depth) => {
    const [nodes, bar] = [depths[depth] ?? 0, h("span", { class: "bar" })];
    bar.style.width = `${(65 * nodes) / max}%`;
    const track = h("span", { class: "track" }, nodes > 0 && bar, nodes.toLocaleString("en"));
    return h("tr", {}, h("th", { scope: "row" }, place), h("td", {}, track));
  });
  return scrolling("Nodes at each depth", h("table", { class: "depths" }, h("caption", {}, "Nodes at each depth"), ...rows));
}

/** A cell of a board shows its digits, or how many ways it has to take a tile. */
function valuesLeft({ paper, across }: Reading, hasTiles: boolean, { left, struck }: Frame): HTMLElement {
  if (paper) return digitGrid(paper, left, struck);
  const cells = left.map((values) =>
    h("td", { class: values.length === 1 && "only" }, hasTiles ? String(values.length) : values.join(" ")),
  );
  const rows = Array.from({ length: cells.length / across }, (_, i) => h("tr", {}, ...cells.slice(i * across, (i + 1) * across)));
  const title = hasTiles ? "Ways still possible to fill each cell" : "Digits still possible";
  return scrolling(title, h("table", { class: "grid cells" }, h("caption", {}, title), ...rows));
}

function lineOf({ event, text }: Frame): string {
  const solution = `✓ Solution: ${text.replaceAll("\n", " / ")}`;
  return { place: `Try ${text}.`, "dead end": `✗ ${text}`, learn: `${text}.`, solution }[event] ?? text;
}

function legendOf(solver: string): HTMLElement {
  const sample = (style: string, word = style): HTMLElement => h("span", { class: `sample ${style}` }, word);
  const words = {
    dpll: [
      sample("decided", "guessed"),
      " ",
      sample("forced"),
      ` ${terms.node} ${terms.clause} ${terms.conflict} Press a dead end to see what led to it.`,
    ],
    gophersat: [sample("forced"), ` ${terms.clause} ${terms.conflict} Press a learned clause to see why it holds.`],
  }[solver] ?? [terms.node];
  return h("p", {}, ...words);
}

export class Pane {
  readonly root: HTMLElement;
  private readonly solver;
  private readonly order;
  private readonly puzzle = h("div");
  private readonly line = h("div", { class: "step" });
  private readonly reasons = h("div", { class: "chain", "aria-live": "polite" });
  private readonly work = h("div");
  private readonly method = h("div", { class: "aside-text" });
  private loaded: { key: string; film: Film; reading: Reading; scene: SceneView; hasFailed?: boolean } | undefined;
  private frame: Frame | undefined;

  /** Pressing a clause or a dead end calls onHold to pause the search, because the next step would move it away. */
  constructor(
    private readonly page: Page,
    private readonly name: string,
    onChoice: (solver: string) => void,
    onOrder: (order: string) => void,
    private readonly onHold: () => void,
  ) {
    this.solver = choice(name, solvers, onChoice);
    this.order = new OrderControl(name, onOrder, () => this.loaded?.film.order ?? []);
    this.root = h(
      "div",
      { class: "pane" },
      this.solver.root,
      this.order.root,
      this.puzzle,
      this.line,
      this.reasons,
      this.work,
      this.method,
    );
  }

  /** The number of the last step, or Infinity if that is not known yet. */
  get last(): number {
    return this.loaded?.hasFailed ? 0 : (this.loaded?.film.end?.number ?? Infinity);
  }

  get words(): string {
    return this.frame ? `${this.name}: ${lineOf(this.frame)}` : "";
  }

  load(solver: string, chosenOrder: string, reading: Reading): void {
    const orders = this.ordersOf(solver);
    const order = orders ? chosenOrder : "";
    const key = JSON.stringify([solver, order, this.page.subject]);
    this.order.show(orders, order, reading);
    this.solver.show(solver);
    if (this.loaded?.key === key && !this.loaded.hasFailed) return;
    this.loaded = { key, film: new Film(this.page, solver, order), reading, scene: new SceneView(reading, true) };
    this.frame = undefined;
    fill(this.puzzle, this.loaded.scene.root);
    for (const part of [this.line, this.reasons, this.work, this.method]) fill(part);
  }

  async fetch(step: number, stride: number): Promise<void> {
    const { loaded } = this;
    try {
      if (!loaded?.hasFailed) await loaded?.film.fetch(step, stride);
    } catch (error) {
      if (!(error instanceof Refusal && loaded)) throw error;
      fill(this.line, this.page.errorBox(error));
      loaded.hasFailed = true;
    }
  }

  show(step: number): void {
    const frame = this.loaded?.film.at(step);
    if (!this.loaded || !frame || frame === this.frame) return;
    const { film, reading } = this.loaded;
    const orders = this.ordersOf(film.solver);
    this.frame = frame;
    this.draw([]);
    fill(this.line, frame.event !== "learn" && this.event(frame), ...frame.learned.map((clause) => this.clause(clause)));
    fill(this.reasons);
    fill(
      this.work,
      reading.key && h("p", { class: "aside-text" }, reading.key),
      frame.unlaid &&
        h("figure", {}, h("figcaption", {}, "Tiles that are left"), picture(frame.unlaid, "The tiles that are not laid")),
      frame.left.length > 0 ? valuesLeft(reading, this.page.kind.hasTiles, frame) : depthChart(film.order, frame.depths),
    );
    fill(this.method, legendOf(film.solver), h("p", {}, film.method), orders && h("p", {}, orders.own));
  }

  private ordersOf(solver: string): Orders | undefined {
    return solver === "backtrack" ? this.page.kind.orders : undefined;
  }

  private draw(lit: number[]): void {
    if (!this.frame) return;
    const { clashes, carried, decided, forced, left } = this.frame;
    const faulty = clashes.flatMap((clash) => clash.places);
    this.loaded?.scene.show(this.frame, { carried, places: { lit, faulty, ...(left.length > 0 && { decided, forced }) } });
  }

  private event(frame: Frame): HTMLElement {
    const style = frame.event === "dead end" ? "ordered failed" : "ordered";
    if (!frame.deadEnd) return h("p", { class: style }, lineOf(frame));
    const title = `What led to dead end ${frame.deadEnd}`;
    return this.question(`${lineOf(frame)} Why?`, style, frame.deadEnd, title, []);
  }

  private clause({ number, text, places }: Clause): HTMLElement {
    return this.question(`Learned ${number}: ${text}.`, "ordered", number, `Why clause ${number} holds`, places);
  }

  /** Returns a button that shows the chain of clauses behind the dead end or the learned clause with a number. */
  private question(label: string, style: string, number: number, title: string, lit: number[]): HTMLElement {
    const explain = (): void => void this.explain(number, title, lit).catch(unlessSuperseded);
    const element = button(label, explain, { id: `clause-${this.name.charAt(0)}-${number}`, class: `clause ${style}` });
    element.onpointerdown = this.onHold;
    return element;
  }

  private async explain(number: number, title: string, lit: number[]): Promise<void> {
    this.onHold();
    this.draw(lit);
    const { frame } = this;
    try {
      const { start, lines } = (await this.page.ask("why", { solver: this.loaded?.film.solver ?? "", number })).result;
      const chain = h("ol", { class: "lines", tabindex: 0 }, ...lines.map((line) => h("li", { class: "ordered" }, line)));
      if (frame !== this.frame) return;
      fill(this.reasons, h("div", { class: "hint new" }, h("b", {}, title), start && h("p", { class: "ordered" }, start), chain));
      this.reasons.scrollIntoView({ block: "nearest" }); // On a small screen it would open out of sight.
    } catch (error) {
      fill(this.reasons, this.page.errorBox(error, "There is no reason yet."));
    }
  }
}
