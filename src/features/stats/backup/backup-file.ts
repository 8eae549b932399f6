import {
  check,
  checkObject,
  checkOneOf,
  checkWhole,
  isList,
  isObject,
  isWhole,
  messageOf,
} from '../../../core/check.js';
import { checkLength, readSeats, withMarksOf } from '../../../core/game/table.js';
import { nextSlice, sliceIsOver } from '../../../core/time-slices.js';
import { parseDailyLog } from '../../../storage/daily/daily-log.js';
import { areGuestTokens } from '../../../storage/guests.js';
import type { Subtotal } from '../../../storage/history/archived-totals.js';
import {
  finishedOf,
  recordOf,
  withoutNames,
  type FinishedGame,
} from '../../../storage/history/finished-game.js';
import { PARSERS, type HistoryEntry, type KindName } from '../../../storage/history/history.js';
import { checkTally, type Tally } from '../../../storage/history/tally.js';
import { readDeletion } from './deleted-games.js';
import { KIND_NAMES, KINDS, type Backup, type SeriesDays } from './backup.js';

const FORMAT = 'generala-record';

/** More than a full history takes with every character escaped. */
export const LARGEST_FILE = 4_000_000;

/** Every time that is read moves this page's clock on, so an absurd one must not be read. */
const LATEST_TIME = Date.UTC(3000, 0);
/** Leaves space to add counts up. */
const LARGEST_COUNT = 1e12;

export type Fault = 'tooLarge' | 'cutOff' | 'foreign' | 'newer' | 'badTotals' | 'badGame' | 'noSpace';

/** Why a file was not taken. The message, if there is one, is the detail in English. */
export class BackupError extends Error {
  readonly fault: Fault;
  /** The place of a bad game in the file, from 1. */
  readonly place: number | undefined;

  constructor(fault: Fault, cause?: unknown, place?: number) {
    super(cause === undefined ? '' : messageOf(cause), { cause });
    this.fault = fault;
    this.place = place;
  }
}

/** In ASCII, so that no editor or mail program can damage a name. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

async function oneOnEachLine(values: readonly unknown[]): Promise<string> {
  const lines = [];
  for (const value of values) {
    if (sliceIsOver()) await nextSlice();
    lines.push(`\n${asciiJson(value)}`);
  }
  return `[${lines.join()}\n]`;
}

export async function writeBackup({ accounts, games, deleted, daily, guests }: Backup): Promise<string> {
  const flat = games.map(({ kind, id, game }) => ({ kind, id, ...game }));
  const lists = `"accounts":${await oneOnEachLine(accounts)},\n"games":${await oneOnEachLine(flat)}`;
  const deletions = deleted.length ? `,\n"deleted":${await oneOnEachLine(deleted)}` : '';
  const days = daily.length ? `,\n"daily":${await oneOnEachLine(daily)}` : '';
  const tokens = Object.keys(guests).length ? `,\n"guests":${JSON.stringify(guests)}` : '';
  return `{"format":"${FORMAT}","version":1,\n${lists}${deletions}${days}${tokens}}\n`;
}

/** Unlike `Blob.text`, a `FileReader` honours a byte-order mark, which editors on Windows add. */
function readText(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError('cutOff');
  }
}

function checkStorageId(id: unknown): asserts id is string {
  check(typeof id === 'string' && id.length <= 64, 'home', id, 'a short text');
}

function readTally(tally: unknown): Tally {
  checkTally(tally);
  const { kind, rules, games } = tally;
  checkOneOf('kind', kind, KIND_NAMES);
  check(/^[\w=,-]{0,1000}$/.test(rules), 'rules', rules, 'the name of a rule set');
  checkWhole('games', games, 0, LARGEST_COUNT);
  const bySeat = tally.bySeat.map(({ wins, best, fullCards, fullCardPoints, ahead }) => {
    for (const count of [wins, best, fullCards, fullCardPoints, ...ahead])
      checkWhole('a count', count, 0, LARGEST_COUNT);
    return { wins, best, fullCards, fullCardPoints, ahead };
  });
  return { kind, rules, seats: withMarksOf(tally.seats, readSeats(tally.seats)), games, bySeat };
}

function readSubtotal(subtotal: unknown): Subtotal {
  checkObject('a subtotal', subtotal);
  const { home, until, tallies } = subtotal;
  checkStorageId(home);
  checkWhole('until', until, 0, LATEST_TIME);
  check(isList(tallies), 'tallies', tallies, 'a list');
  return { home, until, tallies: tallies.map(readTally) };
}

/** The game as the referee finds it, with no field but its own. */
function refereed(kind: KindName, id: string, claimed: FinishedGame): FinishedGame {
  const { at, home, rules, seats, assisted, totals, winners, instant, plays } = claimed;
  const origin = { at, home, ...(claimed.isCounted && { isCounted: true as const }) };
  // A game that was too large to keep has no plays to check.
  if (!plays) {
    const heading = { startedAt: null, rules, seats: withoutNames(seats), seed: null, assisted };
    return { version: 1, ...origin, ...heading, totals, winners, instant, plays };
  }
  const record = KINDS[kind].read(recordOf(KINDS[kind], id, claimed));
  if (!KINDS[kind].outcome(record).result) throw new Error('it is not finished');
  const game = finishedOf(KINDS[kind], { ...record, seats }, origin);
  for (const field of ['totals', 'winners', 'instant'] as const) {
    const found = JSON.stringify(game[field]);
    check(found === JSON.stringify(claimed[field]), field, claimed[field], found);
  }
  return game;
}

function readGame(entry: unknown): HistoryEntry {
  checkObject('a game', entry);
  const { kind, id } = entry;
  checkOneOf('kind', kind, KIND_NAMES);
  check(typeof id === 'string' && /^[\w-]{1,64}$/.test(id), 'id', id, 'the id of a game');
  checkWhole('at', entry.at, 0, LATEST_TIME);
  checkStorageId(entry.home);
  return { kind, id, game: refereed(kind, id, PARSERS[kind](JSON.stringify(entry))) };
}

function readSeriesDays(entry: unknown): SeriesDays {
  checkObject('a daily series', entry);
  const { series } = entry;
  check(typeof series === 'string', 'series', series, 'text');
  checkLength('seed', series);
  const log = { ...entry, format: 'generala-daily', version: 1, unfinished: null };
  const { days, totals } = parseDailyLog(JSON.stringify(log));
  return { series, days, totals };
}

async function readEach<T>(list: unknown[], read: (item: unknown) => T, fault: Fault): Promise<T[]> {
  const items = [];
  for (const [index, item] of list.entries()) {
    if (sliceIsOver()) await nextSlice();
    try {
      items.push(read(item));
    } catch (cause) {
      throw new BackupError(fault, cause, index + 1);
    }
  }
  return items;
}

/** Reads a whole file, or rejects with a `BackupError`. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_FILE) throw new BackupError('tooLarge');
  return parseBackup(await readText(file));
}

export async function parseBackup(text: string): Promise<Backup> {
  const data = parse(text);
  if (!isObject(data) || data.format !== FORMAT) throw new BackupError('foreign');
  if (isWhole(data.version, 2, Infinity)) throw new BackupError('newer');
  if (data.version !== 1 || !isList(data.accounts) || !isList(data.games)) throw new BackupError('foreign');
  const { deleted = [], daily = [], guests = {} } = data;
  if (!isList(deleted) || !isList(daily) || !areGuestTokens(guests)) throw new BackupError('foreign');
  return {
    accounts: await readEach(data.accounts, readSubtotal, 'badTotals'),
    games: await readEach(data.games, readGame, 'badGame'),
    deleted: await readEach(deleted, readDeletion, 'cutOff'),
    daily: await readEach(daily, readSeriesDays, 'cutOff'),
    guests,
  };
}
