import { createHmac, hash, randomBytes, randomInt } from 'node:crypto';
import { dealText, faceOfDigest } from '../../../src/core/protocol/deal.js';
import { ROOM_ID_LENGTH, ROOM_ID_SIGNS } from '../../../src/core/protocol/room-id.js';
import { dealDice } from '../../../src/core/game/throw-dice.js';
import type { Face } from '../../../src/core/rules/dice.js';
import type { StoredRoom } from '../store/stored-room.js';

export const sha256 = (text: string): string => hash('sha256', text);

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

export const newRoomId = (): string =>
  Array.from({ length: ROOM_ID_LENGTH }, () => ROOM_ID_SIGNS[randomInt(ROOM_ID_SIGNS.length)]).join('');

/** A browser that missed the answer repeats its random `claim`, and so gets the same token and no second seat. */
export const tokenFor = (id: string, claim = randomHex(32)): string => sha256(`${id}:${claim}`);

/** The five dice after the room's next roll. */
export function nextDice({ record, secret, holders }: StoredRoom): Face[] {
  const salts = holders.map(({ salt }) => salt);
  return dealDice(record, (place) =>
    faceOfDigest(createHmac('sha256', secret).update(dealText(salts, place)).digest()),
  );
}
