import { test } from 'node:test';
import { useRooms } from '../../support/page/rooms.js';

const { start, phone } = useRooms();

/** The seed `mate`, the standard rules, the first seat and 150 points. */
const CHALLENGE = Buffer.from(JSON.stringify([1, 'mate', {}, 0, 150])).toString('base64url');

const isInView = () => {
  const { top, bottom } = window.game.getBoundingClientRect();
  return top >= -1 && bottom <= innerHeight + 1;
};

for (const entry of ['single', 'auto']) {
  test(`an invitation or a challenge brings a game far down the page into view, with ${entry}`, async () => {
    const server = await start();
    const { room } = await server.open();
    for (const query of [`?generala-room=${room.id}`, `?generala=${CHALLENGE}`]) {
      const { page } = await phone(server, {
        entry,
        query,
        attributes: 'share',
        before: '<p>An article.</p>'.repeat(200),
      });
      await page.waitForFunction(isInView, { polling: 50 });
    }
  });
}
