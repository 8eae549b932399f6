import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'generala-clock-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
let made = 0;

/**
 * A clock for servers that are started with its `settings`. It runs on from wherever it is put, for all of them at
 * once, and through a restart. Their timers are not moved.
 *
 * A database never goes back to an earlier day, so a test needs an empty one, as `useRankedServers` gives.
 */
export function newClock(start) {
  const file = join(folder, String(made++));
  let shift = 0;
  const now = () => Date.now() + shift;
  /** To a time such as `2027-03-01T12:00Z`, or in milliseconds. */
  function set(time) {
    shift = new Date(time) - Date.now();
    writeFileSync(`${file}.new`, String(shift));
    renameSync(`${file}.new`, file);
  }
  set(start ?? Date.now());
  return {
    settings: {
      NODE_OPTIONS: `--import=${new URL('shifted-date.js', import.meta.url)}`,
      TEST_CLOCK_FILE: file,
    },
    now,
    set,
    advance: (milliseconds) => set(now() + milliseconds),
  };
}
