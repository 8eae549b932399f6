import { hash, randomBytes, randomInt } from 'node:crypto';
import { ROOM_ID_SIGNS } from '../../src/core/protocol/room-id.js';

export const sha256 = (text: string): string => hash('sha256', text);

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** In signs that people can read aloud and type. */
export const randomCode = (length: number): string =>
  Array.from({ length }, () => ROOM_ID_SIGNS[randomInt(ROOM_ID_SIGNS.length)]).join('');
