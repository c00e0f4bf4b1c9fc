// The steps of one solver's search, fetched a few dozen at a time.

import type { Page } from "../page";
import type { Frame } from "../protocol";

/** How far back a step back fetches, so that the next ones are at hand. */
const rewind = 50;

export class Film {
  order: string[] = [];
  method = "";
  end: Frame | undefined;
  private frames: Frame[] = [];

  constructor(
    private readonly page: Page,
    readonly settings: Record<string, string>,
  ) {}

  /** A search that is over by then shows its end. The stride says which steps are likely to be wanted next. */
  async at(step: number, stride: number): Promise<Frame | undefined> {
    if (!this.known(step)) {
      const from = step === Infinity ? 0 : stride < 0 ? Math.max(1, step - rewind) : step;
      const { frames, order, method } = (await this.page.ask("trace", { settings: this.settings, from, stride })).result;
      this.frames = [...this.frames.filter((frame) => frame.number < from).slice(-3), ...frames];
      [this.order, this.method] = [order, method];
      this.end ??= frames.find((frame) => frame.event === "end");
    }
    return this.known(step);
  }

  /** The last few learned clauses that are at hand, the newest first. */
  clausesUpTo(step: number): Frame[] {
    return this.frames
      .filter((frame) => frame.event === "learn" && frame.number <= step)
      .slice(-3)
      .reverse();
  }

  private known(step: number): Frame | undefined {
    return this.end && step >= this.end.number ? this.end : this.frames.find((frame) => frame.number === step);
  }
}
