import { assertComesToMatch, until } from '../node/until.js';
import { afterGuard } from './browser.js';

export const RANKED = 'daily ranked rooms="off"';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** In the page: writes each turn's first roll in the first box that takes it. */
async function playTurns(count) {
  const boxes = 'ones twos threes fours fives sixes escalera full poker generala doble chance'.split(' ');
  const { game } = window;
  const written = () => Object.keys(game.state.cards[0]).length;
  const goal = written() + count;
  while (!game.state.result && written() < goal) {
    if (game.state.phase === 'roll1') game.roll();
    else boxes.some((box) => game.score(box));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return game.state;
}

/** Waits until the ranked try can be played or is over, and gives its state. */
export const dealt = (phone) => phone.reaches(({ daily }) => daily?.ranked);

/** Plays so many turns of the ranked try, or to its end, and gives the state. */
export async function playRanked(phone, turns = 99) {
  await dealt(phone);
  return playOn(phone, turns);
}

export const playOn = ({ page }, turns = 99) => page.evaluate(playTurns, turns);

/** Does an action as soon as it is offered, and is no longer taken for a slip. */
export const pressAction = (phone, action) =>
  until(() => afterGuard().then(() => phone.call('press', action)));

/** As when the visitor comes back to the page. */
export const comeBack = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export const guestTokenOf = ({ page }) =>
  page.evaluate(
    () => Object.values(JSON.parse(localStorage['generala::guests'] ?? '{"tokens":{}}').tokens)[0],
  );

export const setUserToken = ({ page }, token) =>
  page.evaluate((given) => void (window.game.userToken = given), token);

const rankingText = ({ page }) =>
  page.$eval('generala-ranking', ({ shadowRoot }) =>
    (shadowRoot.querySelector('[part="ranking"]')?.innerText ?? '').replace(/\s+/g, ' '),
  );

/** Waits until the page's `<generala-ranking>` has this text. */
export const showsInRanking = (phone, pattern) => assertComesToMatch(() => rankingText(phone), pattern);
