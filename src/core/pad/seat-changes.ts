import { nameKey } from '../game/name-key.js';
import type { RefereeResult } from '../game/referee-result.js';
import { noSuchSeat, notAName } from '../game/seat-changes.js';
import { MAX_SEATS } from '../rules/position.js';
import type { Departure, PadEntry, PadRecord } from './record.js';

export type PadSeatChange =
  | { type: 'addSeat'; name?: string }
  /** Like `addSeat`, but someone of this name who left gets their place and column back. */
  | { type: 'rejoin'; name: string }
  | { type: 'restorePoints'; seat: number }
  | { type: 'removeSeat'; seat: number }
  | { type: 'moveSeat'; from: number; to: number };

/** Entries are renumbered as seats change, so that a reader which knows nothing of that still adds them up right. */
const renumbered = (entries: readonly PadEntry[], seatOf: (seat: number) => number): PadEntry[] =>
  entries.map((entry) => ({ ...entry, seat: seatOf(entry.seat) }));

/** Another seat's number, once one has been put in at `added`. */
const shiftedBy =
  (added: number) =>
  (seat: number): number =>
    seat >= added ? seat + 1 : seat;

function withDepartures(record: PadRecord, departures: readonly Departure[]): PadRecord {
  const changed: PadRecord = { ...record, departures };
  if (!departures.length) delete changed.departures;
  return changed;
}

function addSeat(record: PadRecord, name: string, departure?: Departure): RefereeResult<PadRecord> {
  const { seats, departures = [] } = record;
  const refusal = seats.length < MAX_SEATS ? notAName(name) : `a table has at most ${MAX_SEATS} seats`;
  if (refusal) return { refusal };
  if (departure) return { record: rejoin(record, departure).record };
  const joined = { ...record, seats: [...seats, { name: name.trim(), level: null }] };
  // Those who left longest ago can no longer come back, once there would be no seat for them.
  const surplus = Math.max(0, joined.seats.length + departures.length - MAX_SEATS);
  return { record: withDepartures(joined, departures.slice(surplus)) };
}

function withoutSeat(record: PadRecord, seat: number): { left: PadRecord; departure: Departure } {
  const { seats, entries } = record;
  const staying = entries.filter((entry) => entry.seat !== seat);
  const own = entries.flatMap((entry, index) => (entry.seat === seat ? { index, entry } : []));
  const left = {
    ...record,
    seats: seats.toSpliced(seat, 1),
    entries: renumbered(staying, (other) => (other > seat ? other - 1 : other)),
  };
  return { left, departure: { seat, name: seats[seat].name, after: staying.length, entries: own } };
}

function removeSeat(record: PadRecord, seat: number): RefereeResult<PadRecord> {
  const { seats, departures = [] } = record;
  const refusal = seats.length > 1 ? noSuchSeat(seats, seat) : 'the last seat cannot be removed';
  if (refusal) return { refusal };
  const { left, departure } = withoutSeat(record, seat);
  return { record: withDepartures(left, [...departures, departure]) };
}

function restorePoints(record: PadRecord, seat: number): RefereeResult<PadRecord> {
  const departure = seat in record.seats && departureToRestore(record, seat);
  if (!departure) return { refusal: 'nobody has left who could take this seat' };
  const back = rejoin(record, departure);
  return { record: withoutSeat(back.record, shiftedBy(back.seat)(seat)).left };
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
  if (change.type === 'rejoin') return addSeat(record, change.name, departureOf(record, change.name));
  if (change.type === 'restorePoints') return restorePoints(record, change.seat);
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
  const entries = renumbered(record.entries.slice(0, after), shiftedBy(seat));
  for (const { index, entry } of own) entries.splice(index, 0, { ...entry, seat });
  const seats = record.seats.toSpliced(seat, 0, { name, level: null });
  return withDepartures({ ...record, seats, entries }, departures.slice(0, -1));
}

/** Brings back the last to leave. An empty seat that has been given their name since was meant for them, and goes. */
export function undoDeparture(record: PadRecord): PadRecord {
  const seat = record.seats.findIndex(
    (_, each) => departureToRestore(record, each) === record.departures!.at(-1),
  );
  return seat < 0 ? bringBack(record) : restorePoints(record, seat).record!;
}

/** The latest departure of someone of this name. Nothing may follow an instant win, so only undo brings that back. */
const departureOf = ({ departures }: PadRecord, name: string): Departure | undefined =>
  departures?.findLast(
    (left) =>
      left.name && nameKey(left.name) === nameKey(name) && left.entries.every(({ entry }) => 'box' in entry),
  );

/** Someone who left with entries, and whose name this seat has, with none of its own. */
export function departureToRestore(record: PadRecord, seat: number): Departure | undefined {
  const departure = departureOf(record, record.seats[seat].name);
  const isBlank = record.entries.every((entry) => entry.seat !== seat);
  return isBlank && departure?.entries.length ? departure : undefined;
}

/** The pad as if this person had never left, and their seat in it. All that was written since stays. */
function rejoin(record: PadRecord, departure: Departure): { record: PadRecord; seat: number } {
  const latest = record.departures!.at(-1)!;
  const seat = Math.min(latest.seat, record.seats.length);
  const before = bringBack(record);
  const since = renumbered(record.entries.slice(latest.after), shiftedBy(seat));
  const whole = { ...before, entries: [...before.entries, ...since] };
  if (latest === departure) return { record: whole, seat };

  // Departures rest on one another, so a later one is taken back first and then made again.
  const back = rejoin(whole, departure);
  const { left, departure: again } = withoutSeat(back.record, shiftedBy(back.seat)(seat));
  const after = latest.after + departure.entries.length;
  return {
    record: withDepartures(left, [...(left.departures ?? []), { ...again, after }]),
    seat: back.seat > again.seat ? back.seat - 1 : back.seat,
  };
}

/** The names of those who left this game, latest first. */
export const absentNames = ({ departures = [] }: PadRecord): string[] =>
  departures.flatMap(({ name }) => name || []).reverse();
