import { assertComesToMatch } from '../node/until.js';
import { playTurns, press, stateOf, useBrowser } from './browser.js';

export const GAME = 'generala-game';

export const BUENOS_AIRES = 'time-zone="America/Argentina/Buenos_Aires"';

export const NOON = '2026-12-25T12:00-03:00';

export const linkTo = (...fields) => `?generala=${Buffer.from(JSON.stringify(fields)).toString('base64url')}`;

export const linkToDay = (day) => linkTo(1, `daily:${day}`, { instantWin: false }, 0, 150);

/**
 * In the page: a list of the errors, and a clock that runs on from wherever it is set, across reloads, unless it is
 * `stoppedAt` a time.
 */
function instrument(start) {
  const realNow = Date.now;
  globalThis.setClock = (time) => (sessionStorage.ahead = Date.parse(time) - realNow());
  if (!sessionStorage.ahead) globalThis.setClock(start);
  Date.now = () => globalThis.stoppedAt ?? realNow() + Number(sessionStorage.ahead);
  globalThis.errors = [];
  addEventListener('generala-error', ({ detail }) => globalThis.errors.push(detail.message));
}

/** Gives `openAt(time, attributes, after)`, which opens a game for one, by default the daily game, with its clock set. */
export function useDailyPages() {
  const { host } = useBrowser();
  return (time, attributes = `daily ${BUENOS_AIRES}`, after = '') =>
    host(`<${GAME} opponent="none" pace="instant" ${attributes}></${GAME}>${after}`, {
      prepare: `(${instrument})('${time}')`,
    });
}

export const follow = (page, query) => page.goto(new URL(query, page.url()).href);

export async function reloadAt(page, time) {
  await page.evaluate((now) => globalThis.setClock(now), time);
  await page.reload();
}

export const play = (page, turns) => page.$eval(GAME, playTurns, turns);

export const seedOf = async (page) => (await stateOf(page)).seed;

export const errorsOf = (page) => page.evaluate(() => globalThis.errors);

/** Sets the clock as a device does while it sleeps. */
export const wakeAt = (page, time) =>
  page.evaluate((now) => {
    globalThis.setClock(now);
    document.dispatchEvent(new Event('visibilitychange'));
  }, time);

/** Waits until a part's text matches. */
export async function assertShows(page, part, pattern) {
  const read = () =>
    page.$eval(`>>> [part~="${part}"]`, ({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
  await assertComesToMatch(read, pattern);
}

/** A button that starts another game ignores presses for longer than the others after a game's end. */
export async function restartBy(page, part) {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await press(page, part);
}

/** Stands in for the share sheet and the clipboard. Each takes the message, or fails with the error named. */
const fakeSharing = (page, failures = {}) =>
  page.evaluate(({ sheet, clipboard }) => {
    globalThis.sent = [];
    const way = (name, failure) => async (message) => {
      if (failure) throw new DOMException('refused', failure);
      globalThis.sent.push([name, message]);
    };
    navigator.share = sheet === 'missing' ? undefined : way('sheet', sheet);
    navigator.clipboard.writeText = way('clipboard', clipboard);
  }, failures);

export async function share(page, failures, part = 'button-share') {
  await fakeSharing(page, failures);
  await press(page, part);
  return page.evaluate(() => globalThis.sent);
}
