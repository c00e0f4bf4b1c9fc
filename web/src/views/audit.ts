import { fileOpener, text } from "../controls";
import { fill, h, notes, row } from "../dom";
import { catalog, type Page, type Part } from "../page";
import { SceneView } from "../paper";

export function audit(page: Page): Part {
  const result = h("div");
  const fields = (
    [
      ["cnf", "A formula in DIMACS", `c 1 ${page.kind.claim}\np cnf 80 400\n1 2 3 0`, "Open a formula"],
      ["map", "Its map, if its comments have none", `1 ${page.kind.claim}`, "Open a map"],
    ] as const
  ).map(([key, label, sample, opening]) => ({
    key,
    ...text(label, sample, (typed) => page.go({ [key]: typed }, key), 3),
    opener: fileOpener(opening, catalog.mostAudited, (content) => page.go({ [key]: content }), result),
  }));
  const about = `An audit decides whether a formula’s models are exactly the puzzle’s solutions. A line of the map, such as “1 ${page.kind.claim}”, says what a variable claims.`;
  return {
    root: h(
      "div",
      {},
      h("p", {}, about),
      ...fields.map((field) => field.root),
      row(...fields.flatMap((field) => field.opener)),
      result,
    ),
    async update() {
      for (const field of fields) field.show(page.link[field.key] ?? "");
      fill(result);
      if (!page.link.cnf?.trim()) return;
      try {
        const reading = (await page.ask("read")).result;
        const answer = await page.ask("audit", { output: page.link.cnf, settings: { map: page.link.map ?? "" } });
        const findings = answer.result.findings.map((finding) => {
          const lines = h(
            "ul",
            { class: "clauses", tabindex: 0 },
            ...finding.lines.map((line) => h("li", { class: "ordered" }, line)),
          );
          return h("section", {}, h("h3", {}, finding.heading), new SceneView(reading).show(finding).root, lines);
        });
        const verdict = findings.length > 0 ? "The formula is not faithful." : "The formula is faithful to this puzzle.";
        fill(result, h("h2", {}, verdict), ...notes(answer.notes), ...findings);
      } catch (error) {
        fill(result, page.trouble(error, "That says nothing about the formula."));
      }
    },
  };
}
