import { choice, toggle } from "../controls";
import { button, fill, h, row, scrolling } from "../dom";
import type { Page, Part } from "../page";
import type { Comparison, Run } from "../protocol";

const limits: [string, string][] = [
  ["5", "5 seconds"],
  ["30", "30 seconds"],
  ["300", "5 minutes"],
];

const measures: [name: string, meaning: string][] = [
  ["Nodes", "A node is one digit or tile that a backtracker puts down."],
  ["Conflicts", "A conflict is a dead end of the SAT solver, from which it learns a clause."],
  ["Variables", "A variable is a statement of the formula that is true or false, such as “S is 9”."],
  ["Clauses", "A clause is a rule of the formula: at least one of its parts must hold."],
];

/** A browser's clock is too coarse for less than a millisecond. */
function duration({ seconds, isDecided }: Run): string {
  if (seconds < 0.001) return "under 1 ms";
  return `${isDecided ? "" : "over "}${seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(2)} s`}`;
}

function figures(runs: Run[]): HTMLElement[] {
  const longest = Math.max(...runs.map((run) => run.seconds), 1e-6);
  const bars = runs.flatMap((run) => {
    const bar = h("span", { class: run.isDecided ? "bar" : "bar undecided" });
    bar.style.width = `${(55 * run.seconds) / longest}%`;
    return [h("span", {}, h("b", {}, run.solver), " ", run.result), h("span", { class: "track" }, bar, duration(run))];
  });
  const head = h("tr", {}, h("td"), ...runs.map((run) => h("th", { scope: "col" }, run.solver)));
  const rows = measures.map(([name]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...runs.map((run) => h("td", {}, run.work[name]?.toLocaleString("en") ?? "–"))),
  );
  return [h("div", { class: "chart" }, ...bars), scrolling("The work", h("table", { class: "figures" }, head, ...rows))];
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
      row(button("Watch them search", () => page.go({ view: "trace" }), { class: "primary" })),
      h("ul", {}, ...measures.map(([, meaning]) => h("li", {}, meaning))),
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
