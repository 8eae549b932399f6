import type { GameRecord } from '../../core/game/record.js';
import type { ReadRoom } from '../../core/protocol/room.js';
import type { Box } from '../../core/rules/card.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import type { Verdict } from './client/fairness.js';
import type { Violation } from './client/seat-credentials.js';

/** A room as this browser sees it. `room` is missing until the server has answered. */
export interface SeatProps {
  room: ReadRoom | undefined;
  record: GameRecord;
  you: number | null;
  /** Why there is no connection. */
  problem: TextKey | undefined;
  /** Why the rematch was refused. */
  rematchProblem: TextKey | undefined;
  wasRemoved: boolean;
  isSignedOut: boolean;
  violation: Violation | undefined;
  verdict: Verdict | undefined;
  /** A box that was chosen, and is not yet written. */
  writing: Box | undefined;
  /** The seat would outlast a reload. */
  isSeatSaved: boolean;
  /** The invitation. */
  link: string;
}

export type RoomProps = SeatProps & { words: Words; room: ReadRoom };
