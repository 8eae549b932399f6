import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `look` gives something, and gives that. */
export async function until(look, timeout = 30_000) {
  const end = Date.now() + timeout;
  // It looks less and less often, so that a long wait leaves the cores to whatever it waits for.
  for (let pause = 10; Date.now() < end; await sleep((pause = Math.min(100, pause * 1.3)))) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`It never came true: ${look}`);
}

/** Waits until the text that `read` gives matches, and else fails with that text. */
export const assertComesToMatch = (read, pattern) =>
  until(async () => pattern.test(await read())).catch(async () => assert.match(await read(), pattern));
