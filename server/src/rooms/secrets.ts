import { ROOM_ID_LENGTH } from '../../../src/core/protocol/room-id.js';
import { randomCode, randomHex, sha256 } from '../secrets.js';

export const newRoomId = (): string => randomCode(ROOM_ID_LENGTH);

/** A browser that missed the answer repeats its random `claim`, and so gets the same token and no second seat. */
export const tokenFor = (id: string, claim = randomHex(32)): string => sha256(`${id}:${claim}`);
