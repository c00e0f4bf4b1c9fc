// Talks to the worker, one job at a time.

import type { Arguments, Failure, KindGuide, Results } from "./protocol";
import type { FromWorker, ToWorker } from "./worker";

declare const WORKER_SOURCE: string;

export type Job = keyof Results;
type Reply<T> = { result: T; notes: string[] } | { failure: Failure };

/** The puzzle that a job is about. */
export interface Subject {
  kind: KindGuide;
  puzzle: string;
  flags: string;
}

export interface Answer<T> {
  result: T;
  notes: string[];
  file: Uint8Array<ArrayBuffer>;
}

/** The Go program returned an error, such as one in the puzzle's text. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** A job was stopped, or the worker crashed, before there was an answer. */
export class Interruption extends Error {}

/** A job was cancelled because the state has changed. The visitor is not told. */
export class Superseded extends Error {}

interface Task {
  message: string;
  hear(json: string, file: Uint8Array<ArrayBuffer>, isLast: boolean): void;
  fail(error: Error): void;
}

/** A cancelled job may run this much longer before its worker is replaced, since starting a worker takes time too. */
const graceMs = 200;

const tooOld = "This browser is too old for this page, which needs Safari 16.4, Chrome 105, Firefox 121 or later.";
const blocked = "The browser or the web site keeps this page from starting its worker. Save the page, and open the saved file.";

async function unpack(base64: string): Promise<ArrayBuffer> {
  const hasStyles = CSS.supports("selector(:has(a))") && CSS.supports("translate", "0") && "ariaDisabled" in Element.prototype;
  if (!(hasStyles && "DecompressionStream" in globalThis && "WebAssembly" in globalThis)) throw new Error(tooOld);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Waits until the worker says that it runs. */
function started(script: string): Promise<Worker> {
  return new Promise<Worker>((resolve, reject) => {
    const worker = new Worker(script);
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  }).catch(() => Promise.reject(new Error(blocked)));
}

/** What the command calls a piece, the page calls a tile. Words in quotes are the visitor's own. */
function inTiles(key: string, words: string): string {
  if (key === "puzzle" || !/piece/i.test(words)) return words;
  return words.replace(/"[^"]*"|\b[Pp]iece(?=s?\b(?!-))/g, (found) => ({ Piece: "Tile", piece: "tile" })[found] ?? found);
}

export class Engine {
  private readonly script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  private readonly program: Promise<ArrayBuffer>;
  private worker: Promise<Worker>;
  private running: Task | undefined;
  private waiting: Task[] = [];

  constructor(
    base64: string,
    private readonly onBusy: (isBusy: boolean) => void,
  ) {
    this.program = unpack(base64);
    this.worker = this.spawn();
    // A failure to start is reported to the next task.
    this.worker.catch(() => undefined);
  }

  ask<J extends Job>(
    job: J,
    { kind, puzzle, flags }: Subject,
    args: Arguments[J],
    onProgress?: (soFar: Results[J]) => void,
  ): Promise<Answer<Results[J]>> {
    return new Promise((resolve, fail) => {
      const hear: Task["hear"] = (json, file, isLast) => {
        const reply: Reply<Results[J]> = JSON.parse(
          json,
          // Go writes an empty list or map as null.
          (key, value) => (kind.hasTiles && typeof value === "string" ? inTiles(key, value) : (value ?? [])),
        );
        if ("failure" in reply) fail(new Refusal(reply.failure));
        else if (isLast) resolve({ ...reply, file });
        else onProgress?.(reply.result);
      };
      this.waiting.push({ message: JSON.stringify({ job, kind: kind.name, puzzle, flags, arguments: args }), hear, fail });
      this.next();
    });
  }

  /** Cancels all jobs that have been started so far. */
  forget(): void {
    const unwanted = this.running;
    for (const task of [...this.waiting.splice(0), unwanted]) task?.fail(new Superseded());
    setTimeout(() => unwanted && this.running === unwanted && this.restart(new Superseded()), graceMs);
  }

  stop(): void {
    const stopped = new Interruption("Stopped before the end.");
    for (const task of this.waiting.splice(0)) task.fail(stopped);
    this.restart(stopped);
  }

  private async spawn(): Promise<Worker> {
    const [program, worker] = await Promise.all([this.program, started(this.script)]);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = (event) => this.receive({ crash: event.message });
    worker.postMessage({ program } satisfies ToWorker);
    return worker;
  }

  private receive(message: FromWorker): void {
    if ("crash" in message) {
      const cause = /memory|RangeError/i.test(message.crash)
        ? "ran out of memory"
        : `broke down (${message.crash.split("\n")[0]})`;
      if (this.running) this.restart(new Interruption(`The work ${cause} before the end.`));
      return;
    }
    this.running?.hear(message.json, message.file, message.isLast);
    if (message.isLast) {
      this.running = undefined;
      this.next();
    }
  }

  private restart(reason: Error): void {
    void this.worker.then(
      (old) => {
        old.onmessage = old.onerror = null;
        old.terminate();
      },
      () => undefined,
    );
    this.worker = this.spawn();
    // A failure to start is reported to the next task.
    this.worker.catch(() => undefined);
    this.running?.fail(reason);
    this.running = undefined;
    this.next();
  }

  private next(): void {
    if (this.running) return;
    const task = this.waiting.shift();
    this.running = task;
    this.onBusy(task !== undefined);
    if (task) {
      this.worker.then(
        (worker) => worker.postMessage({ request: task.message } satisfies ToWorker),
        (cause: Error) => this.running === task && this.restart(new Refusal({ message: cause.message, from: 0, to: 0 })),
      );
    }
  }
}
