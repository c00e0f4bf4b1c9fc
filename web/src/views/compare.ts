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
  const longest = Math.max(...runs.map((run) => (run.hasFailed ? 0 : run.seconds)), 1e-6);
  const items = runs.map((run) => {
    if (run.hasFailed) return h("li", {}, h("b", {}, run.solver), h("span", { class: "failed" }, `✗ Failed: ${run.result}.`));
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

function verdict({ disagreement, runs }: Comparison): HTMLElement {
  if (disagreement) return h("h2", { class: "error" }, `They disagree: ${disagreement}.`);
  const [decided, failed] = [runs.filter((run) => run.isDecided).length, runs.filter((run) => run.hasFailed).length];
  if (decided === runs.length) return h("h2", {}, "They all agree.");
  const late = runs.length - decided - failed;
  const unfinished = [failed > 0 && `${failed} failed`, late > 0 && `${late} ran out of time`].filter(Boolean).join(" and ");
  const rest = decided < 2 ? "Too few gave an answer to compare them." : `The other ${decided} agree.`;
  return h("h2", {}, `Of ${runs.length} searches, ${unfinished}. ${rest}`);
}

export function compare(page: Page): Part {
  const all = toggle("Find every solution", (isOn) => page.go({ all: isOn }));
  const timeout = choice("Time for each", limits, (seconds) => page.go({ timeout: Number(seconds) }));
  const result = h("div");
  const about =
    "The first three add one idea each: backtracking, then propagation, then learning. Their formula is the one that Watch shows. " +
    "The last two are tuned to the puzzle. Times in a browser are several times those of the installed program.";
  return {
    root: h(
      "div",
      {},
      h("div", { class: "form" }, timeout.root, all.root),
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
        showSoFar(page.errorBox(error));
      }
    },
  };
}
