// The thread that `Solver` asks. An error ends it, and the next question starts another.
import { parentPort } from 'node:worker_threads';
import type { Answer, Question } from './solver.js';
import { TASKS } from './tasks.js';

async function answer({ number, task, inputs }: Question): Promise<void> {
  const run = TASKS[task] as (...inputs: unknown[]) => Promise<unknown>;
  parentPort!.postMessage({ number, result: await run(...inputs) } satisfies Answer);
}

parentPort!.on('message', (question: Question) => void answer(question));
