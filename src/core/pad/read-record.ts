import { check, checkObject, checkWhole, isList, within } from '../check.js';
import { identityOf } from '../game/identity.js';
import { parseVersioned } from '../game/saved-json.js';
import { readTable, tableKey, type Table } from '../game/table.js';
import { MAX_SEATS } from '../rules/position.js';
import { blankSheet, newPad, writeOn, type Departure, type PadEntry, type PadRecord } from './record.js';
import { changesNothing, refusalOfEntry } from './referee.js';
import { bringBack } from './seat-changes.js';

/** An entry's own fields and no others. Their values are for the referee to judge. */
export function readEntry(given: unknown): PadEntry {
  checkObject('an entry', given);
  const { seat, box, points, instantWin } = given;
  return (instantWin === true ? { seat, instantWin } : { seat, box, points }) as PadEntry;
}

/** The entries that change something. The referee checks each, and the first that it refuses is thrown. */
function judged(table: Table, entries: readonly unknown[]): PadEntry[] {
  const sheet = blankSheet(table);
  return entries.flatMap((given, index) =>
    within(`entry ${index + 1}`, () => {
      const entry = readEntry(given);
      const refusal = refusalOfEntry(sheet, entry);
      if (refusal) throw new Error(refusal);
      if (changesNothing(sheet, entry)) return [];
      writeOn(sheet, entry);
      return entry;
    }),
  );
}

function readDeparture(given: unknown): Departure {
  checkObject('a departure', given);
  const { seat, name, after, entries } = given;
  checkWhole('seat', seat, 0, MAX_SEATS - 1);
  check(typeof name === 'string', 'a name', name, 'text');
  checkWhole('after', after, 0, Number.MAX_SAFE_INTEGER);
  check(isList(entries), 'entries', entries, 'a list');
  const readPlaced = (placed: unknown) => {
    checkObject('an entry', placed);
    checkWhole('index', placed.index, 0, after + entries.length - 1);
    return { index: placed.index, entry: readEntry(placed.entry) };
  };
  return { seat, name, after, entries: entries.map(readPlaced) };
}

/** Each must leave a legal pad when it is undone. */
function withDepartures(pad: PadRecord, given: unknown): PadRecord {
  const space = MAX_SEATS - pad.seats.length;
  check(isList(given) && given.length <= space, 'departures', given, `a list of up to ${space}`);
  const whole = { ...pad, departures: given.map(readDeparture) };
  for (let earlier: PadRecord = whole; earlier.departures?.length;) {
    checkWhole('after', earlier.departures.at(-1)!.after, 0, earlier.entries.length);
    earlier = bringBack(earlier);
    judged(earlier, earlier.entries);
  }
  return given.length ? whole : pad;
}

export function readPad(saved: unknown): PadRecord {
  const data = parseVersioned(saved, 'generala-scorepad');
  check(isList(data.entries), 'entries', data.entries, 'a list');
  const blank = newPad(readTable(data));
  const entries = judged(blank, data.entries);
  const pad = { ...blank, ...identityOf(data, [tableKey(blank), entries]), entries };
  return within('departures', () => withDepartures(pad, data.departures ?? []));
}
