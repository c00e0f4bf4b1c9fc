// Holds the state, and runs jobs for whatever shows it.

import { button, h, sentence } from "./dom";
import { type Answer, Engine, Interruption, type Job, Refusal, Superseded } from "./engine";
import { current, type Link, listOf, store } from "./link";
import type { Catalog, Example, KindGuide, Request, Results } from "./protocol";

/** The builder refuses a catalog with no kind, or a kind with no example. */
export type Kind = KindGuide & { examples: [Example, ...Example[]] };
declare const CATALOG: Omit<Catalog, "kinds"> & { kinds: [Kind, ...Kind[]] };
export const catalog = CATALOG;

/** A part of the page. It makes its controls once, and follows the link in update. */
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

/** What belongs to one puzzle, and goes when that changes. */
export const fresh: Link = { n: "", count: "", moves: "", hide: "", step: "", fold: "", at: "", open: "", output: "" };

const mostRemembered = 12;

/** Names the work that a change would destroy. Typing and moves have their own undo. */
function lossOf(before: Link, after: Link, topic: string): string {
  const edges = (link: Link): number => listOf(link.tiles).slice(2).filter(Boolean).length;
  const isExample = catalog.kinds.some((kind) => kind.examples.some((example) => example.text === before.puzzle));
  if (before.moves && !after.moves && topic !== "moves") return "game";
  if (edges(after) < edges(before) && topic !== "tiles") return "tiles";
  if (before.puzzle?.trim() && before.puzzle !== after.puzzle && !isExample && topic !== "typing") return "puzzle";
  if (before.sheet && !after.sheet) return "sheet";
  return before.output && !after.output && topic !== "output" ? "output" : "";
}

export class Page {
  link: Link = {};
  /** Why the address could not be followed. */
  linkFault = "";
  /** What changed for an old link to open. */
  linkNotice = "";
  /** The state before the last change that destroyed work. */
  lost: { what: string; link: Link } | undefined;
  readonly engine: Engine;
  private readonly remembered = new Map<string, Promise<Answer<Results[Job]>>>();
  private lastChange = "";
  private round = 0;

  constructor(
    program: string,
    onBusy: (isBusy: boolean) => void,
    private readonly onChange: () => void,
  ) {
    this.engine = new Engine(program, onBusy);
  }

  get kind(): Kind {
    return catalog.kinds.find((kind) => kind.name === this.link.kind) ?? catalog.kinds[0];
  }

  /** Reads the address, and fills in what it leaves out. */
  follow(): void {
    let link: Link = {};
    let kind: Kind | undefined;
    this.linkFault = this.linkNotice = this.lastChange = "";
    try {
      ({ link, notice: this.linkNotice } = current());
      kind = catalog.kinds.find((k) => !link.kind || link.kind === k.name || link.kind === k.alias);
      if (!kind) throw new Error(`This page knows no kind of puzzle called “${link.kind}”.`);
    } catch (error) {
      [link, this.linkFault] = [{ puzzle: "" }, error instanceof Error ? error.message : String(error)];
    }
    kind ??= catalog.kinds[0];
    const example = link.puzzle === undefined ? { puzzle: kind.examples[0].text, flags: kind.examples[0].options } : {};
    this.link = { ...example, ...link, kind: kind.name };
    this.refresh();
  }

  /** Changes the state. A run of changes with one topic, such as typing, is one step for Back. */
  go(changes: Link, topic = ""): void {
    this.replace({ ...this.link, ...changes }, topic);
  }

  restore(): void {
    const link = this.lost?.link;
    this.lost = undefined;
    if (link) this.replace(link, "");
  }

  private replace(link: Link, topic: string): void {
    const what = lossOf(this.link, link, topic);
    if (what && !(topic && topic === this.lastChange && this.lost?.what === what)) this.lost = { what, link: this.link };
    this.link = link;
    store(link, topic === "" || topic !== this.lastChange);
    [this.lastChange, this.linkFault, this.linkNotice] = [topic, "", ""];
    this.refresh();
  }

  /** Changes the state to what is shown already. */
  note(changes: Link): void {
    this.link = { ...this.link, ...changes };
    store(this.link, false);
  }

  refresh(): void {
    this.round++;
    this.engine.forget();
    this.onChange();
  }

  /** Runs a job on the link's puzzle, unless its answer is at hand. */
  async ask<J extends Job>(
    job: J,
    extra: Partial<Request> = {},
    onProgress?: (soFar: Results[J]) => void,
  ): Promise<Answer<Results[J]>> {
    const [round, request] = [this.round, this.request(extra)];
    const key = JSON.stringify([job, request]);
    const known = this.remembered.get(key) as Promise<Answer<Results[J]>> | undefined;
    const answer = await (known ?? this.engine.ask(job, request, (soFar) => round === this.round && onProgress?.(soFar)));
    this.remembered.delete(key);
    this.remembered.set(key, Promise.resolve(answer));
    for (const oldest of [...this.remembered.keys()].slice(0, -mostRemembered)) this.remembered.delete(oldest);
    if (round !== this.round) throw new Superseded();
    return answer;
  }

  request(extra: Partial<Request> = {}): Request {
    return { kind: this.kind.name, puzzle: this.link.puzzle ?? "", flags: this.link.flags ?? "", ...extra };
  }

  /** Words a failed job. It passes on an error that nobody need hear of. */
  trouble(
    error: unknown,
    meaning = "That says nothing about whether the puzzle has a solution.",
    retry = (): void => this.refresh(),
  ): HTMLElement {
    if (error instanceof Interruption) {
      return h("div", { class: "notice", role: "alert" }, h("p", {}, `${error.message} ${meaning}`), button("Try again", retry));
    }
    if (error instanceof Refusal) return h("div", { class: "fault", role: "alert" }, h("p", {}, sentence(error.message)));
    throw error;
  }
}

export function unlessSuperseded(error: unknown): void {
  if (!(error instanceof Superseded)) throw error;
}

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}
