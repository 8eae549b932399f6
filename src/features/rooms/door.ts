import type { ReactiveController } from 'lit';
import { ROOM_PARAMETER } from '../../core/protocol/room-id.js';
import { browserStorage } from '../../storage/browser-storage.js';
import { Store } from '../../storage/store.js';
import type { Fetcher } from '../../ui/base/chunk-loader.js';
import { fetchPiece, pieces } from '../../ui/base/chunk.js';
import { reportOnce } from '../../ui/base/events.js';
import { parameterOf } from '../../ui/base/sharing.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import { roomBar } from './bar.view.js';
import { LastRoom } from './last-room.js';
import type { RoomController } from './room-controller.js';
import type { RoomNavigator } from './room-navigator.js';
import type { RoomScene } from './scene.js';
import type { RoomHost, RoomTable, Supplies, Venue } from './supplies.js';

/** All that a game knows of rooms until one is wanted: the Invite button, and when to fetch the rest. */
export class RoomDoor implements ReactiveController {
  readonly #host: RoomHost;
  readonly #table: RoomTable;
  readonly #supplies: Supplies;
  #venue?: Venue & { settings: string };
  #rooms?: RoomController;

  constructor(host: RoomHost, table: RoomTable, fetcher: Fetcher, chime: () => void) {
    this.#host = host;
    this.#table = table;
    this.#supplies = {
      venue: () => this.#currentVenue(),
      hasPanels: () => pieces.panels !== undefined,
      chime,
    };
    host.addController(this);
    fetcher.addFirst(() => (this.#rooms !== undefined || this.#isWanted) && 'rooms');
    fetcher.add(() => table.panel?.name === 'room' && 'panels');
  }

  hostUpdate(): void {
    if (this.#isWanted) this.#open();
    if (this.#host.server) return;
    if (this.#host.room) reportOnce(this.#host, 'room is ignored, as there is no server');
    if (this.#table.panel?.name === 'room') this.#table.actions.close();
  }

  /** For the element's methods, which see the properties that were set just before them. */
  async navigator(): Promise<RoomNavigator> {
    if (!this.#host.server) throw new Error('rooms need a server: set the attribute "server"');
    await fetchPiece('rooms');
    this.#table.matches.settle();
    const { navigator } = this.#open()!;
    navigator.followProperties();
    return navigator;
  }

  async leave(): Promise<void> {
    if (this.#rooms) await this.#rooms.navigator.leave();
    else if (this.#isWanted) await (await this.navigator()).leave();
  }

  props(words: Words): RoomScene | undefined {
    if (!this.#host.server) return undefined;
    const { panel, actions } = this.#table;
    const invite = textButton(words, 'invite', () => actions.show({ name: 'room' }));
    return {
      bar: roomBar(words.say('inviteNote'), invite, panel !== undefined),
      ...this.#rooms?.props(words),
    };
  }

  get #isWanted(): boolean {
    const venue = this.#currentVenue();
    return (
      venue !== undefined && Boolean(this.#host.room ?? venue.awaited ?? this.#table.panel?.name === 'room')
    );
  }

  #open(): RoomController | undefined {
    if (pieces.rooms)
      this.#rooms ??= new pieces.rooms.RoomController(this.#host, this.#table, this.#supplies);
    return this.#rooms;
  }

  #currentVenue(): Venue | undefined {
    const { server, storageKey = '', persist, ownerDocument } = this.#host;
    if (!server) return undefined;
    const settings = JSON.stringify([server, storageKey, persist]);
    if (this.#venue?.settings !== settings) {
      const store = (area: 'own' | 'shared') =>
        new Store(storageKey, persist ? browserStorage[area] : undefined);
      const lastRoom = new LastRoom(server, store('own'), store('shared'));
      const awaited = parameterOf(ownerDocument, ROOM_PARAMETER) || lastRoom.room;
      this.#venue = { settings, server, lastRoom, awaited };
    }
    return this.#venue;
  }
}
