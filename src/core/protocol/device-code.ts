import { isCode } from './room-id.js';

/** In the signs of a room's id, 37 bits. */
export const DEVICE_CODE_LENGTH = 8;

export const DEVICE_CODE_MINUTES = 10;

export const MOST_DEVICES = 10;

/** The code in what someone typed, whatever its case and spacing. */
export function deviceCodeIn(text: string): string | undefined {
  const code = text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');
  return isCode(code, DEVICE_CODE_LENGTH) ? code : undefined;
}
