import { check, checkObject, isWhole, within } from '../check.js';
import { asSaved, type Table } from './table.js';

const MAX_BYTES = 1_000_000;

/** A character takes one to three bytes, so most texts need no counting. */
const isTooLarge = (text: string): boolean =>
  text.length > MAX_BYTES ||
  (text.length > MAX_BYTES / 3 && new TextEncoder().encode(text).length > MAX_BYTES);

/** Whether a record is small enough to be read again once it is saved. */
export const canBeSaved = (record: Table): boolean => !isTooLarge(JSON.stringify(asSaved(record)));

export const parseJson = (text: string): unknown =>
  // trim() also drops a byte-order mark.
  within('the record is cut off or is not JSON', (): unknown => JSON.parse(text.trim()));

export function checkVersion(data: unknown): asserts data is Record<string, unknown> {
  checkObject('a record', data);
  if (isWhole(data.version, 2, Infinity)) {
    throw new Error(`the record's version, ${data.version}, is newer than this release reads`);
  }
}

/** Opens a saved record, given as data or as JSON text, and checks its size, format and version. */
export function parseVersioned(saved: unknown, format: string): Record<string, unknown> {
  const text = typeof saved === 'string' ? saved : (JSON.stringify(saved) ?? 'null');
  if (isTooLarge(text)) throw new Error('the record is too large: over 1 MB');
  const data = parseJson(text);
  checkVersion(data);
  check(data.format === format, 'format', data.format, format);
  check(data.version === 1, 'version', data.version, '1');
  return data;
}
