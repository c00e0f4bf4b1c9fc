import { choice } from "../controls";
import { button, type Child, fill, h, notes, row } from "../dom";
import type { Page, Part } from "../page";
import type { Listing } from "../protocol";
import { clamp } from "../state";
import { browser, drawing, headline } from "./solutions";

const solvers: [string, string][] = [
  ["auto", "gophersat, then both if it is slow"],
  ["gophersat", "The SAT solver gophersat"],
  ["backtrack", "Backtracking"],
  ["race", "Whichever answers first"],
];

/** A first solution shows only if counting the others takes longer than this. */
const patienceMs = 300;

export function solve(page: Page): Part {
  const solver = choice("Solver", solvers, (name) => page.go({ solver: name, n: 0 }));
  const result = h("div");
  const show = (listing: Listing, ...rest: Child[]): void =>
    fill(result, h("h2", {}, headline(listing)), ...rest, h("p", { class: "aside-text" }, listing.credit));
  return {
    root: h("div", {}, result, row(solver.root)),
    async update() {
      const query = { solver: page.state.solver || "auto", countsAll: page.state.count };
      solver.show(query.solver);
      const { paper, outlook } = await page.read();
      const first: { listing?: Listing; isShown?: boolean } = {};
      const showFirst = (last: HTMLElement): void => {
        const solution = first.listing?.solutions[0];
        if (first.listing && solution) show(first.listing, last, drawing(solution, paper));
        else fill(result, last);
        first.isShown = solution !== undefined;
      };
      let shownCount: number | undefined;
      const ticker = setInterval(() => {
        if (shownCount !== (first.listing?.count ?? 0)) showFirst(h("p", {}, first.listing ? "Looking for more…" : "Searching…"));
        shownCount = first.listing?.count ?? 0;
      }, patienceMs);
      const warning = setTimeout(() => outlook && !first.listing && result.append(...notes([outlook])), 10 * patienceMs);
      try {
        const answer = await page
          .ask("solve", query, (listing) => Object.assign(first, { listing }))
          .finally(() => [ticker, warning].forEach(clearInterval));
        const { solutions, isComplete } = answer.result;
        if (first.isShown && !page.state.n && !page.kind.listsAll) {
          page.note({ n: 1 + solutions.findIndex((solution) => solution.text === first.listing?.solutions[0]?.text) });
        }
        const shown = await browser(page, answer.result, clamp(page.state.n, 1, solutions.length), (n) => page.go({ n }, "n"));
        const more = !isComplete && row(button("Count them all", () => page.go({ count: true })));
        show(
          answer.result,
          ...notes(answer.notes),
          shown,
          more,
          !shown && row(button("Explain why", () => page.go({ view: "explain" }))),
        );
      } catch (error) {
        showFirst(first.listing ? page.errorBox(error, "There may be more solutions.") : page.errorBox(error));
      }
    },
  };
}
