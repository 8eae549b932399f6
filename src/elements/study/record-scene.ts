import type { Words } from '../../i18n/words.js';
import type { Listed } from '../../match/library/history.js';
import type { Person } from '../../match/library/people.js';
import type { Whose } from '../../match/library/progress.js';
import type { Summary } from '../../match/library/summary.js';

export interface Trend {
  total: number;
  /** None until it is worked out. */
  givenAway: number | undefined;
}

/** How saving or opening a file went. */
export interface FileNews {
  say: (words: Words) => string;
  /** The referee's own words, in English. */
  detail?: string;
}

export interface RecordScene extends Summary {
  words: Words;
  isPad: boolean;
  /** None for everyone's record. */
  person: Person | undefined;
  whose: Whose;
  showsAllNames: boolean;
  /** The latest games that were played out, oldest first. */
  trend: readonly Trend[];
  /** The solver did not load, so the rest of the points given away cannot be worked out. */
  lacksSolver: boolean;
  page: number;
  isAsking: boolean;
  fileNews: FileNews | undefined;
}

export interface RecordActions {
  /** With no person, goes back to everyone. */
  choose: (person?: Person) => void;
  showAllNames: () => void;
  openGame: (listed: Listed) => void;
  retry: () => void;
  turnTo: (page: number) => void;
  save: () => void;
  open: (file: File) => void;
  clear: (event?: MouseEvent) => void;
}

export const placeOfPerson = ({ key }: Person): string => `person-${key}`;
