import { check } from '../check.js';
import { checkThrown, thrownDice, type Thrown } from '../game/verify.js';
import { dealText, faceOfDigest } from './deal.js';
import type { ReadRoom } from './room.js';

export const hexOf = (bytes: Uint8Array): string =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** Browsers keep their hashes from a page on plain `http:`. */
export const canCheckDice = (): boolean => crypto.subtle !== undefined;

/** Rejects unless the secret matches the commitment, and each of `dice` follows from it and the salts. */
export async function checkDealt(
  { secret, commitment, salts }: Pick<ReadRoom, 'secret' | 'commitment' | 'salts'>,
  dice: readonly Thrown[],
): Promise<void> {
  if (!canCheckDice()) throw new Error('the dice cannot be checked on a page that is not secure');
  check(secret, 'secret', secret, 'the text that is revealed when the game is over');
  const { subtle } = crypto;
  const encoder = new TextEncoder();
  const secretBytes = encoder.encode(secret);
  if (hexOf(new Uint8Array(await subtle.digest('SHA-256', secretBytes))) !== commitment)
    throw new Error('the secret does not match the commitment');
  const key = await subtle.importKey('raw', secretBytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  for (const thrown of dice) {
    const digest = await subtle.sign('HMAC', key, encoder.encode(dealText(salts, thrown)));
    checkThrown(thrown, faceOfDigest(new Uint8Array(digest)));
  }
}

export async function checkDealtInRoom(room: ReadRoom): Promise<void> {
  const { salts, record } = room;
  // No browser would miss such a salt, so a server could try out deals with it.
  if (record.seats.some(({ level }, seat) => level && salts[seat]))
    throw new Error('a computer was given a salt');
  await checkDealt(room, thrownDice(record));
}
