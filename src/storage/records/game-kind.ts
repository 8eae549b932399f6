import { readRecord } from '../../core/game/read-record.js';
import { newRecord, type GameRecord } from '../../core/game/record.js';
import { totalOf } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import { replay, type Throw, type Turn } from '../../core/rules/turns.js';
import { hasTriedSeed } from '../seeds.js';
import { boxOfLetter, letterOfBox } from './box-letters.js';
import type { RecordKind } from './record-kind.js';

/** A die is packed as its digit, or as a to f while it is held. */
const FACE_SIGNS = '123456abcdef';

const packThrow = ({ dice, held }: Throw): string =>
  dice.map((face, die) => FACE_SIGNS[face - 1 + (held[die] ? 6 : 0)]).join('');

function unpackThrow(text: string): Throw {
  const signs = [...text].map((sign) => FACE_SIGNS.indexOf(sign));
  return { dice: signs.map((sign) => ((sign % 6) + 1) as Face), held: signs.map((sign) => sign >= 6) };
}

const pack = ({ turns }: GameRecord): string =>
  turns.map(({ throws, box }) => throws.map(packThrow).join('') + (box ? letterOfBox(box) : '')).join('');

const unpackTurns = (plays: string): Turn[] =>
  [...plays.matchAll(/([1-6a-f]+)([A-Z]?)/g)].map(([, dice, box]) => ({
    throws: dice.match(/.{5}/g)!.map(unpackThrow),
    box: box ? boxOfLetter(box) : null,
  }));

/** Holding a die and letting it go again changes the record, but not the course of the game. */
const withoutHolds = (plays: string): string =>
  plays.replace(/[a-f]/g, (sign) => FACE_SIGNS[FACE_SIGNS.indexOf(sign) - 6]);

export const GAME_KIND: RecordKind<GameRecord> = {
  name: 'game',
  blank: (table, store) => newRecord(table, hasTriedSeed(store, table.seed)),
  read: readRecord,
  isBlank: ({ turns }) => !turns.length,
  outcome(record) {
    const { cards, result } = replay(record);
    return { cards, totals: cards.map(totalOf), result };
  },
  pack,
  packed: /^(?:[1-6a-f]{5}[A-L]?)*$/,
  unpack: (heading, plays) => ({
    ...newRecord(heading, heading.assisted),
    id: heading.id,
    startedAt: heading.startedAt,
    turns: unpackTurns(plays),
  }),
  leadsTo: (record, whole) => withoutHolds(whole).startsWith(withoutHolds(pack(record))),
};
