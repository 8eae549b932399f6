import { createGame, createStrategy } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { beforeEach } from 'node:test';
import { BOXES, nextMove } from '../../../scripts/lib/room-player.mjs';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { USER_SECRET } from '../../../scripts/lib/user-token.mjs';
import { newClock } from './clock.js';
import { useServers } from './server.js';

export { USER_SECRET, userToken } from '../../../scripts/lib/user-token.mjs';

/** Where each test's clock starts: noon on a Monday. */
const START = '2027-03-01T12:00Z';

/** The tables that the others hang on, or that stand alone. */
const TABLES = ['players', 'days', 'spreads', 'erased_tries', 'leagues'];

const boxesOf = ({ doble, chance }) =>
  BOXES.filter((box) => (box !== 'doble' || doble) && (box !== 'chance' || chance));

export const isFinished = ({ record: { turns, rules } }) => Boolean(turns[boxesOf(rules).length - 1]?.box);

/** Writes the first roll of each turn, in the card's order from the box at `first`. Most give other totals. */
export const fromBox =
  (first) =>
  ({ record: { turns, rules } }) => {
    if (turns.at(-1)?.box !== null) return { type: 'roll' };
    const boxes = boxesOf(rules);
    return { type: 'score', box: boxes[(first + turns.length - 1) % boxes.length] };
  };

/** Three rolls a turn, with holds. */
export const withHolds = (game) => nextMove(game).move;

/** The requests of players and the ranked game, on top of a `clientOf`. */
export function rankedClientOf({ ask }) {
  async function granted(method, path, options, status = 200) {
    const answer = await ask(method, path, options);
    assert.equal(answer.status, status, answer.text);
    return answer.body;
  }
  const tryOf = (token, day = 'today') => granted('GET', `/daily/${day}/game`, { token });
  const sendMove = (token, { version }, move, day = 'today') =>
    ask('POST', `/daily/${day}/moves`, { token, body: { version, move } });

  /** Plays on to the end, or for so many `moves`, and gives the try. `choose` gives the move for a try. */
  async function playTry(token, { day = 'today', moves = Infinity, choose = fromBox(0) } = {}) {
    let game = await tryOf(token, day);
    for (let made = 0; made < moves && !isFinished(game); made++) {
      const body = { version: game.version, move: await choose(game) };
      game = await granted('POST', `/daily/${day}/moves`, { token, body });
    }
    return game;
  }

  return {
    /** Gives `{ id, name, token }`. */
    newGuest: () =>
      granted('POST', '/players', { body: {} }, 201).then(({ player, token }) => ({ ...player, token })),
    profile: (token) => granted('GET', '/players/me', { token }),
    erase: (token) => granted('DELETE', '/players/me', { token }),
    takeOver: (token, guestToken) =>
      granted('POST', '/players/me/guests', { token, body: { token: guestToken } }),
    day: (day = 'today') => granted('GET', `/daily/${day}`),
    ranking: (token, day = 'today') => granted('GET', `/daily/${day}/ranking`, { token }),
    tryOf,
    sendMove,
    playTry,
  };
}

/**
 * As `useServers`, but each test begins with no player and no day, and with `clock` at noon on 2027-03-01, UTC. Its
 * servers take the tokens of `userToken`, and `command` runs `generala-server` on their database.
 */
export function useRankedServers() {
  const { database, start: startServer } = useServers();
  const clock = newClock();
  let isUsed = false;
  beforeEach(async () => {
    clock.set(START);
    if (isUsed)
      await database.query(
        `${database.path ? 'pragma foreign_keys = on;' : ''}${TABLES.map((table) => `delete from generala_${table};`).join('')}`,
      );
  });

  async function start(settings) {
    const server = await startServer({ USER_SECRET, ...clock.settings, ...settings });
    isUsed = true;
    const restart = () => start({ ...settings, PORT: new URL(server.url).port });
    return { ...server, ...rankedClientOf(server), restart };
  }
  const command = (...words) => runServerCommand(words, { DATABASE_URL: database.url });

  /** Scripts the first day's dice. Call it once a server has started, and before any request needs that day. */
  const dealWith = (secret) =>
    database.query(`insert into generala_days (day, follows, number, rules, secret, ends_at, is_closed)
      values ('2027-03-01', '', 1, '{"instantWin":false}', '${secret}', ${Date.parse('2027-03-02')}, 0)`);
  const rowsIn = (table) => database.query(`select * from generala_${table}`);
  return { database, clock, start, command, dealWith, rowsIn };
}

/** Asserts a refusal by its status and the name of its cause, and by its words if they are given. */
export function assertCause({ status, body, text }, expected, cause, words = /./) {
  assert.deepEqual([status, body.cause], [expected, cause], text);
  assert.match(body.error, words);
}

export function totalOf({ record }) {
  const game = createGame();
  game.load(record);
  return game.state.totals[0];
}

/** The die that a secret deals, as the manual tells anyone to work it out. */
export function faceDealt(secret, round, roll, die) {
  const digest = createHmac('sha256', secret).update(`[[],${round},0,${roll},${die}]`).digest();
  return (digest.readUInt32BE(0) % 6) + 1;
}

/** The move that the expert would make. */
export async function expertsMove({ record }) {
  const game = createGame();
  game.load(record);
  const { cards, dice, held, roll } = game.state;
  if (!roll) return { type: 'roll' };
  const move = await createStrategy('expert', record.rules).choose({ cards, seat: 0, dice, roll });
  if (move.type === 'score') return move;
  const kept = dice.filter((_, die) => held[die]);
  if (kept.toSorted().join() === move.keep.toSorted().join()) return { type: 'roll' };
  // Dice that are held stay held, and then the first of their face are taken.
  const [left, wanted] = [[...move.keep], Array(5).fill(false)];
  for (const die of [0, 1, 2, 3, 4].sort((a, b) => held[b] - held[a])) {
    wanted[die] = left.includes(dice[die]);
    if (wanted[die]) left.splice(left.indexOf(dice[die]), 1);
  }
  return { type: 'hold', held: wanted };
}
