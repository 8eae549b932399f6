import type { Day } from '../../core/days/day.js';
import type { GameRecord } from '../../core/game/record.js';
import type { Rules } from '../../core/rules/rules.js';
import type { GameEvents } from '../../ui/base/event-types.js';
import { emit } from '../../ui/base/events.js';
import type { Words } from '../../ui/texts/words.js';
import type { Counts } from '../../ui/views/spread.js';

export interface Schedule {
  today: Day;
  /** The day of game number 1, if the games are numbered. */
  firstDay: Day | undefined;
  /** Milliseconds until the next game. */
  untilTomorrow(): number;
  /** The rules of a try that counts. */
  rules: Rules;
}

export interface Progress {
  /** Each day whose try was begun: `null` until it is finished, and then its total, unless that was not kept. */
  days: Record<Day, number | 'unknown' | null>;
  streak: number;
  bestStreak: number;
  /** A day whose try is under way, and can still be finished. */
  unfinished: Day | null;
}

/** What a source knows of a finished try, beyond its total. */
export interface TryDetails {
  /** Only once it is finished. */
  record?: GameRecord;
  /** Needed only where the record has no seed to work it out from. */
  expertTotal?: number;
  /** Sentences for the ending. */
  notes?: string[];
  /** Sentences for the shared text. */
  shareNotes?: string[];
  /** Everyone's totals on that day. */
  spread?: Counts;
}

/**
 * Where the tries that count are kept. The plugin and its views know of them only through this. They read it at every
 * update, so a source whose answers change asks the host for one.
 */
export interface DailySource {
  readonly isRanked: boolean;
  /** Undefined while it is not known. */
  readonly schedule: Schedule | undefined;
  /** Undefined while it is not known. */
  readonly progress: Progress | undefined;
  /** The day whose try the game on show is, or will be from its first roll. Any other daily game is practice. */
  dayOfTry(record: GameRecord): Day | undefined;
  detailsOf(day: Day, words: Words): TryDetails;
  /** Shows the try of today or of the unfinished day: blank, under way or finished. */
  showTry(day: Day): void;
  /** Practice is about to be shown, so a try that is a remote match makes way for the local game. */
  leaveTry?(): void;
}

/** A source calls this once, when a try that counts ends. It waits, so that the page hears `generala-end` first. */
export function announceResult(host: Element, detail: GameEvents['generala-daily']['detail']): void {
  queueMicrotask(() => emit(host, 'daily', detail));
}
