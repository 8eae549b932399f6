import { check, checkObject, isList, within } from '../rules/check.js';
import { openEnvelope } from './envelope.js';
import { identityOf } from './identity.js';
import { changesNothing, objectionToEntry } from './pad-referee.js';
import { blankSheet, newPad, writeOn, type PadEntry, type PadRecord } from './pad.js';
import { readTable, tableKey } from './table.js';

/** An entry's own fields and no others. Their values are for the referee to judge. */
export function readEntry(given: unknown): PadEntry {
  checkObject('an entry', given);
  const { seat, box, points, instantWin } = given;
  return (instantWin === true ? { seat, instantWin } : { seat, box, points }) as PadEntry;
}

/** Reads a saved pad. The referee hears each of its entries, and the first that it refuses is thrown. */
export function readPad(saved: unknown): PadRecord {
  const data = openEnvelope(saved, 'generala-scorepad');
  check(isList(data.entries), 'entries', data.entries, 'a list');
  const pad = newPad(readTable(data));
  const sheet = blankSheet(pad);
  const entries = data.entries.flatMap((given, index) =>
    within(`entry ${index + 1}`, () => {
      const entry = readEntry(given);
      const objection = objectionToEntry(sheet, entry);
      if (objection) throw new Error(objection);
      if (changesNothing(sheet, entry)) return [];
      writeOn(sheet, entry);
      return entry;
    }),
  );
  return { ...pad, ...identityOf(data, [tableKey(pad), entries]), entries };
}
