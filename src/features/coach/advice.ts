import type { Box } from '../../core/rules/card.js';
import type { Move } from '../../core/rules/position.js';

/** What the coach adds to a game's scene. */
export interface Advice {
  /** It has no move while it is being worked out. */
  hint: { move?: Move; sentences: string[] } | undefined;
  showsOdds: boolean;
  /** A short note for each open combination. */
  odds: Partial<Record<Box, string>> | undefined;
}
