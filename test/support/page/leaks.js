import { setTimeout as sleep } from 'node:timers/promises';

/** How many of the page's `dropped` elements outlive a full collection. */
export async function survivors(page) {
  const session = await page.createCDPSession();
  let count = Infinity;
  // The browser holds an element until its last animation has played out.
  for (let pass = 0; pass < 10 && count > 0; pass++) {
    await sleep(300);
    await session.send('HeapProfiler.collectGarbage');
    count = await page.evaluate(() => window.dropped.filter((reference) => reference.deref()).length);
  }
  return count;
}

export const waitingTimers = (page) => page.evaluate(() => [...window.activity.waiting]);
