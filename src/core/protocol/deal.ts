import { fairFace, type Place } from '../game/throw-dice.js';
import type { Face } from '../rules/dice.js';

/** The text whose HMAC-SHA-256 under the secret decides one die. It is the same in every release. */
export const dealText = (salts: readonly string[], { round, seat, roll, die }: Place): string =>
  JSON.stringify([salts, round, seat, roll, die]);

/** The face that such a digest stands for, read from it four bytes at a time. */
export function faceOfDigest(digest: Uint8Array): Face {
  const numbers = new DataView(digest.buffer, digest.byteOffset, digest.byteLength);
  return fairFace((attempt) => numbers.getUint32(4 * attempt));
}
