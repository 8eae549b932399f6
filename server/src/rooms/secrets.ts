import { randomInt } from 'node:crypto';
import { ROOM_ID_LENGTH, ROOM_ID_SIGNS } from '../../../src/core/protocol/room-id.js';
import { randomHex, sha256 } from '../secrets.js';

export const newRoomId = (): string =>
  Array.from({ length: ROOM_ID_LENGTH }, () => ROOM_ID_SIGNS[randomInt(ROOM_ID_SIGNS.length)]).join('');

/** A browser that missed the answer repeats its random `claim`, and so gets the same token and no second seat. */
export const tokenFor = (id: string, claim = randomHex(32)): string => sha256(`${id}:${claim}`);
