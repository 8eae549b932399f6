import { userToken } from '../../scripts/lib/user-token.mjs';
import { CONNECTIONS, scriptFor } from '../server/games.mjs';
import { openWire, overWires, requestText } from '../server/wire.mjs';

const SCRIPT = scriptFor(1);

let usersMade = 0;

export const newUsers = (count) =>
  Array.from({ length: count }, () => userToken({ sub: `reader ${usersMade++}`, name: 'Ana' }));

export async function newGuests(url, count) {
  const tokens = [];
  await overWires(url, 16, Array(count).fill(), async (wire) => {
    tokens.push(JSON.parse(await wire.ask(requestText('/players', {}))).token);
  });
  return tokens;
}

async function playTry(wire, token) {
  for (const [version, { move }] of SCRIPT.entries())
    await wire.ask(requestText('/daily/today/moves', { version, move }, token));
}

/** Plays a whole try with each token, as fast as the server answers. Gives the moves a second. */
export const playTries = async (url, tokens) =>
  (tokens.length * SCRIPT.length) / (await overWires(url, CONNECTIONS, tokens, playTry));

/** HTTP's headers included. */
export async function bytesOfTry(url) {
  const wire = await openWire(url);
  await playTry(wire, newUsers(1)[0]);
  wire.close();
  return wire.bytesRead();
}
