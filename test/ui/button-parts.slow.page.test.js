import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { readFixture } from '../support/node/files.js';
import { leaguesOn } from '../support/node/leagues.js';
import { useRankedServers } from '../support/node/ranked.js';
import { slowClientOf } from '../support/node/slow.js';
import { until } from '../support/node/until.js';
import {
  afterGuard,
  find,
  lazyPage,
  playTurns,
  press,
  scriptDice,
  useBrowser,
} from '../support/page/browser.js';
import { follow, linkTo, play } from '../support/page/daily.js';
import { asUser } from '../support/page/leagues.js';
import { guestTokenOf, playRanked, RANKED } from '../support/page/ranked.js';
import { useRooms } from '../support/page/rooms.js';
import { playTurn } from '../support/page/slow.js';

const { host, visitText } = useBrowser();
const { start, phone, gameAtLastTurn } = useRooms();
const rankedServers = useRankedServers();

const PINNED = readFixture('button-parts.txt').trim().split('\n');

const drawn = new Set();

/** Waits for a button, and notes the part of every button that is drawn by then. */
async function see(page, name) {
  const button = await find(page, `>>> [part~="button-${name}"]`);
  const parts = await page.$$eval('>>> [part*="button-"]', (all) => all.flatMap(({ part }) => [...part]));
  for (const part of parts) if (part.startsWith('button-')) drawn.add(part);
  return button;
}

/** Presses each of these buttons but the last, which it only waits for. */
async function walk(page, ...names) {
  for (const name of names.slice(0, -1)) {
    await afterGuard();
    await (await see(page, name)).evaluate((button) => button.click());
  }
  await see(page, names.at(-1));
}

async function gameWith(attributes) {
  const page = await host(`<generala-game ${attributes}></generala-game>`);
  await page.$eval('generala-game', scriptDice);
  return page;
}

async function throughSetup() {
  const page = await gameWith('setup storage-key="setup" pace="fast"');
  const nameFirstSeat = (name) => page.locator('>>> dialog input').fill(name);
  await nameFirstSeat('Lu');
  await walk(page, 'start', 'speed');
  await page.$eval('generala-game', (game) => game.roll());
  await walk(page, 'new-game', 'single-rules');
  await nameFirstSeat('Zoe');
  await walk(page, 'start', 'new-game', 'add-seat', 'known-name');
  await walk(page, 'close', 'new-game', 'start');
  await nameFirstSeat('Lu');
  await see(page, 'resume');
}

async function throughAGame() {
  const page = await gameWith('pace="instant"');
  await page.$eval('generala-game', (game) => game.roll());
  await walk(page, 'seats', 'done', 'new-game', 'confirm');
  await walk(page, 'cancel', 'new-game');
  await page.$eval('generala-game', playTurns);
  await walk(page, 'review', 'try-again', 'show-answer');
  await walk(page, 'close', 'drills', 'drill-start', 'puzzle-box', 'drill-next');
  await walk(page, 'close', 'play-again');
  // More games than the list has on a page.
  await page.$eval('generala-game', (game) => {
    game.rollDie = () => 6;
    for (let games = 0; games < 9; games++) {
      game.newGame();
      game.roll();
    }
  });
  await see(page, 'next-opponent');
  await walk(page, 'opponent', 'level');
  await walk(page, 'close', 'stats', 'older-games');
}

async function throughAChallenge() {
  const page = await gameWith('daily opponent="none" pace="instant"');
  await follow(page, linkTo(1, 'daily:2020-01-01', { instantWin: false }, 0, 150));
  await see(page, 'my-game');
  await play(page);
  await walk(page, 'calendar', 'day');
  await walk(page, 'close', 'today', 'new-game');
  await play(page, 1);
  await page.evaluate(() => {
    const tomorrow = Date.now() + 90_000_000;
    Date.now = () => tomorrow;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await walk(page, 'today', 'earlier-day');
}

async function throughAFailedChunk() {
  const intercept = (url) => url.includes('/help-') && 'fail';
  await walk(
    await visitText(lazyPage('<generala-game storage-key="lazy"></generala-game>'), { intercept }),
    'help',
    'retry',
  );
}

async function throughThePad() {
  const page = await host(
    '<generala-scorepad players="A, B, C, D, E, F, G, H, I, J, K, L"></generala-scorepad>',
  );
  const call = (method, ...values) =>
    page.$eval('generala-scorepad', (pad, name, given) => pad[name](...given), method, values);
  await call('write', 0, 'ones', 2);
  await walk(page, 'seats', 'done', 'sheet', 'cell', 'clear');
  await call('closePanel');
  await press(page, 'box-generala');
  await walk(page, 'instant-win', 'rematch');
  // A thirteenth name.
  await call('newGame');
  await call('rename', 0, 'M');
  await call('winInstantly', 0);
  await walk(page, 'stats', 'all-names');
}

async function throughARoom() {
  const server = await start();
  const ana = await phone(server);
  await walk(ana.page, 'invite', 'open-room');
  await ana.call('openRoom', 'Ana');
  await walk(ana.page, 'add-computer', 'remove-seat');
  await walk(ana.page, 'change-name', 'save-name');
  await ana.call('startRoom');
  await walk(ana.page, 'room', 'play-for-me');
  await walk(ana.page, 'leave', 'confirm', 'back-to-room');

  const { ana: guest, finish } = await gameAtLastTurn(server, { attributes: 'full-points="33"' });
  await finish();
  await guest.reaches(({ result }) => result);
  await guest.call('leaveRoom');
  await guest.page.$eval('generala-game', (game) => game.removeAttribute('full-points'));
  await walk(guest.page, 'stats', 'show-other-rules');
}

async function throughASlowGame() {
  const server = await rankedServers.start();
  const ana = await phone(server, { attributes: 'notifications' });
  for (const name of ['Beto', 'Carla']) {
    await server.join(await ana.call('openRoom', 'Ana', { turnDays: 1 }), name);
    await ana.reaches(({ seats }) => seats.length === 2);
    await ana.call('startRoom');
  }
  await ana.page.evaluate(playTurn);
  await walk(ana.page, 'react', 'reaction');
  await ana.call('closePanel');
  await walk(ana.page, 'my-games', 'new-room');
  await slowClientOf(server).link(await slowClientOf(server).newCode(await guestTokenOf(ana)));
  await walk(ana.page, 'devices', 'sign-out-others');
  // A private profile blocks them, which leaves no switch.
  await ana.context.overridePermissions(new URL(ana.page.url()).origin, ['notifications']);
  await until(() => ana.call('showPanel', 'notifications'));
  await see(ana.page, 'notify');
  await walk(ana.page, 'close', 'notifications');
}

async function throughARankedGame() {
  const server = await rankedServers.start();
  const { league, tokens } = await leaguesOn(server).leagueOf('Ana', 'Beto');
  const ana = await phone(server, asUser(tokens[0]));
  await walk(ana.page, 'leagues', 'league-invite', 'send-league-link');
  await walk(ana.page, 'back', 'league-options', 'new-league', 'start-league');
  await walk(ana.page, 'back', 'league-play');
  await ana.call('closePanel');
  await playRanked(ana);
  await walk(ana.page, 'ranking', 'erase-me');

  const invited = await phone(server, { attributes: RANKED, query: `?generala-league=${league.id}` });
  await see(invited.page, 'join-league');
  await invited.call('closePanel');
  await playRanked(invited, 1);
  await server.stop();
  await invited.call('roll');
  await see(invited.page, 'practice');
  await walk(invited.page, 'leagues', 'league-retry');
}

describe('on a tour of the game, the pad, a room and a ranked game', () => {
  before(async () => {
    for (const tour of [
      throughSetup,
      throughAGame,
      throughAChallenge,
      throughAFailedChunk,
      throughThePad,
      throughARoom,
      throughASlowGame,
      throughARankedGame,
    ])
      await tour();
  });

  test('every released button part is drawn', () => {
    assert.deepEqual(
      PINNED.filter((part) => !drawn.has(part)),
      [],
    );
  });

  test('no button part is drawn that test/fixtures/button-parts.txt lacks', () => {
    assert.deepEqual(
      [...drawn].filter((part) => !PINNED.includes(part)),
      [],
    );
  });
});
