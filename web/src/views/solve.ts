import { choice } from "../controls";
import { button, type Child, fill, h, notes, row } from "../dom";
import { numberOf } from "../link";
import type { Page, Part } from "../page";
import type { Listing } from "../protocol";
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
  const solver = choice("Solver", solvers, (name) => page.go({ solver: name, n: "" }));
  const result = h("div");
  const show = (listing: Listing, ...rest: Child[]): void =>
    fill(result, h("h2", {}, headline(listing)), ...rest, h("p", { class: "aside-text" }, listing.credit));
  return {
    root: h("div", {}, result, row(solver.root)),
    async update() {
      const settings = { solver: page.link.solver || "auto", count: page.link.count ?? "" };
      solver.show(settings.solver);
      const { paper, outlook } = (await page.ask("read")).result;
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
          .ask("solve", { settings }, (listing) => Object.assign(first, { listing }))
          .finally(() => [ticker, warning].forEach(clearInterval));
        const { solutions, isComplete } = answer.result;
        if (first.isShown && !page.link.n && !page.kind.listsAll) {
          page.note({ n: String(1 + solutions.findIndex((solution) => solution.text === first.listing?.solutions[0]?.text)) });
        }
        const shown = await browser(page, answer.result, numberOf(page.link.n, 1, solutions.length), (n) =>
          page.go({ n: String(n) }, "solutions"),
        );
        const more = !isComplete && row(button("Count them all", () => page.go({ count: "all" })));
        show(
          answer.result,
          ...notes(answer.notes),
          shown,
          more,
          !shown && row(button("Explain why", () => page.go({ view: "explain" }))),
        );
      } catch (error) {
        showFirst(first.listing ? page.trouble(error, "There may be more solutions.") : page.trouble(error));
      }
    },
  };
}
