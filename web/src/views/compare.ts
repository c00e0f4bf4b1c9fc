import { choice, toggle } from "../controls";
import { fill, h } from "../dom";
import type { Page, Part } from "../page";
import type { Comparison, Run } from "../protocol";

const limits: [string, string][] = [
  ["5", "5 seconds"],
  ["30", "30 seconds"],
  ["300", "5 minutes"],
];

function duration({ seconds, isDecided }: Run): string {
  return `${isDecided ? "" : "over "}${seconds < 1 ? `${(1000 * seconds).toFixed(1)} ms` : `${seconds.toFixed(2)} s`}`;
}

function figures(runs: Run[]): HTMLElement[] {
  const longest = Math.max(...runs.map((run) => run.seconds), 1e-6);
  const bars = runs.flatMap((run) => {
    const bar = h("span", { class: run.isDecided ? "bar" : "bar undecided" });
    bar.style.width = `${(70 * run.seconds) / longest}%`;
    return [h("span", {}, run.solver), h("span", { class: "track" }, bar, duration(run))];
  });
  const head = h("tr", {}, ...["Solver", "Result", "Time", "Work"].map((title) => h("th", { scope: "col" }, title)));
  const rows = runs.map((run) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, run.solver),
      h("td", {}, run.result),
      h("td", { class: "time" }, duration(run)),
      h("td", {}, run.work),
    ),
  );
  return [
    h("div", { class: "chart", role: "img", "aria-label": "A bar chart of the times in the table" }, ...bars),
    h("div", { class: "scrolls" }, h("table", { class: "figures" }, head, ...rows)),
  ];
}

function verdict({ disagreement, decided, runs }: Comparison): HTMLElement {
  if (disagreement) return h("h2", { class: "fault" }, `They disagree: ${disagreement}.`);
  if (decided < 2) return h("h2", {}, "Too few finished to compare their answers.");
  return h("h2", {}, decided === runs.length ? "They all agree." : "Those that finished agree.");
}

export function compare(page: Page): Part {
  const all = toggle("Find every solution", (isOn) => page.go({ all: isOn ? "yes" : "" }));
  const timeout = choice("Time for each", limits, (seconds) => page.go({ timeout: seconds }));
  const result = h("div");
  const about =
    "gophersat searches a formula. Backtracking is tuned to the puzzle, and the naive search is that of the textbooks. Times in a browser are several times those of the installed program.";
  return {
    root: h(
      "div",
      {},
      h("div", { class: "form" }, timeout.root, !page.kind.listsAll && all.root),
      result,
      h("p", { class: "aside-text" }, about),
    ),
    async update() {
      const settings = { all: page.link.all ?? "", timeout: page.link.timeout || "5" };
      all.show(Boolean(settings.all));
      timeout.show(settings.timeout);
      let runs: Run[] = [];
      const showSoFar = (last: HTMLElement): void => fill(result, last, ...(runs.length > 0 ? figures(runs) : []));
      showSoFar(h("h2", {}, "Running gophersat, backtracking and the naive search…"));
      try {
        const answer = await page.ask("compare", { settings }, (soFar) => {
          runs = soFar.runs;
          showSoFar(h("h2", {}, "Running the next…"));
        });
        fill(result, verdict(answer.result), ...figures(answer.result.runs));
      } catch (error) {
        showSoFar(page.trouble(error));
      }
    },
  };
}
