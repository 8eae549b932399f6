import { useSlowServers } from '../node/slow.js';
import { until } from '../node/until.js';
import { guestTokenOf } from './ranked.js';
import { useRooms } from './rooms.js';

/** In the page: writes this seat's first roll in the first box that takes it. */
export async function playTurn() {
  const boxes = 'ones twos threes fours fives sixes escalera full poker generala doble'.split(' ');
  const game = document.querySelector('generala-game');
  const once = async (isSo) => {
    while (!isSo(game.state)) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  await once(({ phase }) => phase === 'roll1');
  const { seat, round } = game.state;
  game.roll();
  await once(({ roll }) => roll);
  boxes.some((box) => game.score(box));
  await once(({ cards }) => Object.keys(cards[seat]).length === round);
}

/** Hides or shows the page, as far as its scripts can tell. */
export const setHidden = ({ page }, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);

export const rowsOf = ({ page }) =>
  page.$$eval('>>> [part="my-game"]', (rows) =>
    rows.map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim()),
  );

/** Phones and servers for slow games. */
export function useSlowRooms() {
  const [rooms, servers] = [useRooms(), useSlowServers()];

  /** A slow game between this phone, which opens it and so is in turn, and someone who has no browser. */
  async function gameAgainst(server, phone, rival = 'Beto', turnDays = 1) {
    const id = await phone.call('openRoom', 'Ana', { turnDays });
    const { token } = await server.newGuest();
    await server.joinAs(token, id, rival);
    await phone.reaches(({ seats }) => seats.length === 2);
    await phone.call('startRoom');
    return { id, tokens: [await until(() => guestTokenOf(phone)), token] };
  }

  return { ...rooms, ...servers, gameAgainst };
}
