// One solver's half of Watch: the puzzle as it stands, the last step, and where the work has gone.

import { choice } from "../controls";
import { button, fill, h, picture, scrolling } from "../dom";
import { Refusal } from "../engine";
import { type Page, unlessSuperseded } from "../page";
import { digitGrid, SceneView } from "../paper";
import type { Clause, Frame, Reading } from "../protocol";
import { Film } from "./film";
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
  const sample = (style: string): HTMLElement => h("span", { class: `sample ${style}` }, style);
  const words = {
    dpll: [sample("guessed"), " ", sample("forced"), ` ${terms.node} ${terms.clause} ${terms.conflict}`],
    gophersat: [sample("forced"), ` ${terms.clause} ${terms.conflict} Press a learned clause to see why it holds.`],
  }[solver] ?? [terms.node];
  return h("p", {}, ...words);
}

export class Pane {
  readonly root: HTMLElement;
  private readonly solver;
  private readonly puzzle = h("div");
  private readonly line = h("div", { class: "step" });
  private readonly reasons = h("div", { "aria-live": "polite" });
  private readonly work = h("div");
  private readonly method = h("div", { class: "aside-text" });
  private loaded: { key: string; film: Film; reading: Reading; scene: SceneView; hasFailed?: boolean } | undefined;
  private frame: Frame | undefined;

  /** Pressing a clause calls onHold to pause the search, because the next step would move the clause away. */
  constructor(
    private readonly page: Page,
    private readonly name: string,
    onChoice: (solver: string) => void,
    private readonly onHold: () => void,
  ) {
    this.solver = choice(name, solvers, onChoice);
    this.root = h("div", { class: "pane" }, this.solver.root, this.puzzle, this.line, this.reasons, this.work, this.method);
  }

  /** The number of the last step, or Infinity if that is not known yet. */
  get last(): number {
    return this.loaded?.hasFailed ? 0 : (this.loaded?.film.end?.number ?? Infinity);
  }

  get words(): string {
    return this.frame ? `${this.name}: ${lineOf(this.frame)}` : "";
  }

  load(solver: string, reading: Reading): void {
    const key = JSON.stringify([solver, this.page.subject]);
    this.solver.show(solver);
    if (this.loaded?.key === key && !this.loaded.hasFailed) return;
    this.loaded = { key, film: new Film(this.page, solver), reading, scene: new SceneView(reading, true) };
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
    this.frame = frame;
    this.draw([]);
    const said = h("p", { class: frame.event === "dead end" ? "ordered failed" : "ordered" }, lineOf(frame));
    fill(this.line, frame.event !== "learn" && said, ...frame.learned.map((clause) => this.clause(clause)));
    fill(this.reasons);
    fill(
      this.work,
      reading.key && h("p", { class: "aside-text" }, reading.key),
      frame.loose &&
        h("figure", {}, h("figcaption", {}, "Tiles that are left"), picture(frame.loose, "The tiles that are not laid")),
      frame.left.length > 0 ? valuesLeft(reading, this.page.kind.hasTiles, frame) : depthChart(film.order, frame.depths),
    );
    fill(this.method, legendOf(film.solver), h("p", {}, film.method));
  }

  private draw(lit: number[]): void {
    if (!this.frame) return;
    const { clashes, carried, guessed, forced, left } = this.frame;
    const faulty = clashes.flatMap((clash) => clash.places);
    this.loaded?.scene.show(this.frame, { carried, places: { lit, faulty, ...(left.length > 0 && { guessed, forced }) } });
  }

  private clause(clause: Clause): HTMLElement {
    const attributes = { id: `clause-${this.name.charAt(0)}-${clause.number}`, class: "clause ordered" };
    const explain = (): void => void this.explain(clause).catch(unlessSuperseded);
    const element = button(`Learned ${clause.number}: ${clause.text}.`, explain, attributes);
    element.onpointerdown = this.onHold;
    return element;
  }

  private async explain({ number, places }: Clause): Promise<void> {
    this.onHold();
    this.draw(places);
    const { frame } = this;
    try {
      const why = (await this.page.ask("why", { clause: number })).result;
      const lines = h("ol", { class: "lines", tabindex: 0 }, ...why.lines.map((line) => h("li", { class: "ordered" }, line)));
      const opposite = why.suppose && h("p", { class: "ordered" }, `Suppose the opposite: ${why.suppose}.`);
      const known = why.known && h("p", { class: "ordered" }, `It is settled already that ${why.known}.`);
      if (frame === this.frame)
        fill(this.reasons, h("div", { class: "hint new" }, h("b", {}, `Why clause ${number} holds`), opposite, known, lines));
    } catch (error) {
      fill(this.reasons, this.page.errorBox(error, "There is no reason yet."));
    }
  }
}
