import { readPad } from '../../core/pad/read-record.js';
import { newPad, padStateOf, type PadEntry, type PadRecord } from '../../core/pad/record.js';
import { applyEntry } from '../../core/pad/referee.js';
import { boxOfLetter, letterOfBox } from './box-letters.js';
import type { RecordKind } from './record-kind.js';

/** Such as `0H35 ` for a Full, `0H ` for clearing it, and `1! ` for an instant win. */
const packEntry = (entry: PadEntry): string =>
  `${entry.seat}${'box' in entry ? letterOfBox(entry.box) + (entry.points ?? '') : '!'} `;

const pack = ({ entries }: PadRecord): string => entries.map(packEntry).join('');

const unpackEntries = (plays: string): PadEntry[] =>
  [...plays.matchAll(/(\d+)(\D)(\d*) /g)].map(([, seat, box, points]) =>
    box === '!'
      ? { seat: Number(seat), instantWin: true }
      : { seat: Number(seat), box: boxOfLetter(box), points: points ? Number(points) : null },
  );

const shareBox = (one: PadEntry, other: PadEntry): boolean =>
  'box' in one && 'box' in other && one.seat === other.seat && one.box === other.box;

export const PAD_KIND: RecordKind<PadRecord> = {
  name: 'pad',
  blank: newPad,
  read: readPad,
  isBlank: ({ entries }) => !entries.length,
  outcome: padStateOf,
  pack,
  packed: /^(?:\d\d?(?:[A-L]\d*|!) )*$/,
  unpack: (heading, plays) => ({
    ...newPad(heading),
    id: heading.id,
    startedAt: heading.startedAt,
    entries: unpackEntries(plays),
  }),
  leadsTo: (record, whole) => whole.startsWith(pack(record)),
  reenter: (record, entry, rivals) =>
    rivals.some((rival) => shareBox(rival, entry)) ? undefined : applyEntry(record, entry).record,
};
