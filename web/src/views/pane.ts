// One solver's half of Watch: the puzzle as it stands, the last step, and where the work has gone.

import { choice } from "../controls";
import { button, type Child, fill, h, scrolling } from "../dom";
import { type Page, unlessSuperseded } from "../page";
import { digitGrid, SceneView } from "../paper";
import type { Frame, Reading } from "../protocol";
import { Film } from "./film";

export const solvers: [string, string][] = [
  ["naive", "The naive search"],
  ["backtrack", "Tuned backtracking"],
  ["gophersat", "The SAT solver gophersat"],
];

function depthChart(order: string[], depths: number[]): HTMLElement {
  const most = Math.max(1, ...depths);
  const rows = order.map((place, depth) => {
    const [nodes, bar] = [depths[depth] ?? 0, h("span", { class: "bar" })];
    bar.style.width = `${(65 * nodes) / most}%`;
    const track = h("span", { class: "track" }, nodes > 0 && bar, nodes.toLocaleString("en"));
    return h("tr", {}, h("th", { scope: "row" }, place), h("td", {}, track));
  });
  return scrolling("Nodes at each depth", h("table", { class: "depths" }, h("caption", {}, "Nodes at each depth"), ...rows));
}

/** A cell of a board shows its digits, or how many ways it has to take a tile. */
function valuesLeft({ paper, across }: Reading, hasTiles: boolean, left: number[][], before: number[][]): HTMLElement {
  if (paper) return digitGrid(paper, left, before);
  const cells = left.map((values) =>
    h("td", { class: values.length === 1 && "only" }, hasTiles ? String(values.length) : values.join(" ")),
  );
  const rows = Array.from({ length: cells.length / across }, (_, i) => h("tr", {}, ...cells.slice(i * across, (i + 1) * across)));
  const title = hasTiles ? "Ways still possible to fill each cell" : "Digits still possible";
  return scrolling(title, h("table", { class: "grid cells" }, h("caption", {}, title), ...rows));
}

function lineOf({ event, text }: Frame): string {
  return { place: `Try ${text}.`, "dead end": `✗ ${text}`, learn: `${text}.`, solution: `✓ Solution: ${text}` }[event] ?? text;
}

export class Pane {
  readonly root: HTMLElement;
  private readonly solver;
  private readonly puzzle = h("div");
  private readonly line = h("div", { class: "step" });
  private readonly reasons = h("div", { "aria-live": "polite" });
  private readonly work = h("div");
  private readonly method = h("p", { class: "aside-text" });
  private loaded: { key: string; film: Film; reading: Reading; scene: SceneView; hasFailed?: boolean } | undefined;
  private frame: Frame | undefined;

  constructor(
    private readonly page: Page,
    private readonly name: string,
    onChoice: (solver: string) => void,
    private readonly onWhy: () => void,
  ) {
    this.solver = choice(name, solvers, onChoice);
    this.root = h("div", { class: "pane" }, this.solver.root, this.puzzle, this.line, this.reasons, this.work, this.method);
  }

  /** The number of the last step, if that is known. */
  get last(): number {
    return this.loaded?.hasFailed ? 0 : (this.loaded?.film.end?.number ?? Infinity);
  }

  get words(): string {
    return this.frame ? `${this.name}: ${lineOf(this.frame)}` : "";
  }

  load(solver: string, reading: Reading): void {
    const key = JSON.stringify([solver, this.page.request()]);
    this.solver.show(solver);
    if (this.loaded?.key === key && !this.loaded.hasFailed) return;
    this.loaded = { key, film: new Film(this.page, { solver }), reading, scene: new SceneView(reading) };
    this.frame = undefined;
    fill(this.puzzle, this.loaded.scene.root);
    for (const part of [this.line, this.reasons, this.work]) fill(part);
  }

  async show(step: number, stride: number): Promise<void> {
    if (!this.loaded || this.loaded.hasFailed) return;
    const { film, reading, scene } = this.loaded;
    try {
      const [frame, before] = [await film.at(step, stride), this.frame];
      if (!frame || frame === before) return;
      this.frame = frame;
      scene.show(frame);
      const clauses = film.clausesUpTo(step).map((clause) => this.clause(clause));
      const said = h("p", { class: frame.event === "dead end" ? "ordered failed" : "ordered" }, lineOf(frame));
      fill(this.line, frame.event !== "learn" && said, ...clauses);
      fill(this.reasons);
      const hasTiles = this.page.kind.howToEnter !== "";
      const left = frame.left.length > 0 && valuesLeft(reading, hasTiles, frame.left, before?.left ?? frame.left);
      fill(this.work, left || depthChart(film.order, frame.depths));
      this.method.textContent = `${film.method}${left ? " Press a clause to see why it holds." : ""}`;
    } catch (error) {
      fill(this.line, this.page.trouble(error));
      this.loaded.hasFailed = true;
    }
  }

  private clause(frame: Frame): Child {
    const attributes = { id: `clause-${this.name.charAt(0)}-${frame.number}`, class: "clause ordered" };
    return button(
      `Learned ${frame.number}: ${lineOf(frame)}`,
      () => void this.explain(frame).catch(unlessSuperseded),
      attributes,
    );
  }

  private async explain(clause: Frame): Promise<void> {
    this.onWhy();
    try {
      const why = (await this.page.ask("why", { settings: this.loaded?.film.settings, from: clause.number })).result;
      const lines = h("ol", { class: "lines", tabindex: 0 }, ...why.lines.map((line) => h("li", { class: "ordered" }, line)));
      const opposite = why.suppose && h("p", { class: "ordered" }, `Suppose the opposite: ${why.suppose}.`);
      fill(this.reasons, h("div", { class: "hint new" }, h("b", {}, `Why clause ${clause.number} holds`), opposite, lines));
    } catch (error) {
      fill(this.reasons, this.page.trouble(error, "There is no reason yet."));
    }
  }
}
