import { nextMove } from '../../scripts/lib/room-player.mjs';
import { overWires, requestText } from './wire.mjs';

export const CONNECTIONS = 64;

/** The moves of a whole game of two. They are the same whatever the dice, so no answer needs reading. */
export const SCRIPT = (() => {
  const record = { seats: [{}, {}], turns: [] };
  const script = [];
  while (!record.turns[21]?.box) {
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
})();

/** Games of two people that have just been started. */
export async function startGames(url, count) {
  const games = [];
  await overWires(url, 16, Array(count).fill(), async (wire) => {
    const ask = async (...request) => JSON.parse(await wire.ask(requestText(...request)));
    const first = await ask('/rooms', { name: 'Ana', rules: { instantWin: false } });
    const { id } = first.room;
    const second = await ask(`/rooms/${id}/seats`, { name: 'Beto', salt: 'b'.repeat(32) });
    const move = { type: 'start', salt: 'a'.repeat(32) };
    const { version } = await ask(`/rooms/${id}/moves`, { version: second.room.version, move }, first.token);
    games.push({ id, version, tokens: [first.token, second.token], made: 0 });
  });
  return games;
}

export function makeMove(wire, game) {
  const { seat, move } = SCRIPT[game.made++];
  return wire.ask(
    requestText(`/rooms/${game.id}/moves`, { version: game.version++, move }, game.tokens[seat]),
  );
}

/** Plays the games to their ends as fast as the server answers. Gives the moves a second. */
export async function playGames(url, games) {
  const seconds = await overWires(url, CONNECTIONS, games, async (wire, game) => {
    while (game.made < SCRIPT.length) await makeMove(wire, game);
  });
  return (games.length * SCRIPT.length) / seconds;
}
