import { check, checkObject, checkOneOf, isList, isObject } from '../check.js';
import { ALL_BOXES, type Box } from '../rules/card.js';
import { LEVELS, type Level } from '../rules/level.js';
import { MAX_SEATS } from '../rules/position.js';
import { resolveRules, rulesKey, savedRulesOf, type Rules, type SavedRules } from '../rules/rules.js';
import type { Identity } from './identity.js';

export interface Seat {
  /** An empty name shows a translated default. */
  name: string;
  /** `null` is a person. */
  level: Level | null;
}

/** A seat as one browser knows it. Only a room and the history have marks; a page never sees them. */
export interface SeenSeat extends Seat {
  /** A person who plays on another device. */
  remote?: true;
  /** The boxes that a room's computer wrote for the person at this device. */
  standInBoxes?: readonly Box[];
}

/** A person who plays on this device. */
export const isHere = ({ level, remote }: SeenSeat): boolean => !level && !remote;

export const unmarked = (seats: readonly SeenSeat[]): readonly Seat[] =>
  seats.some(({ remote, standInBoxes }) => remote ?? standInBoxes)
    ? seats.map(({ name, level }) => ({ name, level }))
    : seats;

/** What stays the same from one game to the next. */
export interface Table {
  rules: Rules;
  seats: readonly SeenSeat[];
  seed: string | null;
}

/** What a game's record and a pad's have in common. */
export type BaseRecord = Table & Identity & { assisted?: boolean };

/** A table or a record as it is stored or handed to a page. */
export type AsSaved<Whole extends Table> = Omit<Whole, 'rules' | 'seats'> & {
  rules: SavedRules;
  seats: readonly Seat[];
};

/** All that is saved goes through here, so that earlier releases can read it. */
export const asSaved = <Whole extends Table>(whole: Whole): AsSaved<Whole> => ({
  ...whole,
  rules: savedRulesOf(whole.rules),
  seats: unmarked(whole.seats),
});

export const PERSON: Seat = { name: '', level: null };

/** What a page may set. Together they leave a save far below its limit. A saved game is read whatever it holds. */
export const LONGEST = { name: 1000, seed: 10_000 };

export function checkLength(what: keyof typeof LONGEST, text: string | null): void {
  check(!text || text.length <= LONGEST[what], `a ${what}`, text, `at most ${LONGEST[what]} characters`);
}

export const tableKey = ({ rules, seats, seed }: Table): string =>
  JSON.stringify([rulesKey(rules), seats.map(({ name, level }) => [name, level]), seed]);

export function readSeats(seats: unknown): Seat[] {
  check(isList(seats) && seats.length && seats.length <= MAX_SEATS, 'seats', seats, '1 to 12 seats');
  return Array.from(seats, (seat) => {
    check(isObject(seat), 'a seat', seat, '{ name, level }');
    const { name = '', level = null } = seat;
    check(typeof name === 'string', 'a name', name, 'text');
    if (level !== null) checkOneOf('a level', level, LEVELS);
    return { name: name.trim(), level };
  });
}

/** Puts back the marks that the history keeps, on seats that were read from `stored`. */
export const withMarksOf = (stored: unknown, seats: readonly Seat[]): SeenSeat[] =>
  seats.map((seat, index): SeenSeat => {
    const { remote, standInBoxes } = (stored as Record<keyof SeenSeat, unknown>[])[index];
    if (remote === true) return { ...seat, remote };
    if (!isList(standInBoxes)) return seat;
    return { ...seat, standInBoxes: ALL_BOXES.filter((box) => standInBoxes.includes(box)) };
  });

/** Checks a table that came from outside, and copies it. */
export function readTable(table: unknown): Table {
  checkObject('a table', table);
  const { rules, seats, seed = null } = table;
  checkObject('rules', rules);
  check(seed === null || typeof seed === 'string', 'seed', seed, 'text or null');
  return { rules: resolveRules(rules), seats: readSeats(seats), seed };
}
