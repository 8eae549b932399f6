import type { ReactiveElement } from 'lit';
import type { GameRecord } from '../../game/record.js';
import type { Library } from '../../match/library/library.js';
import type { RoomGame } from '../../match/room/room-game.js';
import type { Whereabouts } from '../../match/room/whereabouts.js';
import type { Panel } from '../panels/panel.js';

export type RoomHost = ReactiveElement & {
  server?: string;
  room?: string;
  persist: boolean;
  storageKey?: string;
};

/** What rooms need of the table that shows them. */
export interface RoomTable {
  readonly sitting: {
    readonly guest: RoomGame | undefined;
    settle(): unknown;
    receive(guest?: RoomGame): void;
  };
  readonly match: { readonly record: GameRecord };
  readonly library: Library<GameRecord>;
  readonly panel: Panel | undefined;
  readonly actions: { show(panel: Panel): void; close(): void };
}

/** The page's server, under its storage settings. */
export interface Venue {
  server: string;
  whereabouts: Whereabouts;
  /** The room of the page's address, or else the one to go back to, as the page opened. */
  awaited: string | undefined;
}

export interface Supplies {
  venue: () => Venue | undefined;
  /** Whether the piece with the names of the rules, and the look of the fields, is here. */
  hasPanels: () => boolean;
  chime: () => void;
}
