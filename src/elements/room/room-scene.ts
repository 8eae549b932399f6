import type { GameRecord } from '../../game/record.js';
import type { ReadRoom, RoomLevel } from '../../game/room/room.js';
import type { Strings } from '../../i18n/strings.js';
import type { Words } from '../../i18n/words.js';
import type { Breach } from '../../match/room/ticket.js';
import type { Box } from '../../rules/card.js';
import type { Verdict } from '../../match/room/witness.js';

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
  breach: Breach | undefined;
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
