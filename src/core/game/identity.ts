import { isDay } from '../check.js';
import { hash } from './hash.js';

/** What names a game, whatever happens to its table. */
export interface Identity {
  /** Names this game for good. A copy that is played on apart from it takes a new one. */
  id: string;
  /** The ISO time of the first roll or entry; `null` before it, or when it is not known. */
  startedAt: string | null;
}

const asText = (numbers: Iterable<number>): string =>
  [...numbers].map((number) => number.toString(36).padStart(7, '0')).join('');

let idsMade = 0;

/** An id need only be unique, not secret, so it leaves the source of the dice alone. */
export const newId = (): string => idFrom([Date.now(), performance.now(), Math.random(), idsMade++].join());

/** Enough to tell apart the few widgets and devices of one person. */
export const newShortId = (): string => newId().slice(7);

/**
 * A saved record's identity. One with no id is named after its `content`, and so gets the same id wherever it is
 * opened. Sites were free to put fields of their own in a save, so what does not fit is ignored, not refused.
 */
export function identityOf({ id, startedAt }: Record<string, unknown>, content: unknown): Identity {
  const hasId = typeof id === 'string' && /^[\w-]{1,64}$/.test(id);
  return { id: hasId ? id : idFrom(JSON.stringify(content)), startedAt: utcTimeOf(startedAt) };
}

/** An ISO time with any offset, as a database may write it, in the one form that every release reads. */
function utcTimeOf(time: unknown): string | null {
  const iso = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)(?:Z|([+-]\d\d):?(\d\d)?)$/i;
  const [, day, clock, hours = '+00', minutes = '00'] = (typeof time === 'string' && iso.exec(time)) || [];
  return day && isDay(day) ? new Date(`${day}T${clock}${hours}:${minutes}`).toJSON() : null;
}

const idFrom = (text: string): string => asText([hash(`a${text}`), hash(`b${text}`)]);
