import { Worker } from 'node:worker_threads';
import type { GameRecord } from '../../../src/core/game/record.js';
import type { Intent } from '../../../src/core/match/strategies.js';

export interface Question {
  number: number;
  record: GameRecord;
}

export interface Answer {
  number: number;
  intent: Intent;
}

/** Asks a thread of its own, so that no request waits for a solver. The thread starts when it is first needed. */
export class StrategyWorker {
  readonly #waiting = new Map<number, { resolve(intent: Intent): void; reject(error: unknown): void }>();
  #worker?: Worker;
  #asked = 0;

  nextStep(record: GameRecord): Promise<Intent> {
    const question: Question = { number: this.#asked++, record };
    (this.#worker ??= this.#start()).postMessage(question);
    return new Promise((resolve, reject) => this.#waiting.set(question.number, { resolve, reject }));
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    let failure: unknown = new Error('the thinking thread ended');
    return new Worker(new URL('./strategy-thread.js', import.meta.url))
      .on('message', ({ number, intent }: Answer) => {
        this.#waiting.get(number)?.resolve(intent);
        this.#waiting.delete(number);
      })
      .on('error', (error) => (failure = error))
      .on('exit', () => {
        this.#worker = undefined;
        for (const waiting of this.#waiting.values()) waiting.reject(failure);
        this.#waiting.clear();
      });
  }
}
