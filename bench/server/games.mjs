import { nextMove } from '../../scripts/lib/room-player.mjs';
import { overWires, requestText } from './wire.mjs';

export const CONNECTIONS = 64;

const ROUNDS = 11;

/** The moves of a whole game. They are the same whatever the dice, so no answer needs parsing. */
export function scriptFor(seats) {
  const record = { seats: Array(seats).fill({}), turns: [] };
  const script = [];
  while (!record.turns[seats * ROUNDS - 1]?.box) {
    const step = nextMove({ record });
    const { type, held, box } = step.move;
    if (type === 'roll' && record.turns.at(-1)?.box !== null) record.turns.push({ throws: [], box: null });
    const turn = record.turns.at(-1);
    if (type === 'roll') turn.throws.push({ held: turn.throws.at(-1)?.held ?? [] });
    if (type === 'hold') turn.throws.at(-1).held = held;
    if (type === 'score') turn.box = box;
    script.push(step);
  }
  return script;
}

/**
 * Games of people that have just been started. With `isWhole` they ask for whole rooms, and not for updates.
 * `newPlayer` gives the token of a player for a seat.
 */
export async function startGames(url, count, { seats = 2, isWhole = false, turnDays, newPlayer } = {}) {
  const script = scriptFor(seats);
  const salt = 'a'.repeat(32);
  const games = [];
  await overWires(url, 16, Array(count).fill(), async (wire) => {
    const ask = async (...request) => JSON.parse(await wire.ask(requestText(...request)));
    const seated = [
      await ask('/rooms', { name: 'Ana', rules: { instantWin: false }, turnDays }, await newPlayer?.(ask)),
    ];
    const { id } = seated[0].room;
    while (seated.length < seats)
      seated.push(await ask(`/rooms/${id}/seats`, { name: 'Beto', salt }, await newPlayer?.(ask)));
    const tokens = seated.map(({ token }) => token);
    const start = { version: seated.at(-1).room.version, move: { type: 'start', salt } };
    const { version } = await ask(`/rooms/${id}/moves`, start, tokens[0]);
    games.push({ id, version, tokens, script, made: 0, since: isWhole ? undefined : '' });
  });
  return games;
}

/** Asks as one of the game's seats, and keeps the answer's cursor. */
async function askAs(wire, game, seat, path, body) {
  const { id, since, tokens } = game;
  const answer = await wire.ask(requestText(`/rooms/${id}/${path}`, { ...body, since }, tokens[seat]));
  if (since !== undefined) game.since = /"cursor":"(.*?)"/.exec(answer)[1];
}

export function makeMove(wire, game) {
  const { seat, move } = game.script[game.made++];
  return askAs(wire, game, seat, 'moves', { version: game.version++, move });
}

export const sendHeartbeat = (wire, game, seat) => askAs(wire, game, seat, 'presence', { here: true });

/** Plays the games to their ends as fast as the server answers. Gives the moves a second. */
export async function playGames(url, games) {
  const seconds = await overWires(url, CONNECTIONS, games, async (wire, game) => {
    while (game.made < game.script.length) await makeMove(wire, game);
  });
  return (games.length * games[0].script.length) / seconds;
}

/** Plays so many turns in each game, a turn at a time, so that each waits while the others' are played. Gives the moves a second. */
export async function playTurnsInTurn(url, games, turns) {
  let seconds = 0;
  for (let turn = 0; turn < turns; turn++) {
    seconds += await overWires(url, CONNECTIONS, games, async (wire, game) => {
      do await makeMove(wire, game);
      while (game.script[game.made - 1].move.type !== 'score');
    });
  }
  return (games.length * games[0].made) / seconds;
}
