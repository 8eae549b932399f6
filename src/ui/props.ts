import type { CSSResult, TemplateResult } from 'lit';
import type { GameRecord } from '../core/game/record.js';
import type { GameState } from '../core/game/state.js';
import type { BaseRecord } from '../core/game/table.js';
import type { GameCommand } from '../core/match/game-match.js';
import type { Notice } from '../core/match/match.js';
import type { PadState } from '../core/pad/record.js';
import type { Box } from '../core/rules/card.js';
import type { Face } from '../core/rules/dice.js';
import type { Move } from '../core/rules/position.js';
import type { Look } from './base/root.view.js';
import type { CardProps } from './scorecard/props.js';
import type { TextKey } from './texts/strings.js';
import type { Action } from './views/buttons.js';

// What views draw from. It is plain data and callbacks, made afresh for each update.

export interface WidgetProps<Saved extends BaseRecord = BaseRecord> extends Look {
  record: Saved;
  state: PadState;
  /** Those that are offered, in order. */
  actions: readonly Action[];
  notice: Notice | 'missing' | undefined;
  /** The page lays the game out, so the default table's cup and bar are not there. */
  hasOwnLayout: boolean;
  /** What else is lost if the game in progress is given up. */
  loss?: string;
  /** What it would mean to start a game with other rules than the page's. */
  otherRulesNote?: string;
  card: CardProps;
}

/** A game before its features have added to it. */
export interface TurnProps extends Omit<WidgetProps<GameRecord>, 'card'> {
  /** With the seats and the holds as this browser sees them. */
  state: GameState;
  canHold: boolean;
  /** The page has placed a `<generala-result>`. */
  hasResultPart: boolean;
  /** Nothing is animated. */
  isStill: boolean;
  /** The dice that are in the air. Until they land, `state` and `record` are from before the roll. */
  thrown: readonly Face[] | undefined;
  /** A computer is taking long over its move. */
  isThinking: boolean;
  cheer: Cheer | undefined;
  /** A brief message that needs no answer. */
  toast: { text: TextKey; close: () => void } | undefined;
  /** The game as it was before an undo, until the next move. */
  undone: GameRecord | undefined;
  /** Why a computer cannot go on, as the key of its text. */
  stall: 'diceFailed' | 'missing' | undefined;
  /** A scratch or a roll that waits for its second press. */
  confirming: Box | 'roll' | undefined;
  /** At the end, the best total of every other game under these rules. */
  bestBefore: number;
}

/** What a seat has rolled or written that is worth naming. It has no `box` for five alike with no box to go in. */
export interface Call {
  seat: number;
  box?: Box;
  points: number;
  servida: boolean;
  isFiveAlike?: boolean;
}

/** For five alike as they land, a combination as it is written, or a Generala as it is written. */
export type Cheer = Call & { kind: 'rolled' | 'plain' | 'grand' };

/** What is being played, in the bar. A page's own layout has no bar, and gets it as a line above. */
export interface Banner {
  part: string;
  texts: string[];
  tone?: string;
  action?: Action;
}

/** What a feature adds to a game. Banners and announcements add up; of the rest the last feature's counts. */
export interface Additions extends Pick<WidgetProps, 'loss' | 'otherRulesNote'> {
  /** The best earlier total, if the feature knows of games that this browser's history lacks. */
  bestBefore?: number;
  banners?: Banner[];
  /** For a screen reader, which is not told of changes to the status line. */
  announcements?: string[];
  /** In place of the status line. No box can be pressed meanwhile. */
  status?: string[];
  /** In place of the prompt, in the middle of a person's turn. */
  remark?: string[];
  /** Dice to show in place of those on the table. */
  pastDice?: readonly Face[];
  /** The move to mark on the dice or the card. */
  suggestion?: Move;
  /** A short note beside a box's name. */
  boxNotes?: Partial<Record<Box, string>>;
  /** In place of the result. It draws the result's buttons too, and the page's `extra` content. `props` have the additions. */
  ending?: { styles: CSSResult; view(props: TurnProps, extra: unknown): TemplateResult };
  /** What the main button does in place of rolling. */
  mainAction?: Pick<Action, 'label' | 'run'>;
}

export interface GameProps extends TurnProps, Omit<Additions, 'bestBefore'> {
  card: CardProps;
  /** Gives a command by a press, which may have to wait where a script's would not. */
  press: (command: GameCommand) => void;
}
