import type { GameRecord } from '../../../src/core/game/record.js';
import { asSaved } from '../../../src/core/game/table.js';

const texts = new WeakMap<GameRecord, string>();

/**
 * `{ ...fields, record }` as JSON, with the record as `save()` gives it. The record is most of a room, and goes to
 * the database, the answer and the streams, so it is written out once.
 */
export function jsonWithRecord(fields: object, record: GameRecord): string {
  if (!texts.has(record)) texts.set(record, JSON.stringify(asSaved(record)));
  return `${JSON.stringify(fields).slice(0, -1)},"record":${texts.get(record)}}`;
}
