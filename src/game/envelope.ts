import { check, checkObject, isWhole, within } from '../rules/check.js';

const MAX_BYTES = 1_000_000;

/** Opens a saved record, given as data or as JSON text, and checks its size, format and version. */
export function openEnvelope(saved: unknown, format: string): Record<string, unknown> {
  const text = typeof saved === 'string' ? saved : (JSON.stringify(saved) ?? 'null');
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new Error('the record is too large: over 1 MB');
  }
  // trim() also drops a byte-order mark.
  const data = within('the record is cut off or is not JSON', (): unknown => JSON.parse(text.trim()));
  checkObject('a record', data);
  if (isWhole(data.version, 2, Infinity)) {
    throw new Error(`the record's version, ${data.version}, is newer than this release reads`);
  }
  check(data.format === format, 'format', data.format, format);
  check(data.version === 1, 'version', data.version, '1');
  return data;
}
