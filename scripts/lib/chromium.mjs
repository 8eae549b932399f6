import puppeteer from 'puppeteer-core';
import { chromiumOptions } from './browsers.mjs';

export function launchChromium(moreArgs = []) {
  const options = chromiumOptions();
  return puppeteer.launch({ ...options, args: [...options.args, ...moreArgs] });
}

/** A whole page that loads the single file from the project's folder. */
export const hostPage = (body) =>
  `<!doctype html>
  <html lang="en">
    <meta name="viewport" content="width=device-width" />
    <title>Host</title>
    <body style="margin: 0">
      <script src="/dist/generala.js"></script>
      <main>${body}</main>
    </body>
  </html>`;

/** In the page: throws these faces, and then 1-2-3-4-6 over and over, which never wins at once. */
export function scriptDice(game, faces = '') {
  const queue = [...faces.replaceAll(' ', '')].map(Number);
  game.rollDie = () => {
    if (!queue.length) queue.push(1, 2, 3, 4, 6);
    return queue.shift();
  };
}

/** In the page: plays a person's turns, each with one roll and the first open box. Returns the state. */
export async function playTurns(game, turns = 1000) {
  const boxes = 'ones twos threes fours fives sixes escalera full poker generala doble chance'.split(' ');
  const change = () =>
    new Promise((resolve) => game.addEventListener('generala-change', resolve, { once: true }));
  for (let turn = 0; turn < turns && !game.state.result; turn++) {
    game.roll();
    boxes.some((box) => game.score(box));
    while (game.state.phase === 'opponent') await change();
  }
  return game.state;
}

/** In the page, before its scripts: `activity` counts the timers that wait and the callbacks that have run. */
export function watchActivity() {
  const waiting = new Set();
  const activity = (globalThis.activity = { callbacks: 0, waiting });
  const kinds = {
    setTimeout: 'clearTimeout',
    setInterval: 'clearInterval',
    requestAnimationFrame: 'cancelAnimationFrame',
  };
  for (const [set, clear] of Object.entries(kinds)) {
    const [realSet, realClear] = [globalThis[set], globalThis[clear]];
    globalThis[set] = (callback, ...rest) => {
      const id = realSet(
        (...given) => {
          activity.callbacks++;
          if (set !== 'setInterval') waiting.delete(set + id);
          callback(...given);
        },
        ...rest,
      );
      waiting.add(set + id);
      return id;
    };
    globalThis[clear] = (id) => {
      waiting.delete(set + id);
      realClear(id);
    };
  }
}
