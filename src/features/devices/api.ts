import type { Player } from '../../client/player.js';
import { check, checkObject, checkWhole } from '../../core/check.js';
import { deviceCodeIn } from '../../core/protocol/device-code.js';

function readCount(sent: unknown): number {
  checkObject('the devices', sent);
  checkWhole('count', sent.count, 0, Number.MAX_SAFE_INTEGER);
  return sent.count;
}

function readCode(sent: unknown): string {
  checkObject('a code', sent);
  const code = typeof sent.code === 'string' && deviceCodeIn(sent.code);
  check(code, 'code', sent.code, "a device's code");
  return code;
}

/** This one included. */
export const countDevices = async (player: Player): Promise<number> =>
  (await player.askIfKnown('/players/me/devices', { read: readCount })) ?? 1;

export const askCode = (player: Player): Promise<string> =>
  player.ask('/players/me/codes', { body: {}, read: readCode }, { forRooms: true });

/** The player ends, so that whatever the server has forgotten with those devices is set up again for this one. */
export async function signOutOthers(player: Player): Promise<void> {
  await player.askIfKnown('/players/me/devices', { method: 'DELETE', read: readCount });
  player.end();
}
