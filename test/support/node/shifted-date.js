// Loaded into a server before its own code, by `newClock`. It shifts `Date` by the milliseconds in a file.
import { readFileSync } from 'node:fs';

const RealDate = Date;
const now = () => RealDate.now() + Number(readFileSync(process.env.TEST_CLOCK_FILE, 'utf8'));

globalThis.Date = class extends RealDate {
  static now = now;

  constructor(...given) {
    super(...(given.length ? given : [now()]));
  }
};
