import { setTimeout as sleep } from 'node:timers/promises';
import { hostPage, scriptDice } from '../scripts/lib/chromium.mjs';
import { rounded } from './statistics.mjs';

const THROWS = 10;
const SLOWDOWN = 4;
/** A frame that comes this long after the one before has missed its turn at 60 a second. */
const LATE_MS = 25;

/** In the page: the gaps between frames, from a roll of five dice until just after they have landed. */
async function frameGapsOfRoll(game) {
  const frame = () => new Promise(requestAnimationFrame);
  game.newGame();
  await frame();
  const times = [await frame()];
  game.roll();
  while (times.at(-1) - times[0] < 1050) times.push(await frame());
  return times.slice(1).map((time, index) => time - times[index]);
}

async function reportFrames(page) {
  await page.$eval('generala-game', scriptDice);
  await page.emulateCPUThrottling(SLOWDOWN);
  const gaps = [];
  for (let count = 0; count < THROWS; count++) {
    gaps.push(...(await page.$eval('generala-game', frameGapsOfRoll)));
    await sleep(300);
  }
  const late = gaps.filter((gap) => gap > LATE_MS);
  console.log(
    `A throw with the processor slowed ${SLOWDOWN} times: ${rounded(late.length / THROWS, 1)} of ${rounded(gaps.length / THROWS)} frames late, the longest ${rounded(Math.max(...gaps))} ms`,
  );
}

export const reportThrowFrames = (chromium) =>
  chromium.inFreshPage(hostPage('<generala-game opponent="none"></generala-game>'), reportFrames);
