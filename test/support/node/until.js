import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `look` gives something, and gives that. */
export async function until(look, timeout = 30_000) {
  for (const end = Date.now() + timeout; Date.now() < end; await sleep(15)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`It never came true: ${look}`);
}
