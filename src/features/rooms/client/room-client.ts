import type { Transport } from '../../../client/connection.js';
import { GameClient, type ClientListener } from '../../../client/game-client.js';
import { isRefused, Refused } from '../../../client/request.js';
import type { JoinResult, ReadRoom, RoomMove } from '../../../core/protocol/room.js';
import type { Store } from '../../../storage/store.js';
import type { RoomApi } from './api.js';
import { CredentialStore } from './seat-credentials.js';

/** What a client needs of the browser, beside `fetch`. */
export interface Network extends Pick<Transport, 'isHidden' | 'watchPage'> {
  /** Opens an event stream. Returns a way to close it. */
  listen(address: string, onMessage: (text: string) => void, onError: () => void): () => void;
}

export interface RoomDeps {
  id: string;
  api: RoomApi;
  store: Store;
  network: Network;
}

/** This browser's place in a room: its seat, and the stream that tells of the others. */
export class RoomClient extends GameClient<ReadRoom> {
  readonly id: string;
  readonly credentials: CredentialStore;
  wasRemoved = false;

  readonly #deps: RoomDeps;
  readonly #joiners: { resolve(): void; reject(error: unknown): void }[] = [];

  constructor(deps: RoomDeps, listener: ClientListener<ReadRoom>) {
    super(listener);
    this.id = deps.id;
    this.#deps = deps;
    this.credentials = new CredentialStore(deps.store, deps.api.server, deps.id);
  }

  get room(): ReadRoom | undefined {
    return this.game;
  }

  /** The server says that there is no such room. */
  get isGone(): boolean {
    return isRefused(this.failure, 404);
  }

  get you(): number | null {
    const key = this.credentials.value.seat?.key;
    const seat = this.room?.members.findIndex((member) => member.key === key) ?? -1;
    return seat < 0 ? null : seat;
  }

  get #isAway(): boolean {
    return this.you !== null && this.room!.members[this.you].away;
  }

  protected override takeIn(room: ReadRoom): void {
    const before = this.room;
    const [wasSeated, wasAway] = [this.you !== null, this.#isAway];
    if (!before) this.credentials.inheritSeatIn(room);
    const key = this.credentials.value.seat?.key;
    if (wasSeated && !room.members.some((member) => member.key === key)) this.#loseSeat();
    super.takeIn(room);
    // Another window of this seat has said goodbye, but this one is still here.
    if (before && this.#isAway && !wasAway) this.tell({ type: 'check' });
    this.#offerSalt(room);
  }

  admit({ room, seat, token }: JoinResult): void {
    this.wasRemoved = false;
    this.credentials.amend({ seat: { key: room.members[seat].key, token }, joining: undefined });
    // The stream may be ahead of this answer.
    this.receive(this.room && this.room.version > room.version ? this.room : room);
  }

  /** Resolves with a seat, or with none if it is too late. The request outlasts a lost answer, and a reload. */
  join(name: string): Promise<void> {
    if (this.you !== null || this.room?.status !== 'lobby') return Promise.resolve();
    this.credentials.amend({ joining: name });
    const joined = new Promise<void>((resolve, reject) => this.#joiners.push({ resolve, reject }));
    this.#askForSeat().catch((cause: unknown) => this.tell({ type: 'lose', cause }));
    return joined;
  }

  /** Notes that a goodbye is due. `KeptSeats` delivers it, now or when it can. */
  leave(): void {
    this.drop();
    this.credentials.amend({ joining: undefined, isLeaving: this.credentials.value.seat && true });
  }

  /** For a page that is closing: it says goodbye once, and keeps its seat for a reload. */
  signOff(): void {
    const { seat } = this.credentials.value;
    this.sleep();
    if (seat) this.#deps.api.attend(this.id, seat.token, false).catch(() => {});
  }

  override drop(): void {
    super.drop();
    for (const joiner of this.#joiners.splice(0))
      joiner.reject(new Error('the room was left before a seat was given'));
  }

  protected transport(): Transport {
    const { api, id, network } = this.#deps;
    return {
      ...network,
      poll: (isArrival) => this.#poll(isArrival),
      isFinal: (cause) => isRefused(cause, 404),
      openStream: (send) => {
        const { address, read } = api.eventsOf(id, this.room);
        const onMessage = (text: string) => {
          try {
            send({ type: 'stream.message', version: this.receive(read(text)) });
          } catch (cause) {
            send({ type: 'lose', cause });
          }
        };
        return network.listen(address, onMessage, () => send({ type: 'stream.error' }));
      },
    };
  }

  async #askForSeat(): Promise<void> {
    const { joining: name, salt, claim } = this.credentials.value;
    if (name === undefined) return;
    try {
      const joinResult = await this.#deps.api.join(this.id, { name, salt, claim });
      this.credentials.amend({ salted: salt });
      this.admit(joinResult);
    } catch (error) {
      if (!(error instanceof Refused) || isRefused(error, 429)) throw error;
      this.credentials.amend({ joining: undefined });
      if (!isRefused(error, 409)) for (const joiner of this.#joiners.splice(0)) joiner.reject(error);
    }
    for (const joiner of this.#joiners.splice(0)) joiner.resolve();
  }

  async #poll(isArrival: boolean): Promise<number> {
    await this.#askForSeat();
    const room = await this.refresh(async () => {
      // After a gap the database may have been put back, which only the whole room would show.
      const read = await this.#attendOrRead(this.isConnected && !isArrival ? this.room : undefined);
      if (this.isAwake)
        this.credentials.amend({ isLeaving: undefined, isClosed: undefined, missingAt: undefined });
      return read;
    });
    if (isArrival && this.#isStoodIn(room)) this.comeBack().catch(() => {});
    return room.version;
  }

  /** Takes the seat back from the computer. */
  comeBack(): Promise<void> {
    return this.queue.add({ move: { type: 'return' }, isDue: (room) => this.#isStoodIn(room) });
  }

  #isStoodIn({ status, members }: ReadRoom): boolean {
    return status === 'playing' && this.you !== null && members[this.you].standIn;
  }

  async #attendOrRead(known?: ReadRoom): Promise<ReadRoom> {
    const { api, id } = this.#deps;
    const { seat } = this.credentials.value;
    try {
      return await (seat ? api.attend(id, seat.token, true, known) : api.read(id, known));
    } catch (error) {
      if (!seat || !isRefused(error, 401)) throw error;
      // A site's own login answers 401 too, so only a room that lacks the seat proves it lost.
      const room = await api.read(id);
      if (room.members.some(({ key }) => key === seat.key)) throw error;
      this.#loseSeat();
      return room;
    }
  }

  #loseSeat(): void {
    this.wasRemoved = true;
    this.credentials.amend({ seat: undefined });
  }

  protected async send(move: RoomMove): Promise<ReadRoom> {
    const { seat } = this.credentials.value;
    if (!seat) throw new Refused(401, 'this browser has no seat in the room');
    const room = await this.#deps.api.move(this.room!, seat.token, move);
    if ('salt' in move) this.credentials.amend({ salted: move.salt });
    return room;
  }

  /** Whoever opened the room, or was taken along to it, has seen its commitment only now. */
  #offerSalt(room: ReadRoom): void {
    const { salt, salted } = this.credentials.value;
    const isDue = ({ status, salts }: ReadRoom) =>
      status === 'lobby' &&
      this.you !== null &&
      salts[this.you] !== salt &&
      this.credentials.value.salt === salt;
    if (salted === salt || !isDue(room) || this.queue.waiting('salt', room).length) return;
    // Without it the verdict says that this browser had no share in the dice.
    this.queue.add({ move: { type: 'salt', salt }, isDue }).catch(() => {});
  }
}
