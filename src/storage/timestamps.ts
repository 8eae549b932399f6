let latest = 0;

/** Makes every later stamp greater than this one, so that a clock set back reorders nothing. */
export function observeStamp(stamp: number): void {
  latest = Math.max(latest, stamp);
}

/** The time in milliseconds, but always past every stamp made or seen on this page. */
export function nextStamp(): number {
  latest = Math.max(latest + 1, Date.now());
  return latest;
}
