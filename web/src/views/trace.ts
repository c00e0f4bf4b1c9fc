// Watch: two searches of one puzzle, step by step and side by side.

import { choice } from "../controls";
import { announce, button, enable, h } from "../dom";
import { listOf, numberOf } from "../link";
import { type Page, type Part, unlessSuperseded } from "../page";
import { Pane, solvers } from "./pane";

const speeds = [1, 4, 20, 200, 2000, 20_000];

/** A faster search skips steps, since nobody could see more. */
const mostFramesPerSecond = 20;

export function trace(page: Page): Part {
  const chosen = (): string[] =>
    ["naive", "gophersat"].map((usual, i) => solvers.find(([name]) => name === listOf(page.link.solvers)[i])?.[0] ?? usual);
  const panes = ["First solver", "Second solver"].map((name, i) => {
    const choose = (solver: string): void =>
      page.go({
        solvers: chosen()
          .map((old, at) => (at === i ? solver : old))
          .join(","),
      });
    return new Pane(page, name, choose, () => setPlaying(false));
  });
  const last = (): number => Math.max(...panes.map((pane) => pane.last));
  let perSecond = 4;
  let step = 1;
  let isPlaying = !page.link.at && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let timer: number | undefined;
  let moves = 0;
  let puzzle = "";
  const isOnShow = (): boolean => root.isConnected && puzzle === JSON.stringify(page.request());

  const setPlaying = (isOn: boolean): void => {
    clearTimeout(timer);
    isPlaying = isOn;
    toggle.textContent = isOn ? "Pause" : "Play";
  };

  const show = async (wanted: number, stride: number): Promise<void> => {
    const [move, started] = [++moves, performance.now()];
    clearTimeout(timer);
    for (const pane of panes) if (move === moves) await pane.show(wanted, stride);
    if (move !== moves || !isOnShow()) return;
    step = Math.min(wanted, last()) || step;
    page.note({ at: String(step) });
    counter.textContent = `Step ${step.toLocaleString("en")}`;
    enable(back, step > 1);
    for (const control of [forward, skip]) enable(control, step < last());
    setPlaying(isPlaying && step < last());
    if (isPlaying) timer = setTimeout(advance, 1000 / Math.min(perSecond, mostFramesPerSecond) - (performance.now() - started));
    else announce(panes.map((pane) => pane.words).join(" "));
  };

  const turnTo = (wanted: number, stride: number, keepsPlaying = false): void => {
    setPlaying(keepsPlaying);
    step = Number.isFinite(wanted) ? wanted : step;
    show(wanted, stride).catch(unlessSuperseded);
  };
  const advance = (): void => {
    const stride = Math.ceil(perSecond / mostFramesPerSecond);
    if (isOnShow()) turnTo(step < last() ? step + stride : 1, stride, true);
  };

  const toggle = button("Play", () => (isPlaying ? setPlaying(false) : advance()), { class: "primary toggles" });
  const back = button("◀", () => turnTo(Math.max(1, step - 1), -1), { id: "step-back", "aria-label": "Step back" });
  const forward = button("▶", () => turnTo(step + 1, 1), { id: "step-forward", "aria-label": "Step forward" });
  const skip = button("Skip to the end", () => turnTo(Infinity, 1));
  const speed = choice(
    "Speed",
    speeds.map((n) => [String(n), `${n.toLocaleString("en")} a second`]),
    (value) => {
      perSecond = Number(value);
    },
  );
  const counter = h("span");
  const root: HTMLElement = h(
    "div",
    {},
    h("div", { class: "row transport" }, toggle, back, forward, skip, speed.root, counter),
    h("div", { class: "panes" }, ...panes.map((pane) => pane.root)),
  );
  return {
    root,
    async update() {
      clearTimeout(timer);
      speed.show(String(perSecond));
      const reading = (await page.ask("read")).result;
      puzzle = JSON.stringify(page.request());
      for (const [i, solver] of chosen().entries()) panes[i]?.load(solver, reading);
      await show(numberOf(page.link.at, 1, Number.MAX_SAFE_INTEGER), 1);
    },
  };
}
