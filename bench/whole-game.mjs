import { setTimeout as sleep } from 'node:timers/promises';
import { hostPage, playTurns, scriptDice, watchActivity } from '../scripts/lib/chromium.mjs';
import { rounded } from './statistics.mjs';

const GAME_PAGE = hostPage(
  '<generala-game opponent="champion" pace="fast"></generala-game><p>Below the game',
);

/** In the page, before its scripts. */
function watchShifts() {
  globalThis.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) globalThis.shifted += value;
  }).observe({ type: 'layout-shift' });
}

/** The lengths of the tasks on the page's main thread during `work`, in ms, from Chromium's own trace. */
async function tasksDuring(page, work) {
  await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => void performance.mark('measured'));
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  // The trace also holds the browser's own pages. The mark tells which thread is this one's.
  const thread = traceEvents.find(({ name }) => name === 'measured').tid;
  return traceEvents
    .filter(({ name, tid, dur }) => name === 'RunTask' && dur && tid === thread)
    .map(({ dur }) => dur / 1000);
}

async function playAndReview(page) {
  await page.$eval('generala-game', scriptDice, '22456 13355 66612');
  await page.$eval('generala-game', playTurns);
  await page.$eval('>>> [part~="result"] button:last-child', (review) => review.click());
  await page.waitForSelector('>>> dialog details[open] + details[open] svg[role="img"]', { visible: true });
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
}

async function reportTasks(page) {
  const tasks = await tasksDuring(page, () => playAndReview(page));
  const over = (limit) => tasks.filter((length) => length > limit).length;
  console.log(`A game against the champion, and its review: ${tasks.length} tasks`);
  console.log(
    `  the longest ${rounded(Math.max(...tasks))} ms, ${over(16)} over 16 ms, ${over(50)} over 50 ms`,
  );
}

async function reportShifts(page) {
  await page.evaluate('shifted = 0');
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns);
  console.log(`Layout shift over a whole game: ${rounded(await page.evaluate('shifted'), 4)}`);
}

async function reportIdle(page) {
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns, 1);
  await sleep(2000);
  await page.evaluate('activity.callbacks = 0');
  await sleep(3000);
  const [ran, waiting] = await page.evaluate('[activity.callbacks, activity.waiting.size]');
  console.log(`Idle for 3 s: ${ran} timers or frames ran, ${waiting} are waiting`);
}

export async function reportWholeGame(chromium, stored) {
  await chromium.inFreshPage(GAME_PAGE, reportTasks, { stored });
  await chromium.inFreshPage(GAME_PAGE, reportShifts, { stored, prepare: watchShifts });
  await chromium.inFreshPage(GAME_PAGE, reportIdle, { stored, prepare: watchActivity });
}
