import { hash } from 'node:crypto';
import { LONGEST_ROOM_NAME } from '../../../src/core/protocol/room.js';

/** Of the Río de la Plata. None is an insult or a slang word in English, Spanish or Portuguese. */
const ANIMALS = [
  ...['Aguará', 'Biguá', 'Calandria', 'Cardenal', 'Carpincho', 'Chajá', 'Coatí', 'Colibrí', 'Dorado'],
  ...['Flamenco', 'Garza', 'Hornero', 'Jaguar', 'Ñandú', 'Ocelote', 'Puma', 'Sabiá', 'Surubí', 'Tamanduá'],
  ...['Tero', 'Yacaré', 'Zorzal'],
];

/** Such as "Carpincho 4821". Two players can have the same. */
export function generatedName(id: string): string {
  const digest = hash('sha256', id, 'buffer');
  return `${ANIMALS[digest.readUInt32BE(0) % ANIMALS.length]} ${1000 + (digest.readUInt32BE(4) % 9000)}`;
}

/**
 * One line that any database stores as it is. PostgreSQL refuses a NUL, half a surrogate pair is no text, and a change
 * of direction would turn round whatever stands beside the name.
 */
export const plainText = (text: string): string =>
  text
    .replace(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();

/** A site's name for its user is cut to fit, as the user could do nothing about a refusal. */
export const shortName = (text: string): string => plainText(plainText(text).slice(0, LONGEST_ROOM_NAME));
