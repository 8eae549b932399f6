import { buildSync } from 'esbuild';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireBrowser } from '../scripts/lib/browsers.mjs';
import { hostPage, launchChromium, playTurns, scriptDice, watchActivity } from '../scripts/lib/chromium.mjs';
import { inProject, ROOT } from '../scripts/lib/project.mjs';
import { serve } from '../scripts/lib/serve.mjs';
import { gzipSize } from '../scripts/lib/size.mjs';
import { medians, rounded } from './statistics.mjs';

const RUNS = 9;

/** In the page: times loading a script and adding elements, until the frame that shows them is painted. */
async function timeFirstRender(src, tag, count) {
  const start = performance.now();
  await new Promise((onload) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload })),
  );
  const loaded = performance.now();
  const elements = Array.from({ length: count }, () => document.createElement(tag));
  document.body.append(...elements);
  await Promise.all(elements.map(({ updateComplete }) => updateComplete));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return [performance.now() - start, performance.now() - loaded];
}

/** In the page, before its scripts. */
function watchShifts() {
  globalThis.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) globalThis.shifted += value;
  }).observe({ type: 'layout-shift' });
}

/** The lengths of the tasks on the page's main thread during `work`, in ms, from Chromium's own trace. */
async function tasksDuring(page, work) {
  await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return traceEvents
    .filter(({ name, tid, dur }) => name === 'RunTask' && dur && mainThreads.includes(tid))
    .map(({ dur }) => dur / 1000);
}

async function playAndReview(page) {
  await page.$eval('generala-game', scriptDice, '22456 13355 66612');
  await page.$eval('generala-game', playTurns);
  await page.$eval('>>> [part~="result"] button:last-child', (review) => review.click());
  await page.waitForSelector('>>> dialog svg[role="img"]');
}

export async function measure() {
  requireBrowser('chromium');
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  const bare = buildSync({
    entryPoints: [inProject('bench/bare.js')],
    bundle: true,
    minify: true,
    write: false,
  });
  server.pages.set('/bare.js', bare.outputFiles[0].text);
  // Its line of text loads the fonts, as any real page has done.
  server.pages.set('/empty.html', '<!doctype html><p style="font-family: system-ui">A page');
  const game = '<generala-game opponent="champion" pace="fast"></generala-game><p>Below the game';
  server.pages.set('/game.html', hostPage(game));

  async function inFreshPage(path, work, prepare) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    await page.setViewport({ width: 360, height: 720 });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(server.url + path);
    await sleep(300);
    return work(page).finally(() => context.close());
  }

  const firstRender = (...what) =>
    inFreshPage('/empty.html', (page) => page.evaluate(timeFirstRender, ...what));

  async function reportFirstRender() {
    const times = await medians(RUNS, async () => {
      const [lit, litDrawing] = await firstRender('/bare.js', 'bare-element', 1);
      const [one, oneDrawing] = await firstRender('/dist/generala.js', 'generala-game', 1);
      const [ten] = await firstRender('/dist/generala.js', 'generala-game', 10);
      return { lit, litDrawing, one, oneDrawing, ten };
    });
    const compare = (a, b) =>
      `${rounded(times[a])} to ${rounded(times[b])} ms, ${rounded(times[a] / times[b], 1)} times`;
    console.log(`First render, medians of ${RUNS} fresh pages`);
    console.log(`  a game against a bare Lit element, from asking for the script: ${compare('one', 'lit')}`);
    console.log(`  the same, once the script has run: ${compare('oneDrawing', 'litDrawing')}`);
    console.log(`  ten games against one: ${compare('ten', 'one')}`);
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

  try {
    console.log(
      `${await browser.version()}; generala.js is ${gzipSize(inProject('dist/generala.js'))} bytes gzipped`,
    );
    await reportFirstRender();
    await inFreshPage('/game.html', reportTasks);
    await inFreshPage('/game.html', reportShifts, watchShifts);
    await inFreshPage('/game.html', reportIdle, watchActivity);
  } finally {
    server.close();
    await browser.close();
  }
}
