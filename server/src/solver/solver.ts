import { Worker } from 'node:worker_threads';
import type { TASKS } from './tasks.js';

type Tasks = typeof TASKS;

export interface Question {
  number: number;
  task: keyof Tasks;
  inputs: unknown[];
}

export interface Answer {
  number: number;
  result: unknown;
}

/** Asks a thread of its own, so that no request waits for another's solving. The thread starts when first needed. */
export class Solver {
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
  #worker?: Worker;
  #asked = 0;

  /** The questions that have yet to be answered. */
  get waiting(): number {
    return this.#waiting.size;
  }

  ask<Task extends keyof Tasks>(task: Task, ...inputs: Parameters<Tasks[Task]>): ReturnType<Tasks[Task]> {
    const question: Question = { number: this.#asked++, task, inputs };
    (this.#worker ??= this.#start()).postMessage(question);
    const answer = new Promise((resolve, reject) => this.#waiting.set(question.number, { resolve, reject }));
    return answer as ReturnType<Tasks[Task]>;
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    let failure: unknown = new Error('the thinking thread ended');
    return new Worker(new URL('./thread.js', import.meta.url))
      .on('message', ({ number, result }: Answer) => {
        this.#waiting.get(number)?.resolve(result);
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
