import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsOn } from '../../support/page/browser.js';
import { playToTheEnd, useRooms } from '../../support/page/rooms.js';

const { start, phone, relayTo } = useRooms();

const LOOKS = [
  { attributes: 'lang="en" color-scheme="light"', viewport: { width: 320, height: 568 } },
  { attributes: 'lang="es" color-scheme="dark"', viewport: { width: 360, height: 640 } },
  { attributes: 'lang="pt" color-scheme="light"', viewport: { width: 640, height: 360 } },
];

/** In the page: what sticks out of the table sideways. */
function overflowing() {
  const root = window.game.shadowRoot;
  const { left, right } = root.querySelector('.frame').getBoundingClientRect();
  const isOut = (box) => box.width && (box.left < left || box.right > right);
  return [...root.querySelectorAll('.room-bar *, dialog[open] *, .result *')]
    .filter((it) => isOut(it.getBoundingClientRect()))
    .map((it) => it.outerHTML);
}

for (const { attributes, viewport } of LOOKS) {
  test(`every screen of a room is clean under axe, and fits: ${attributes}`, async () => {
    const server = await start();
    const relay = await relayTo(server);
    const open = (query) =>
      phone(relay, { attributes: `${attributes} doble="false" full-points="35"`, viewport, query });
    async function assertClean(each) {
      await each.page.evaluate(() =>
        Promise.all(window.game.shadowRoot.getAnimations().map((it) => it.finish())),
      );
      assert.deepEqual(await violationsOn(each.page, 'generala-game'), []);
      assert.deepEqual(await each.page.evaluate(overflowing), []);
      assert.doesNotMatch(await each.text('table'), /\{\w+\}|undefined/);
    }

    const ana = await open();
    await assertClean(ana);
    await ana.press('button-invite');
    await ana.press('button-open-room');
    await assertClean(ana);
    const id = await ana.call('openRoom', 'W'.repeat(40));
    await ana.press('button-add-computer');
    await ana.reaches(({ seats }) => seats.length === 2);
    await assertClean(ana);
    await ana.press('button-change-name');
    await assertClean(ana);
    const newcomer = await open(`?generala-room=${id}`);
    await newcomer.shows('member', /W/);
    await assertClean(newcomer);
    await newcomer.page.close();

    await ana.call('startRoom');
    await assertClean(ana);
    await ana.press('button-room');
    await assertClean(ana);
    await ana.press('button-leave');
    await assertClean(ana);
    await ana.press('button-confirm');
    await assertClean(ana);
    await ana.press('button-back-to-room');
    await ana.reaches(({ room }) => room);
    relay.intercept = () => 'unsent';
    relay.cutAll();
    await ana.reaches(({ room }) => !room.connected);
    await assertClean(ana);
    relay.intercept = () => {};
    relay.forge = (room) => room.secret && (room.secret = 'another');
    await playToTheEnd([ana]);
    await ana.shows('room-bar', /^(Warning|Atención|Atenção)/);
    await assertClean(ana);
  });
}

test('a room is opened and started by keyboard alone, and the focus stays in the game', async () => {
  const server = await start();
  const ana = await phone(server);
  const { keyboard } = ana.page;
  const focused = () =>
    ana.page.evaluate(
      () =>
        window.game.shadowRoot.activeElement?.getAttribute('part') ??
        window.game.shadowRoot.activeElement?.className,
    );
  async function tabTo(pattern) {
    for (let tabs = 0; tabs < 12 && !pattern.test((await focused()) ?? ''); tabs++)
      await keyboard.press('Tab');
    assert.match(await focused(), pattern);
  }
  await tabTo(/button-invite/);
  await keyboard.press('Enter');
  await ana.shows('panel', /Your name/);
  await tabTo(/own-name/);
  await keyboard.type('Ana\n');
  await ana.shows('member', /Ana/);
  await tabTo(/button-add-computer/);
  await keyboard.press('Enter');
  await ana.shows('member', /Chola/);
  await tabTo(/button-start/);
  await keyboard.press('Enter');
  await ana.shows('status', /Roll the dice/);
  await keyboard.press('r');
  await ana.reaches(({ roll }) => roll === 1);
});
