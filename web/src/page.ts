// Holds the state, and tells the address, the shelf and the views of each change.

import { current, store } from "./address";
import { catalog, type Kind, puzzleOf } from "./catalog";
import { button, h, sentence } from "./dom";
import { type Answer, Interruption, type Job, Refusal, type Subject, Superseded } from "./engine";
import type { Jobs } from "./jobs";
import type { Arguments, Reading, Results } from "./protocol";
import { Shelf, type Topic } from "./shelf";
import { blankOf, type Changes, keys, type State } from "./state";

/** A part of the page. It makes its controls once, and follows the state in update. */
export interface Part {
  root: HTMLElement;
  update(): Promise<void>;
}

/** A part in which a puzzle is entered. */
export interface Editor {
  root: HTMLElement;
  /** Reports whether there is a puzzle. */
  update(): Promise<boolean>;
}

export class Page {
  private present: State = blankOf(keys);
  /** What the top of the page says until the next change: why a link could not be opened, or what has just happened. */
  message = { error: "", notice: "" };
  readonly shelf = new Shelf();
  private lastTopic: Topic = "";

  constructor(
    readonly jobs: Jobs,
    private readonly linkOf: (state: State, kind: Kind) => Changes,
    private readonly onChange: () => void,
  ) {}

  get state(): State {
    return this.present;
  }

  private set state(state: State) {
    this.present = state;
    this.shelf.record(state);
  }

  get kind(): Kind {
    return catalog.kinds.find((kind) => kind.name === this.state.kind) ?? catalog.kinds[0];
  }

  get subject(): Subject {
    return { kind: this.kind, puzzle: this.state.puzzle, flags: this.state.flags };
  }

  /** Reads the address, and fills in what it leaves out. */
  follow(isStart = false): void {
    let given: Changes = { puzzle: "" };
    let kind = catalog.kinds[0];
    try {
      const { state, notice } = current();
      const named = catalog.kinds.find((k) => !state.kind || state.kind === k.name || state.kind === k.alias);
      if (!named) throw new Error(`This page knows no kind of puzzle called “${state.kind}”.`);
      [given, kind, this.message] = [state, named, { error: "", notice }];
    } catch (error) {
      this.message = { error: error instanceof Error ? error.message : String(error), notice: "" };
    }
    const [example] = kind.examples;
    // A link that has flags but no puzzle applies its flags to the example, in place of the example's own options.
    const puzzle = given.flags === undefined ? puzzleOf(example).puzzle : example.text;
    const next = { ...blankOf(keys), puzzle, ...given, kind: kind.name };
    // Watch does not write its step to the history while it plays.
    if (isStart && this.shelf.isResumed) next.at = this.shelf.latest.get(kind.name)?.at;
    this.shelf.watch(next, "", false);
    [this.state, this.lastTopic] = [next, ""];
    this.refresh();
  }

  /** Changes the state, and shows the notice if there is one. */
  go(changes: Changes, topic: Topic = "", notice = ""): void {
    const [next, isRun] = [{ ...this.state, ...changes }, topic !== "" && topic === this.lastTopic];
    this.shelf.watch(next, topic, isRun);
    this.enter(next, !isRun, notice);
    this.lastTopic = topic;
  }

  /** Returns to the work on another kind of puzzle, or starts with its first example. The view stays. */
  switchTo(kind: Kind): void {
    const work = this.shelf.latest.get(kind.name) ?? { ...blankOf(keys), ...puzzleOf(kind.examples[0]), kind: kind.name };
    this.go({ ...work, view: this.state.view });
  }

  restore(isBack: boolean): void {
    const state = this.shelf.swap(isBack);
    this.lastTopic = "";
    if (state) this.enter(state, true);
  }

  private enter(state: State, isNewEntry: boolean, notice = ""): void {
    [this.state, this.message] = [state, { error: "", notice }];
    store(state, this.linkOf(state, this.kind), isNewEntry);
    this.refresh();
  }

  /**
   * Records a change that is already on screen, without a new history entry. A transient change is not written
   * to the history at all.
   */
  note(changes: Changes, isTransient = false): void {
    this.state = { ...this.state, ...changes };
    if (!isTransient) store(this.state, this.linkOf(this.state, this.kind), false);
  }

  refresh(): void {
    this.jobs.startRound();
    this.onChange();
  }

  /** Runs a job on the current puzzle. */
  ask<J extends Job>(job: J, args: Arguments[J], onProgress?: (soFar: Results[J]) => void): Promise<Answer<Results[J]>> {
    return this.jobs.ask(job, this.subject, args, onProgress);
  }

  async read(): Promise<Reading> {
    return (await this.ask("read", {})).result;
  }

  /** Returns a message for a job that failed or was stopped. Any other error is thrown again. */
  errorBox(
    error: unknown,
    meaning = "That says nothing about whether the puzzle has a solution.",
    retry = (): void => this.refresh(),
  ): HTMLElement {
    if (error instanceof Interruption) {
      return h("div", { class: "notice", role: "alert" }, h("p", {}, `${error.message} ${meaning}`), button("Try again", retry));
    }
    if (error instanceof Refusal) return h("div", { class: "error", role: "alert" }, h("p", {}, sentence(error.message)));
    throw error;
  }
}

export function unlessSuperseded(error: unknown): void {
  if (!(error instanceof Superseded)) throw error;
}

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}
