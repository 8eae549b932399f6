import type { ReactiveController } from 'lit';
import { browserDisks } from '../../browser/disk.js';
import { parameterOf } from '../../browser/sharing.js';
import { ROOM_PARAMETER } from '../../game/room/room-id.js';
import type { Words } from '../../i18n/words.js';
import { Store } from '../../match/library/store.js';
import { Whereabouts } from '../../match/room/whereabouts.js';
import type { Fetcher } from '../fetcher.js';
import { fetchPiece, pieces } from '../pieces.js';
import { reportOnce } from '../report.js';
import { textButton } from '../shared/buttons.js';
import { roomBar } from './bar.view.js';
import type { RoomController } from './room-controller.js';
import type { RoomScene } from './scene.js';
import type { RoomHost, RoomTable, Supplies, Venue } from './supplies.js';
import type { Visits } from './visits.js';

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
  async visits(): Promise<Visits> {
    if (!this.#host.server) throw new Error('rooms need a server: set the attribute "server"');
    await fetchPiece('rooms');
    this.#table.sitting.settle();
    const { visits } = this.#open()!;
    visits.followProperties();
    return visits;
  }

  async leave(): Promise<void> {
    if (this.#rooms) await this.#rooms.visits.leave();
    else if (this.#isWanted) await (await this.visits()).leave();
  }

  scene(words: Words): RoomScene | undefined {
    if (!this.#host.server) return undefined;
    const { panel, actions } = this.#table;
    const invite = textButton(words, 'invite', () => actions.show({ name: 'room' }));
    return {
      bar: roomBar(words.say('inviteNote'), invite, panel !== undefined),
      ...this.#rooms?.scene(words),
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
      const store = (disk: 'own' | 'shared') =>
        new Store(storageKey, persist ? browserDisks[disk] : undefined);
      const whereabouts = new Whereabouts(server, store('own'), store('shared'));
      const awaited = parameterOf(ownerDocument, ROOM_PARAMETER) || whereabouts.room;
      this.#venue = { settings, server, whereabouts, awaited };
    }
    return this.#venue;
  }
}
