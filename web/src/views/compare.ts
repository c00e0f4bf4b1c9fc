import { choice, toggle } from "../controls";
import { button, fill, h, row } from "../dom";
import type { Page, Part } from "../page";
import type { Comparison, Run } from "../protocol";
import { terms } from "./terms";

const limits: [string, string][] = [
  ["5", "5 seconds"],
  ["30", "30 seconds"],
  ["300", "5 minutes"],
];

/** A browser's clock is too coarse for less than a millisecond. */
function duration({ seconds, isDecided }: Run): string {
  if (seconds < 0.001) return "under 1 ms";
  return `${isDecided ? "" : "over "}${seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(2)} s`}`;
}

function figures(runs: Run[]): HTMLElement {
  const longest = Math.max(...runs.map((run) => run.seconds), 1e-6);
  const items = runs.map((run) => {
    const bar = h("span", { class: run.isDecided ? "bar" : "bar undecided" });
    bar.style.width = `${(65 * run.seconds) / longest}%`;
    const work = run.work.join(", ").replace(/\d+/g, (n) => Number(n).toLocaleString("en"));
    return h(
      "li",
      {},
      h("b", {}, run.solver),
      ` ${run.result}`,
      h("span", { class: "track" }, bar, duration(run)),
      h("span", { class: "aside-text" }, work),
    );
  });
  return h("ol", { class: "ladder" }, ...items);
}

function verdict({ disagreement, decided, runs }: Comparison): HTMLElement {
  if (disagreement) return h("h2", { class: "fault" }, `They disagree: ${disagreement}.`);
  if (decided < 2) return h("h2", {}, "Too few finished to compare their answers.");
  return h("h2", {}, decided === runs.length ? "They all agree." : "Those that finished agree.");
}

export function compare(page: Page): Part {
  const all = toggle("Find every solution", (isOn) => page.go({ all: isOn }));
  const timeout = choice("Time for each", limits, (seconds) => page.go({ timeout: Number(seconds) }));
  const result = h("div");
  const about =
    "The first three are a ladder: backtracking, then propagation, then learning. Their formula is the one that Watch shows, but Watch stops at the first solution. The last two are tuned to the puzzle. Times in a browser are several times those of the installed program.";
  return {
    root: h(
      "div",
      {},
      h("div", { class: "form" }, timeout.root, !page.kind.listsAll && all.root),
      result,
      row(button("Watch them search", () => page.go({ view: "trace" }), { class: "primary" })),
      h("ul", {}, ...Object.values(terms).map((meaning) => h("li", {}, meaning))),
      h("p", { class: "aside-text" }, about),
    ),
    async update() {
      const contest = { findsAll: page.state.all, seconds: page.state.timeout || 5 };
      all.show(contest.findsAll);
      timeout.show(String(contest.seconds));
      let runs: Run[] = [];
      const showSoFar = (last: HTMLElement): void => fill(result, last, figures(runs));
      showSoFar(h("h2", {}, "Running five searches, one after another…"));
      try {
        const answer = await page.ask("compare", contest, (soFar) => {
          runs = soFar.runs;
          showSoFar(h("h2", {}, "Running the next…"));
        });
        fill(result, verdict(answer.result), figures(answer.result.runs));
      } catch (error) {
        showSoFar(page.trouble(error));
      }
    },
  };
}
