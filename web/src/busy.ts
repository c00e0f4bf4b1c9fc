// The bar that shows during long work.

import { button, h } from "./dom";

const momentMs = 400;

export function busyBar(onStop: () => void): { root: HTMLElement; show(isBusy: boolean): void } {
  const clock = h("span", { "aria-hidden": "true" });
  const root = h(
    "div",
    { class: "busy", hidden: true },
    h("progress", { "aria-label": "Working" }),
    h("span", { role: "status" }, "Working…"),
    clock,
    button("Stop", onStop),
  );
  let ticker: number | undefined;
  return {
    root,
    show(isBusy) {
      const since = performance.now();
      clearInterval(ticker);
      root.hidden ||= !isBusy;
      if (!isBusy) return;
      ticker = setInterval(() => {
        root.hidden = false;
        clock.textContent = `${Math.round((performance.now() - since) / 1000)} s`;
      }, momentMs);
    },
  };
}
