// The box that shows the latest hint. A long hint is shown one line at a time.

import { button, enable, fill, h, row } from "../dom";
import type { Hint, Step } from "../protocol";
import { numbered, type Stop } from "./stops";

const maxLinesAtOnce = 3;

export function wholeLine(line: Step): HTMLElement {
  const inner = line.steps && h("ol", {}, ...line.steps.map(wholeLine));
  return h("li", { class: "ordered" }, line.stage?.opening, inner, line.stage?.closing);
}

/** Tells onLine which line is on show, so that the puzzle can light it up. */
export function hintBox(hint: Hint, number: number, onLine: (stop: Stop | undefined, isSupposing: boolean) => void): HTMLElement {
  const box = h("div", { class: "hint" });
  const stops: Stop[] = [];
  numbered([hint], stops);
  const title = h("b", {}, `Hint ${number}. ${hint.outcome}`);
  const legend = hint.legend && h("p", { class: "aside-text" }, hint.legend);
  const goTo = (at: number): void => {
    const pager = row(
      enable(
        button("Line before", () => goTo(at - 1), { class: "small" }),
        at > 0,
      ),
      enable(
        button("Next line", () => goTo(at + 1), { class: "small" }),
        at < stops.length - 1,
      ),
      h("span", { class: "aside-text" }, `${at + 1} of ${stops.length}`),
    );
    fill(box, title, pager, h("p", { class: "ordered" }, stops[at]?.words), legend);
    onLine(stops[at], at < stops.length - 1);
  };
  if (stops.length > maxLinesAtOnce) {
    goTo(0);
  } else {
    fill(box, title, h("ul", {}, wholeLine(hint)), legend);
    onLine(stops.at(-1), false);
  }
  return box;
}
