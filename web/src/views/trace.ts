// Watch: two searches of one puzzle, step by step and side by side.

import { choice, text } from "../controls";
import { announce, button, enable, fill, h } from "../dom";
import { Interruption } from "../engine";
import { type Page, type Part, unlessSuperseded } from "../page";
import { numberOf } from "../state";
import { Pane, solvers } from "./pane";

const speeds = [1, 4, 20, 200, 2000, 20_000];

/** At higher speeds Watch skips steps, since nobody could see more frames than this. */
const maxFramesPerSecond = 20;

export function trace(page: Page): Part {
  const chosen = (): string[] =>
    ["naive", "gophersat"].map((usual, i) => solvers.find(([name]) => name === page.state.solvers[i])?.[0] ?? usual);
  const panes = ["First solver", "Second solver"].map((name, i) => {
    const choose = (solver: string): void => page.go({ solvers: chosen().map((old, at) => (at === i ? solver : old)) });
    const reorder = (order: string): void => page.go(i === 0 ? { order1: order } : { order2: order });
    return new Pane(page, name, choose, reorder, () => isPlaying && goTo(step));
  });
  const last = (): number => Math.max(...panes.map((pane) => pane.last));
  let perSecond = 4;
  let [step, wanted, stride] = [0, 0, 1];
  let isPlaying = page.state.at === undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let timer: number | undefined;
  let puzzle = "";
  const isOnShow = (): boolean => root.isConnected && puzzle === JSON.stringify(page.subject);

  const paint = (started: number): void => {
    step = wanted = Math.min(wanted, last());
    isPlaying &&= step < last();
    for (const pane of panes) pane.show(step);
    page.note({ at: step }, isPlaying);
    counter.textContent = `Step ${step.toLocaleString("en")}`;
    toggle.textContent = isPlaying ? "Pause" : "Play";
    for (const control of [start, back]) enable(control, step > 0);
    for (const control of [forward, skip]) enable(control, step < last());
    clearTimeout(timer);
    if (isPlaying) timer = setTimeout(advance, 1000 / Math.min(perSecond, maxFramesPerSecond) - (performance.now() - started));
    else announce(panes.map((pane) => pane.words).join(" "));
  };

  /** Steps that are wanted in quick succession share one search, since each waits for the one before. */
  let queue = Promise.resolve();
  const catchUp = async (): Promise<void> => {
    const [target, started] = [wanted, performance.now()];
    try {
      for (const pane of panes) if (target === wanted && isOnShow()) await pane.fetch(target, stride);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      fill(
        notice,
        page.errorBox(error, "The searches stay where they were.", () => goTo(target)),
      );
      [wanted, isPlaying] = [step, false];
      paint(started);
    }
    if (target === wanted && isOnShow()) paint(started);
  };

  const goTo = (target: number, by = 1, keepsPlaying = false): void => {
    clearTimeout(timer);
    fill(notice);
    [wanted, stride, isPlaying] = [Math.max(0, target), by, keepsPlaying];
    toggle.textContent = isPlaying ? "Pause" : "Play";
    queue = queue.then(catchUp).catch(unlessSuperseded);
  };
  const advance = (): void => {
    const by = Math.ceil(perSecond / maxFramesPerSecond);
    if (isOnShow()) goTo(step < last() ? step + by : 0, by, true);
  };
  const near = (): number => (Number.isFinite(wanted) ? wanted : step);

  const toggle = button("Play", () => (isPlaying ? goTo(step) : advance()), { class: "primary toggles" });
  const start = button("|◀", () => goTo(0), { id: "step-start", "aria-label": "Back to the start" });
  const back = button("◀", () => goTo(near() - 1, -1), { id: "step-back", "aria-label": "Step back" });
  const forward = button("▶", () => goTo(near() + 1), { id: "step-forward", "aria-label": "Step forward" });
  const skip = button("Skip to the end", () => goTo(Infinity));
  const jump = text("Go to step", "0", (typed) => typed && goTo(numberOf(typed.replace(/\D/g, ""), 0)));
  const speed = choice(
    "Speed",
    speeds.map((n) => [String(n), `${n.toLocaleString("en")} a second`]),
    (value) => {
      perSecond = Number(value);
    },
  );
  const [counter, notice] = [h("span"), h("div")];
  const root: HTMLElement = h(
    "div",
    {},
    h("div", { class: "row transport" }, toggle, start, back, forward, skip, speed.root, jump.root, counter),
    notice,
    h("div", { class: "panes" }, ...panes.map((pane) => pane.root)),
    h("p", { class: "aside-text" }, "Each search stops at its first solution."),
  );
  return {
    root,
    async update() {
      clearTimeout(timer);
      speed.show(String(perSecond));
      const reading = await page.read();
      puzzle = JSON.stringify(page.subject);
      const orders = [page.state.order1, page.state.order2];
      for (const [i, solver] of chosen().entries()) panes[i]?.load(solver, orders[i] ?? "", reading);
      step = page.state.at ?? 0;
      goTo(step, 1, isPlaying);
      await queue;
    },
  };
}
