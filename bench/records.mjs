import { newPad } from '../dist/core/pad/record.js';
import { readPad } from '../dist/core/pad/read-record.js';
import { PERSON } from '../dist/core/game/table.js';
import { STANDARD } from '../dist/core/rules/rules.js';
import { medians, rounded } from './statistics.mjs';

const RUNS = 15;

function timeLoading(count) {
  const entries = Array.from({ length: count }, (_, index) => ({
    seat: 0,
    box: 'ones',
    points: 1 + (index % 2),
  }));
  const text = JSON.stringify({ ...newPad({ rules: STANDARD, seats: [PERSON] }), entries });
  const start = performance.now();
  readPad(text);
  return performance.now() - start;
}

export async function measure() {
  const { short, long } = await medians(RUNS, () => ({
    short: timeLoading(1500),
    long: timeLoading(15_000),
  }));
  console.log(`Reading a pad, medians of ${RUNS}`);
  console.log(
    `  15,000 entries against 1,500: ${rounded(long, 1)} to ${rounded(short, 1)} ms, ${rounded(long / short, 1)} times`,
  );
}
