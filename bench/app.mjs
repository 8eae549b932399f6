import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../scripts/lib/chromium.mjs';
import { newDatabase } from '../scripts/lib/database.mjs';
import { prepareServer } from '../scripts/lib/project.mjs';
import { startRoomServer } from '../scripts/lib/room-server.mjs';
import { medians, rounded } from './statistics.mjs';

const RUNS = 5;

/** Bytes a millisecond, and milliseconds there and back. */
const NETWORKS = {
  '400 kbit/s with 400 ms': { rate: 50, roundTrip: 400 },
  '1.6 Mbit/s with 150 ms': { rate: 200, roundTrip: 150 },
};

/** A slow line to a server on loopback. The browser's own throttling would leave out its service worker. */
async function slowLine(url, { rate, roundTrip }) {
  let freeAt = 0;
  const line = createServer((browser) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    let passed = Promise.resolve();
    browser.pipe(server);
    server.on('data', (chunk) => {
      freeAt = Math.max(freeAt, performance.now()) + chunk.length / rate;
      const arrives = freeAt + roundTrip;
      passed = passed.then(() => sleep(arrives - performance.now())).then(() => browser.write(chunk));
    });
    for (const end of [browser, server])
      end.on('error', () => {}).on('close', () => [browser, server].map((it) => it.destroy()));
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${line.address().port}`, close: () => line.close() };
}

/** In the page: resolves when the first screen has been drawn with what is under way. */
function watchStart() {
  window.started = new Promise((resolve) => {
    const isDrawn = () => document.querySelector('nav span')?.textContent;
    const look = () =>
      requestAnimationFrame(() => (isDrawn() ? setTimeout(() => resolve(performance.now())) : look()));
    look();
  });
}

/** Leaves no window open, and no worker running. */
async function timeStart(context, url) {
  const page = await context.newPage();
  await page.setViewport({ width: 360, height: 640 });
  await page.evaluateOnNewDocument(watchStart);
  await page.goto(`${url}/app/`);
  const time = await page.evaluate(() => window.started);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.createCDPSession();
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await page.close();
  return time;
}

export async function measure() {
  prepareServer();
  const [browser, database] = await Promise.all([launchChromium(), newDatabase('sqlite')]);
  const server = await startRoomServer({ DATABASE_URL: database.url });
  try {
    for (const [name, network] of Object.entries(NETWORKS)) {
      const line = await slowLine(server.url, network);
      const { first, installed } = await medians(RUNS, async () => {
        const context = await browser.createBrowserContext();
        const times = {
          first: await timeStart(context, line.url),
          installed: await timeStart(context, line.url),
        };
        return context.close().then(() => times);
      });
      line.close();
      console.log(`The app's first screen at ${name}: ${rounded(first)} ms on the first visit`);
      console.log(`  installed: ${rounded(installed)} ms, ${rounded(installed / first, 2)} times that`);
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    await database.remove();
  }
}
