import { ROOM_ID_LENGTH, ROOM_ID_SIGNS } from '../../core/protocol/room-id.js';
import { ROOM_PARAMETER } from '../../ui/base/page-address.js';

export class NoSuchCode extends Error {}

const GAP = '[^\\p{L}\\p{N}]';
const SIGN = `[${ROOM_ID_SIGNS}]`;
/** The signs of an id, however they are spaced, and not as part of a longer word. */
const CODE = new RegExp(`(?:^|${GAP})(${SIGN}(?:${GAP}*${SIGN}){${ROOM_ID_LENGTH - 1}})(?:${GAP}|$)`, 'u');

/** The id in a code as people type it, or in an invitation, with whatever sentences came along. */
export function roomIdIn(text: string): string | undefined {
  const code = text.split(`${ROOM_PARAMETER}=`)[1]?.split(/[&#]/)[0] ?? text;
  return CODE.exec(code.toUpperCase())?.[1].replace(new RegExp(GAP, 'gu'), '');
}
