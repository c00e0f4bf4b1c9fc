import { announce, button, type Child, enable, fill, h, row, sentence } from "../dom";
import type { Page, Part } from "../page";
import { digitGrid, fitsScreen, PaperView, SceneView, settled } from "../paper";
import type { Explanation, LocatedFinding, Paper, Reading } from "../protocol";
import { clamp } from "../state";
import { repairs } from "./repairs";
import { drawing } from "./solutions";
import { type Node, numbered, type Stop } from "./stops";

function stepper(page: Page, e: Explanation, paper: Paper): { parts: Child[]; isAtEnd: boolean } {
  const stops: Stop[] = [];
  const nodes = numbered(e.steps ?? [], stops);
  const at = clamp(page.state.step, 1, stops.length);
  const folded = page.state.fold;
  const isHidden = (stop: number): boolean =>
    stops.some(({ node }) => folded.includes(node.number) && node.first < stop && stop < node.last);
  const goTo = (stop: number, way = 0): void => (way && isHidden(stop) ? goTo(stop + way, way) : page.go({ step: stop }, "step"));

  const said = (words: string, stop: number): HTMLElement =>
    h("span", { class: "said ordered", "aria-current": stop === at && "step" }, words);
  const item = (node: Node): Child => {
    const isFolded = folded.includes(node.number);
    const fold = (): void => {
      const others = folded.filter((number) => number !== node.number);
      page.go(
        {
          fold: isFolded ? others : [...others, node.number],
          step: at > node.first && at < node.last ? node.last : at,
        },
        "step",
      );
    };
    const isSupposition = node.inner.length > 0;
    return (
      node.first <= at &&
      h(
        "li",
        { value: node.number },
        said(node.line.stage?.opening ?? "", node.first),
        isSupposition &&
          button(isFolded ? "Unfold" : "Fold", fold, {
            id: `fold-${node.number}`,
            class: "small",
            "aria-expanded": String(!isFolded),
          }),
        isSupposition && !isFolded && h("ol", {}, ...node.inner.map(item)),
        isSupposition && node.last <= at && said(node.line.stage?.closing ?? "", node.last),
      )
    );
  };

  const [stop, previous] = [stops[at - 1], stops[at - 2]];
  const left = stop?.left ?? e.start;
  const isClosing = stop !== undefined && stop.node.first < at;
  const before = (isClosing ? stops[stop.node.first - 2] : previous)?.left ?? e.start;
  // Inside a supposition, only the digits that were settled before it are certain.
  const supposition = nodes.find((node) => node.first <= at && at < node.last);
  const certain = supposition ? (stops[supposition.first - 2]?.left ?? e.start) : left;
  const sum = new PaperView(paper, { hasCarries: true }).show({
    values: settled(certain),
    supposed: settled(left),
    lit: stop?.node.line.stage?.spots ?? [],
    carried: stop?.carried ?? {},
  });
  // The buttons come first, so that nothing which changes from line to line can move them.
  const parts = [
    row(
      enable(
        button("Back", () => goTo(at - 1, -1)),
        at > 1,
      ),
      enable(
        button("Next", () => goTo(at + 1, 1), { class: "primary" }),
        at < stops.length,
      ),
      enable(
        button("To the end", () => goTo(stops.length)),
        at < stops.length,
      ),
      h("span", { class: "aside-text" }, `Line ${stop?.node.number} of ${Math.max(...stops.map(({ node }) => node.number))}`),
    ),
    sum.root,
    h("ol", { class: "lines", id: "lines", tabindex: 0, "aria-label": "The lines so far" }, ...nodes.map(item)),
    digitGrid(paper, left, before),
    h("p", { class: "aside-text" }, e.legend),
  ];
  return { parts: [h("div", { class: "stepper" }, ...parts)], isAtEnd: at === stops.length };
}

function shown(finding: LocatedFinding, reading: Reading): HTMLElement {
  const items = h("ul", { class: "chips" }, ...finding.items.map((item) => h("li", { class: "ordered" }, item)));
  return h("section", {}, h("h3", {}, finding.heading), items, new SceneView(reading).show(finding, { rows: finding.rows }).root);
}

export function explain(page: Page): Part {
  const root = h("div");
  root.onkeydown = (event) => {
    const id = { ArrowLeft: "button-Back", ArrowRight: "button-Next" }[event.key];
    if (id && !event.altKey && !event.metaKey) document.getElementById(id)?.click();
  };
  return {
    root,
    async update() {
      const reading = await page.read();
      const { paper } = reading;
      const slow = setTimeout(() => fill(root, h("p", {}, "Working out the reasons…")), 300);
      try {
        const e = (await page.ask("explain", {}).finally(() => clearTimeout(slow))).result;
        const { parts, isAtEnd } = e.steps && fitsScreen(paper) ? stepper(page, e, paper) : { parts: [], isAtEnd: true };
        const solutions =
          parts.length === 0 &&
          e.solutions.length > 0 &&
          h(
            "section",
            {},
            e.solutions.length > 1 && h("h3", {}, "Here are two"),
            h("div", { class: "beside" }, ...e.solutions.map((s) => drawing(s, paper))),
          );
        fill(
          root,
          h("h2", { class: parts.length > 0 && "small" }, e.verdict, e.level && ` Level: ${e.level}.`),
          e.reason && h("p", { class: "note" }, sentence(e.reason)),
          ...parts,
          parts.length > 0 &&
            isAtEnd &&
            h(
              "p",
              { class: "success ordered" },
              e.solutions[0] ? `✓ So the solution is ${e.solutions[0].text}.` : "So there is no solution.",
            ),
          solutions,
          ...e.findings.map((finding) => shown(finding, reading)),
          e.ofRepairs && repairs(page, e),
        );
        const [list, line] = [root.querySelector(".lines"), root.querySelector<HTMLElement>("[aria-current]")];
        if (list && line) list.scrollTop = line.offsetTop - 4;
        if (line) announce(line.textContent);
      } catch (error) {
        fill(root, page.errorBox(error));
      }
    },
  };
}
