import type { BaseRecord, Seat } from '../../core/game/table.js';
import type { Box } from '../../core/rules/card.js';
import type { Rules } from '../../core/rules/rules.js';

/** What is open over the board, with whatever the visitor has done in it so far. */
export type Panel = (
  | { name: 'help' | 'log' | 'review' | 'stats' | 'abandon' | 'seats' | 'sheet' | 'share' | 'room' }
  | {
      name: 'setup';
      seats: readonly Seat[];
      rules: Rules;
      /** The die that won the first seat its place. */
      opening?: number;
      isEditing?: boolean;
      /** What is typed for a rule that cannot be that. */
      mistyped?: Partial<Record<keyof Rules, string>>;
    }
  | { name: 'entry'; seat: number; box: Box }
) & {
  /** It closes once the game has moved on from what it is about. */
  appliesTo?(record: BaseRecord): boolean;
};

export type PanelNamed<Name> = Extract<Panel, { name: Name }>;

/** A panel as the frame draws it. It has no body while that is being fetched. */
export interface PanelContent {
  title: string;
  body: unknown;
  /** A short question: it floats over the board and leaves it in sight. */
  isSmall?: boolean;
  /** Names the view, if the panel has several. Each has its own scroll position. */
  key?: string;
}

/** The panels whose bodies are in `fetched.ts`. */
export const isFetched = ({ name }: Panel): boolean => ['help', 'setup', 'seats', 'sheet'].includes(name);

/** The panels that `Study` draws. */
export const isStudy = (panel: Panel | undefined): boolean =>
  panel?.name === 'review' || panel?.name === 'stats';
