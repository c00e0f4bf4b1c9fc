import { catalog, puzzleOf } from "../catalog";
import { fileOpener, text } from "../controls";
import { button, type Child, fill, h, notes, row } from "../dom";
import { type Page, type Part, unlessSuperseded } from "../page";
import { SceneView } from "../paper";
import type { Flaw, Reading } from "../protocol";
import { fresh } from "../state";

function shown(flaw: Flaw, reading: Reading): HTMLElement {
  const lines = h("ul", { class: "clauses", tabindex: 0 }, ...flaw.lines.map((line) => h("li", { class: "ordered" }, line)));
  const scene = new SceneView(reading).show(flaw, { places: { faulty: flaw.faulty } });
  return h("section", {}, h("h3", {}, flaw.heading), scene.root, lines);
}

async function openExample(page: Page): Promise<void> {
  const { puzzle, flags } = puzzleOf(page.kind.examples[page.kind.toAudit] ?? page.kind.examples[0]);
  const { result } = await page.jobs.ask("flawedFormula", { kind: page.kind, puzzle, flags }, {});
  page.go({ ...(puzzle !== page.state.puzzle && fresh), tiles: [], puzzle, flags, cnf: result, map: "" });
}

export function audit(page: Page): Part {
  const result = h("div");
  const fields = (
    [
      ["cnf", "A formula in DIMACS", `c 1 ${page.kind.assignment}\np cnf 80 400\n1 2 3 0`, "Open a formula"],
      ["map", "Its map, if its comments have none", `1 ${page.kind.assignment}`, "Open a map"],
    ] as const
  ).map(([key, label, sample, opening]) => ({
    key,
    ...text(label, sample, (typed) => page.go({ [key]: typed }, key), 3),
    opener: fileOpener(opening, catalog.maxAuditedBytes, (content) => page.go({ [key]: content }), result),
  }));
  const about =
    "An audit decides whether a formula’s models are exactly the puzzle’s solutions. " +
    `A line of the map, such as “1 ${page.kind.assignment}”, says what a variable means.`;
  return {
    root: h(
      "div",
      {},
      h("p", {}, about),
      ...fields.map((field) => field.root),
      row(
        ...fields.flatMap((field) => field.opener),
        button("Try an example", () => void openExample(page).catch(unlessSuperseded)),
      ),
      result,
    ),
    async update() {
      const { cnf: formula, map } = page.state;
      for (const field of fields) field.show(page.state[field.key]);
      fill(result);
      if (!formula.trim()) return;
      const reading = await page.read();
      let findings: Flaw[] = [];
      const show = (verdict: string, ...remarks: Child[]): void => {
        const heading = findings.length > 0 ? "The formula is not faithful." : verdict;
        fill(result, heading && h("h2", {}, heading), ...remarks, ...findings.map((flaw) => shown(flaw, reading)));
        if (!document.activeElement?.closest("#editor")) result.firstElementChild?.scrollIntoView({ block: "nearest" });
      };
      try {
        const answer = await page.ask("audit", { formula, map }, (soFar) => {
          findings = soFar.findings;
          show("", h("p", {}, "Looking for more…"));
        });
        findings = answer.result.findings;
        if (answer.result.isWhole) show("The formula is faithful to this puzzle.", ...notes(answer.notes));
        else show("Undecided", ...notes([...answer.notes, "The time ran out after a minute, before all was checked."]));
      } catch (error) {
        show(
          "",
          page.errorBox(error, findings.length > 0 ? "It may have further errors." : "That says nothing about the formula."),
        );
      }
    },
  };
}
