import { isRoomId } from '../../core/protocol/room-id.js';
import { ROOM_PARAMETER } from './server-settings.js';

/** The id in a code as people type it, or in a whole invitation. */
export function roomIdIn(text: string): string | undefined {
  const code = text.split(`${ROOM_PARAMETER}=`)[1]?.split(/[&#]/)[0] ?? text;
  const id = code.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
  return isRoomId(id) ? id : undefined;
}

/** An id in groups of four, to read aloud. */
export const spokenCode = (id: string): string => id.replace(/(.{4})(?=.)/g, '$1-');
