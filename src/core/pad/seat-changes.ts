import type { RefereeResult } from '../game/referee-result.js';
import { noSuchSeat, notAName } from '../game/seat-changes.js';
import { MAX_SEATS } from '../rules/position.js';
import type { Departure, PadEntry, PadRecord } from './record.js';

export type PadSeatChange =
  | { type: 'addSeat'; name?: string }
  | { type: 'removeSeat'; seat: number }
  | { type: 'moveSeat'; from: number; to: number };

/** Entries are renumbered as seats change, so that a reader which knows nothing of that still adds them up right. */
const renumbered = (entries: readonly PadEntry[], seatOf: (seat: number) => number): PadEntry[] =>
  entries.map((entry) => ({ ...entry, seat: seatOf(entry.seat) }));

function withDepartures(record: PadRecord, departures: readonly Departure[]): PadRecord {
  const changed: PadRecord = { ...record, departures };
  if (!departures.length) delete changed.departures;
  return changed;
}

function addSeat(record: PadRecord, name: string): RefereeResult<PadRecord> {
  const { seats, departures = [] } = record;
  const refusal = seats.length < MAX_SEATS ? notAName(name) : `a table has at most ${MAX_SEATS} seats`;
  if (refusal) return { refusal };
  const joined = { ...record, seats: [...seats, { name: name.trim(), level: null }] };
  // Those who left longest ago can no longer come back, once there would be no seat for them.
  const surplus = Math.max(0, joined.seats.length + departures.length - MAX_SEATS);
  return { record: withDepartures(joined, departures.slice(surplus)) };
}

function removeSeat(record: PadRecord, seat: number): RefereeResult<PadRecord> {
  const { seats, entries, departures = [] } = record;
  const refusal = seats.length > 1 ? noSuchSeat(seats, seat) : 'the last seat cannot be removed';
  if (refusal) return { refusal };
  const staying = entries.filter((entry) => entry.seat !== seat);
  const own = entries.flatMap((entry, index) => (entry.seat === seat ? { index, entry } : []));
  const left = {
    ...record,
    seats: seats.toSpliced(seat, 1),
    entries: renumbered(staying, (other) => (other > seat ? other - 1 : other)),
  };
  const departure = { seat, name: seats[seat].name, after: staying.length, entries: own };
  return { record: withDepartures(left, [...departures, departure]) };
}

function moveSeat(record: PadRecord, from: number, to: number): RefereeResult<PadRecord> {
  const { seats, entries } = record;
  const refusal = noSuchSeat(seats, from) ?? noSuchSeat(seats, to);
  if (refusal) return { refusal };
  if (from === to) return { record };
  const order = [...seats.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
  const moved = renumbered(entries, (seat) => order.indexOf(seat));
  return { record: { ...record, seats: order.map((seat) => seats[seat]), entries: moved } };
}

export function changeSeats(record: PadRecord, change: PadSeatChange): RefereeResult<PadRecord> {
  if (change.type === 'addSeat') return addSeat(record, change.name ?? '');
  return change.type === 'removeSeat'
    ? removeSeat(record, change.seat)
    : moveSeat(record, change.from, change.to);
}

/** The departure that an undo would take back: the latest, if nothing has been written since. */
export function departureToUndo({ departures, entries }: PadRecord): Departure | undefined {
  const latest = departures?.at(-1);
  return latest?.after === entries.length ? latest : undefined;
}

/** Seats again whoever left last, with their entries in their old places, and takes back all written since. */
export function bringBack(record: PadRecord): PadRecord {
  const departures = record.departures!;
  const { name, after, entries: own, seat: oldSeat } = departures[departures.length - 1];
  const seat = Math.min(oldSeat, record.seats.length);
  const entries = renumbered(record.entries.slice(0, after), (other) => (other >= seat ? other + 1 : other));
  for (const { index, entry } of own) entries.splice(index, 0, { ...entry, seat });
  const seats = record.seats.toSpliced(seat, 0, { name, level: null });
  return withDepartures({ ...record, seats, entries }, departures.slice(0, -1));
}
