/** No vowel, so no word; and nothing that looks like another sign or, in Spanish, sounds like B. */
export const ROOM_ID_SIGNS = '23456789BCDFGHJKMNPQRSTWXZ';

/** With those signs, 56 bits. */
export const ROOM_ID_LENGTH = 12;

/** The query parameter that an invitation adds. */
export const ROOM_PARAMETER = 'generala-room';

export const isRoomId = (id: unknown): id is string =>
  typeof id === 'string' &&
  id.length === ROOM_ID_LENGTH &&
  [...id].every((sign) => ROOM_ID_SIGNS.includes(sign));

/** The id in a code as people type it, or in a whole invitation. */
export function roomIdIn(text: string): string | undefined {
  const code = text.split(`${ROOM_PARAMETER}=`)[1]?.split(/[&#]/)[0] ?? text;
  const id = code.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
  return isRoomId(id) ? id : undefined;
}

/** An id in groups of four, to read aloud. */
export const spokenCode = (id: string): string => id.replace(/(.{4})(?=.)/g, '$1-');
