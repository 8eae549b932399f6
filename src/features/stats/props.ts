import type { Rules } from '../../core/rules/rules.js';
import type { HistoryEntry } from '../../storage/history/history.js';
import type { Panel } from '../../ui/dialog/panel.js';
import type { Words } from '../../ui/texts/words.js';
import type { Person } from './people.js';
import type { Whose } from './progress.js';
import type { Summary } from './summary.js';

interface Trend {
  total: number;
  /** None until it is worked out. */
  givenAway: number | undefined;
}

/** How saving or opening a file went. */
export interface FileOutcome {
  say: (words: Words) => string;
  /** The referee's own words, in English. */
  detail?: string;
}

export interface StatsProps extends Summary {
  words: Words;
  isPad: boolean;
  /** The rules that the figures are for, and all that can be chosen. */
  rules: Rules;
  ruleSets: readonly Rules[];
  /** None for everyone's statistics. */
  person: Person | undefined;
  whose: Whose;
  showsAllNames: boolean;
  /** The latest games that were played out, oldest first. */
  trend: readonly Trend[];
  /** The solver did not load, so the rest of the points given away cannot be worked out. */
  lacksSolver: boolean;
  page: number;
  isAsking: boolean;
  /** The game that is about to be deleted. */
  deletingId: string | undefined;
  /** How the last deletion went. */
  deletion: 'gameDeleted' | 'gameNotDeleted' | undefined;
  fileOutcome: FileOutcome | undefined;
}

export interface StatsActions {
  choose: (person: Person, press: Event) => void;
  chooseRules: (rules: Rules) => void;
  back: () => void;
  showAllNames: () => void;
  openGame: (entry: HistoryEntry, press: Event) => void;
  askToDelete: (entry: HistoryEntry) => void;
  keepGame: () => void;
  deleteGame: (entry: HistoryEntry) => void;
  retry: (press: Event) => void;
  turnTo: (page: number) => void;
  save: () => void;
  open: (file: File) => void;
  clear: (event: MouseEvent) => void;
}

/** With a person it has that one's statistics under `rules`, and with a `record` that pad's sheet. */
export type StatsPanelData = Panel & { person?: Person; rules?: Rules };
