import type { BaseRecord, Seat } from '../../core/game/table.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Words } from '../../ui/texts/words.js';

/** What the visitor has chosen so far. */
export interface Setup {
  seats: readonly Seat[];
  rules: Rules;
  /** The die that won the first seat its place. */
  opening?: number;
  /** The house rules that the form had before another set was picked from the list. */
  earlierRules?: Rules;
  isEditing?: boolean;
  /** What is typed for a rule that cannot be that. */
  mistyped?: Partial<Record<keyof Rules, string>>;
}

export interface SetupProps {
  words: Words;
  setup: Setup;
  /** The dice are thrown on screen, so computers can play too. */
  hasDice: boolean;
  /** The people who have played on this device. */
  knownNames: readonly string[];
  /** The rules of the game in hand, of the page and of earlier games, which are on offer if they are no preset. */
  otherRules: readonly Rules[];
  /** What starting would do to a game in progress. */
  warning: 'abandon' | 'staysBehind' | undefined;
  /** What else goes with a game that is abandoned. */
  loss: string | undefined;
  /** What follows from the chosen rules, if they are not the page's. */
  rulesNote: string | undefined;
  /** An unfinished game at the chosen table. */
  waiting: BaseRecord | undefined;
  /** Changes the setup, starting from what it is now and not from what was last drawn. */
  amend: (change: (setup: Setup) => Partial<Setup>) => void;
  start: () => void;
  resume: () => void;
}
