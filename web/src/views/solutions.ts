// Shows a list of solutions, one at a time.

import { button, count, enable, h, picture, row, scrolling } from "../dom";
import type { Page } from "../page";
import { fitsScreen, PaperView } from "../paper";
import type { Listing, Paper, Solution } from "../protocol";

/** Says how many solutions there are. An empty list means "No solution" only if the search was complete. */
export function headline({ count: found, isComplete, solutions }: Listing): string {
  if (isComplete) return found === 0 ? "No solution" : count(found, "solution");
  if (found > solutions.length && solutions.length > 1) return `More than ${count(solutions.length, "solution")}`;
  return found === 0 ? "Undecided" : `At least ${count(found, "solution")}`;
}

export function drawing(solution: Solution, paper: Paper | undefined): HTMLElement {
  const text = scrolling("The solution as text", h("pre", { class: "ordered" }, solution.text));
  if (fitsScreen(paper))
    return h("div", { class: "solution" }, new PaperView(paper).show({ values: solution.values }).root, text);
  return h(
    "div",
    { class: "solution" },
    !paper && solution.picture && picture(solution.picture, "The solution, drawn. Its text follows."),
    text,
  );
}

/** Draws solution number n, from 1, between buttons that turn to its neighbours. */
export async function browser(
  page: Page,
  listing: Listing,
  n: number,
  goTo: (n: number) => void,
): Promise<HTMLElement | undefined> {
  const { paper } = await page.read();
  const [solution, last] = [listing.solutions[n - 1], listing.solutions.length];
  if (!solution) return undefined;
  const drawn =
    paper || solution.picture ? solution : { ...solution, picture: (await page.ask("draw", { values: solution.values })).result };
  const place = h(
    "span",
    { "aria-live": "polite" },
    `Solution ${n} of ${last < listing.count ? "the first " : ""}${last.toLocaleString("en")}`,
  );
  const pager =
    last > 1 &&
    row(
      enable(
        button("Previous", () => goTo(n - 1)),
        n > 1,
      ),
      enable(
        button("Next", () => goTo(n + 1)),
        n < last,
      ),
      place,
    );
  return h("div", {}, pager, drawing(drawn, paper));
}
