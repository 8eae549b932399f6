import assert from 'node:assert/strict';
import { beforeEach } from 'node:test';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { USER_SECRET } from '../../../scripts/lib/user-token.mjs';
import { newClock } from './clock.js';
import { useServers } from './server.js';

export { USER_SECRET, userToken } from '../../../scripts/lib/user-token.mjs';

/** Where each test's clock starts: noon on a Monday. */
const START = '2027-03-01T12:00Z';

/** The tables that the others hang on, or that stand alone. */
const TABLES = ['players', 'days', 'spreads', 'erased_tries', 'leagues'];

export const isFinished = ({ record: { turns, rules } }) =>
  turns.filter(({ box }) => box).length === 10 + Number(rules.doble) + Number(rules.chance ?? false);

/** Fills the card in order, with the first roll of each turn. It takes a third of the moves of `nextMove`. */
export function quickMove({ record }) {
  const turn = record.turns.at(-1);
  if (turn?.box !== null) return { type: 'roll' };
  const turns = record.turns.with(-1, { ...turn, throws: Array(3).fill(turn.throws[0]) });
  return nextMove({ record: { ...record, turns } }).move;
}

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
  async function playTry(token, { day = 'today', moves = Infinity, choose = quickMove } = {}) {
    let game = await tryOf(token, day);
    for (let made = 0; made < moves && !isFinished(game); made++) {
      const body = { version: game.version, move: choose(game) };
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
  return { database, clock, start, command };
}
