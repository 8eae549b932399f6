import { setTimeout as sleep } from 'node:timers/promises';
import { makeMove } from './games.mjs';
import { openStream, openWire } from './wire.mjs';

const GAP_MS = 5;

/** Milliseconds from sending each move of these games until another connection's stream has it. */
export async function timeMoves(url, games, isDone = () => false) {
  const wire = await openWire(url);
  const times = [];
  for (const game of games) {
    let awaited;
    const stream = await openStream(url, game, (text) => text.includes(awaited?.text) && awaited.resolve());
    while (game.made < game.script.length && !isDone()) {
      await sleep(GAP_MS);
      const start = performance.now();
      const arrival = new Promise(
        (resolve) => (awaited = { resolve, text: `"version":${game.version + 1},` }),
      );
      await Promise.all([arrival.then(() => times.push(performance.now() - start)), makeMove(wire, game)]);
    }
    stream.destroy();
  }
  wire.close();
  return times;
}
