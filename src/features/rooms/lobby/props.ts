import type { RoomLevel } from '../../../core/protocol/room.js';
import type { TurnDays } from '../../../core/protocol/slow.js';
import type { Panel } from '../../../ui/dialog/panel.js';
import type { TextKey } from '../../../ui/texts/strings.js';

/** What has been typed and tried in the panel. */
export interface Form {
  name: string;
  code: string;
  level: RoomLevel;
  /** For a new room, which is live without it. */
  turnDays?: TurnDays;
  /** Until the server has said otherwise. */
  offersSlow: boolean;
  isBusy: boolean;
  /** One's own line in the lobby is a field. */
  isRenaming?: boolean;
  problem?: TextKey;
  /** How the invitation was last handed over. */
  sent?: 'shared' | 'copied' | 'byHand';
}

export interface LobbyActions {
  amend: (change: Partial<Form>) => void;
  open: () => void;
  /** The room that the game is in, or else the one whose code is typed. */
  join: () => void;
  start: () => void;
  leave: () => void;
  share: () => void;
  addComputer: () => void;
  remove: (key: string) => void;
  handOver: () => void;
  editName: () => void;
  saveName: () => void;
  showMyGames: () => void;
  /** Only for a guest. */
  showDevices?: () => void;
}

/** With a problem, it says why a room could not be entered. With `isLeaving`, it asks whether to leave. */
export type LobbyPanelData = Panel & { problem?: TextKey; isLeaving?: boolean };
