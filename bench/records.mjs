import { newPad } from '../dist/core/pad/record.js';
import { readPad } from '../dist/core/pad/read-record.js';
import { PERSON } from '../dist/core/game/table.js';
import { STANDARD } from '../dist/core/rules/rules.js';
import { boxesOf } from '../dist/core/rules/card.js';
import { readRecord } from '../dist/core/game/read-record.js';
import { createGame } from '../dist/engine.js';
import { medians, rounded } from './statistics.mjs';

const RUNS = 15;
const READS = 50;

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

/** A saved game of this many seats with one turn to go. Each turn has three rolls and a hold. */
function gameInLastRound(seats) {
  const game = createGame({ seats: Array(seats).fill(PERSON), seed: 'bench', rules: { instantWin: false } });
  for (const box of boxesOf(STANDARD)
    .flatMap((each) => Array(seats).fill(each))
    .slice(0, -1)) {
    game.roll();
    game.hold(0);
    game.roll();
    game.roll();
    game.score(box);
  }
  return JSON.stringify(game.save());
}

function timeReading(text) {
  const start = performance.now();
  for (let count = 0; count < READS; count++) readRecord(text);
  return (performance.now() - start) / READS;
}

export async function measure() {
  const games = { two: gameInLastRound(2), twelve: gameInLastRound(12) };
  const { two, twelve } = await medians(RUNS, () => ({
    two: timeReading(games.two),
    twelve: timeReading(games.twelve),
  }));
  console.log(`Reading a game in its last round, medians of ${RUNS}`);
  console.log(
    `  12 seats against 2: ${rounded(twelve, 2)} to ${rounded(two, 2)} ms, ${rounded(twelve / two, 1)} times`,
  );

  const { short, long } = await medians(RUNS, () => ({
    short: timeLoading(1500),
    long: timeLoading(15_000),
  }));
  console.log(`Reading a pad, medians of ${RUNS}`);
  console.log(
    `  15,000 entries against 1,500: ${rounded(long, 1)} to ${rounded(short, 1)} ms, ${rounded(long / short, 1)} times`,
  );
}
