import type { ReactiveElement } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import type { GameStorage } from '../../storage/game-storage.js';
import type { Panel } from '../../ui/panels/panel.js';
import type { LastRoom } from './last-room.js';
import type { RoomMatch } from './room-match.js';

export type RoomHost = ReactiveElement & {
  server?: string;
  room?: string;
  persist: boolean;
  storageKey?: string;
};

/** What rooms need of the table that shows them. */
export interface RoomTable {
  readonly matches: {
    readonly remoteMatch: RoomMatch | undefined;
    settle(): unknown;
    receive(remoteMatch?: RoomMatch): void;
  };
  readonly match: { readonly record: GameRecord };
  readonly storage: GameStorage<GameRecord>;
  readonly panel: Panel | undefined;
  readonly actions: { show(panel: Panel): void; close(): void };
}

/** The page's server, under its storage settings. */
export interface Venue {
  server: string;
  lastRoom: LastRoom;
  /** The room of the page's address, or else the one to go back to, as the page opened. */
  awaited: string | undefined;
}

export interface Supplies {
  venue: () => Venue | undefined;
  /** Whether the piece with the names of the rules, and the look of the fields, is here. */
  hasPanels: () => boolean;
  chime: () => void;
}
