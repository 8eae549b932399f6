/** No vowel, so no word; and nothing that looks like another sign or, in Spanish, sounds like B. */
export const ROOM_ID_SIGNS = '23456789BCDFGHJKMNPQRSTWXZ';

/** With those signs, 56 bits. */
export const ROOM_ID_LENGTH = 12;

export const isCode = (text: string, length: number): boolean =>
  text.length === length && [...text].every((sign) => ROOM_ID_SIGNS.includes(sign));

export const isRoomId = (id: unknown): id is string => typeof id === 'string' && isCode(id, ROOM_ID_LENGTH);
