import type { GameRecord } from '../../../src/core/game/record.js';
import { asSaved } from '../../../src/core/game/table.js';
import type { Turn } from '../../../src/core/rules/turns.js';

/** A record goes to the database, the answer and the streams, and shares all but its last turn with the one before. */
function once<Value extends object>(write: (value: Value) => string): (value: Value) => string {
  const texts = new WeakMap<Value, string>();
  return (value) => {
    let text = texts.get(value);
    if (!text) texts.set(value, (text = write(value)));
    return text;
  };
}

const turnJson = once((turn: Turn) => JSON.stringify(turn));

const jsonWithoutTurns = once((record: GameRecord) =>
  JSON.stringify({ ...asSaved(record), turns: undefined }),
);

const withField = (json: string, name: string, value: string) => `${json.slice(0, -1)},"${name}":${value}}`;

export const turnsJson = (turns: readonly Turn[]): string => `[${turns.map(turnJson).join()}]`;

/** `{ ...fields, record }` as JSON, with the record as `save()` gives it, or with other turns. */
export const jsonWithRecord = (fields: object, record: GameRecord, turns = record.turns): string =>
  withField(JSON.stringify(fields), 'record', withField(jsonWithoutTurns(record), 'turns', turnsJson(turns)));
