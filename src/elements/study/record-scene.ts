import type { Words } from '../../i18n/words.js';
import type { Listed } from '../../match/library/history.js';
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
  whose: Whose;
  /** The latest games that were played out, oldest first. */
  trend: readonly Trend[];
  page: number;
  isAsking: boolean;
  fileNews: FileNews | undefined;
}

export interface RecordActions {
  review: (listed: Listed) => void;
  turnTo: (page: number) => void;
  save: () => void;
  open: (file: File) => void;
  clear: (event?: MouseEvent) => void;
}
