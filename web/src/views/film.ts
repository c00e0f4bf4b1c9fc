// The steps of one solver's search, fetched a few dozen at a time.

import type { Page } from "../page";
import type { Frame } from "../protocol";

/** A step back fetches this many earlier steps too, so that further steps back need no new search. */
const rewind = 50;

export class Film {
  order: string[] = [];
  method = "";
  end: Frame | undefined;
  private frames: Frame[] = [];

  constructor(
    private readonly page: Page,
    readonly solver: string,
    private readonly chosenOrder: string,
  ) {}

  /** The stride says which steps are likely to be wanted next. */
  async fetch(step: number, stride: number): Promise<void> {
    if (this.at(step)) return;
    const isEnd = step === Infinity;
    const from = isEnd ? 0 : Math.max(0, stride < 0 ? step - rewind : step);
    const take = { solver: this.solver, order: this.chosenOrder, from, stride, isEnd };
    const { frames, order, method } = (await this.page.ask("trace", take)).result;
    if (!isEnd) this.frames = frames;
    [this.order, this.method] = [order, method];
    this.end ??= frames.find((frame) => frame.event === "end");
  }

  /** Returns the frame of a step, or the last frame if the search has ended by then. */
  at(step: number): Frame | undefined {
    return this.end && step >= this.end.number ? this.end : this.frames.find((frame) => frame.number === step);
  }
}
