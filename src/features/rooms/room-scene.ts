import type { GameRecord } from '../../core/game/record.js';
import type { ReadRoom, RoomLevel } from '../../core/protocol/room.js';
import type { Box } from '../../core/rules/card.js';
import type { Strings } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import type { Verdict } from './client/fairness.js';
import type { Violation } from './client/seat-credentials.js';

/** What has been typed and tried in the panel. */
export interface Form {
  name: string;
  code: string;
  level: RoomLevel;
  isBusy: boolean;
  problem?: keyof Strings;
  /** How the invitation was last handed over. */
  sent?: 'shared' | 'copied' | 'byHand';
}

/** A room as this browser sees it. `room` is missing until the server has answered. */
export interface Presence {
  room: ReadRoom | undefined;
  record: GameRecord;
  you: number | null;
  isConnected: boolean | undefined;
  wasRemoved: boolean;
  breach: Violation | undefined;
  verdict: Verdict | undefined;
  /** A box that was chosen, and is not yet written. */
  writing: Box | undefined;
  /** The seat would outlast a reload. */
  isSeatKept: boolean;
  /** The invitation. */
  link: string;
}

export type Inside = Presence & { words: Words; room: ReadRoom };

export interface RoomActions {
  amend: (change: Partial<Form>) => void;
  open: () => void;
  /** The room that the game is in, or else the one whose code is typed. */
  join: () => void;
  start: () => void;
  leave: () => void;
  share: (words: Words) => void;
  addComputer: () => void;
  remove: (key: string) => void;
  standIn: (seat: number) => void;
  comeBack: () => void;
  rematch: () => void;
  showRoom: () => void;
}
