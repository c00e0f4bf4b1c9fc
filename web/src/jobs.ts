// Runs jobs in the worker and caches the last few answers. Each change of state starts a new round, which cancels
// the jobs of the round before.

import { type Answer, Engine, type Job, type Subject, Superseded } from "./engine";
import type { Arguments, Results } from "./protocol";

const maxRemembered = 12;

export class Jobs {
  readonly engine: Engine;
  private readonly remembered = new Map<string, Answer<Results[Job]>>();
  private round = 0;

  constructor(program: string, onBusy: (isBusy: boolean) => void) {
    this.engine = new Engine(program, onBusy);
  }

  /** Cancels all jobs that have been started so far. */
  startRound(): void {
    this.round++;
    this.engine.forget();
  }

  async ask<J extends Job>(
    job: J,
    subject: Subject,
    args: Arguments[J],
    onProgress?: (soFar: Results[J]) => void,
  ): Promise<Answer<Results[J]>> {
    const [round, key] = [this.round, JSON.stringify([job, subject.kind.name, subject.puzzle, subject.flags, args])];
    const known = this.remembered.get(key) as Answer<Results[J]> | undefined;
    const answer = await (known ?? this.engine.ask(job, subject, args, (soFar) => round === this.round && onProgress?.(soFar)));
    this.remembered.delete(key);
    this.remembered.set(key, answer);
    for (const oldest of [...this.remembered.keys()].slice(0, -maxRemembered)) this.remembered.delete(oldest);
    if (round !== this.round) throw new Superseded();
    return answer;
  }
}
