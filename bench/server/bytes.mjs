import { makeMove, sendHeartbeat, startGames } from './games.mjs';
import { openStream, openWire } from './wire.mjs';

/** A heartbeat every 15 s, at a move every 3 s. */
const MOVES_PER_HEARTBEAT = 5;

/** All that one of twelve phones receives in a game, HTTP's headers included: its stream, moves and heartbeats. */
export async function bytesToOnePhone(url, isWhole) {
  const [game] = await startGames(url, 1, { seats: 12, isWhole });
  const [own, others] = [await openWire(url), await openWire(url)];
  let resolve;
  const ended = new Promise((given) => (resolve = given));
  const stream = await openStream(url, game, (text) => text.includes('"status":"over"') && resolve());
  while (game.made < game.script.length) {
    await makeMove(game.script[game.made].seat === 0 ? own : others, game);
    if (game.made % MOVES_PER_HEARTBEAT === 0) await sendHeartbeat(own, game, 0);
  }
  await ended;
  const bytes = stream.bytesRead + own.bytesRead();
  stream.destroy();
  for (const wire of [own, others]) wire.close();
  return bytes;
}
