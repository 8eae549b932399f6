import type { Transport } from '../../../client/connection.js';
import { GameClient, type ClientListener } from '../../../client/game-client.js';
import { isRefused, isRefusedFor, Refused } from '../../../client/request.js';
import type { JoinResult, ReadRoom, RoomMove } from '../../../core/protocol/room.js';
import type { Store } from '../../../storage/store.js';
import type { RoomApi } from './api.js';
import { peopleIn, remove, start } from './pending-moves.js';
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
  /** Stores the seats that the player took on other devices. It never rejects. */
  findSeats(): Promise<void>;
}

/** This browser's place in a room: its seat, and the stream that tells of the others. */
export class RoomClient extends GameClient<ReadRoom> {
  readonly id: string;
  readonly credentials: CredentialStore;

  readonly #deps: RoomDeps;
  readonly #joiners: { resolve(): void; reject(error: unknown): void }[] = [];
  /** The last that the server heard from this page is that it is there. */
  #isAttending = false;
  /** That of the last seat that this page had here. */
  #lastKey?: string;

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

  get hasSlowSeat(): boolean {
    return Boolean(this.room?.turnDays) && this.you !== null;
  }

  get wasRemoved(): boolean {
    return this.#lastKey !== undefined && this.you === null;
  }

  /** The seat is still in the room, but is no longer this device's to play. */
  get isSignedOut(): boolean {
    return this.wasRemoved && Boolean(this.room?.members.some(({ key }) => key === this.#lastKey));
  }

  get #isAway(): boolean {
    return this.you !== null && this.room!.members[this.you].away;
  }

  protected override takeIn(room: ReadRoom): void {
    const before = this.room;
    const [wasSeated, wasAway] = [this.you !== null, this.#isAway];
    if (!before) this.credentials.inheritSeatIn(room);
    const key = this.credentials.value.seat?.key;
    const hasSeat = room.members.some((member) => member.key === key);
    if (wasSeated && !hasSeat) this.#loseSeat();
    if (hasSeat) this.#lastKey = key;
    super.takeIn(room);
    // Another window of this seat has said goodbye, but this one is still here.
    if (before && this.#isAway && !wasAway) this.tell({ type: 'check' });
    this.#offerSalt(room);
  }

  admit({ room, seat, token }: JoinResult): void {
    const { key } = room.members[seat];
    this.credentials.amend({ seat: token ? { key, token } : { key }, joining: undefined });
    // The stream may be ahead of this answer.
    this.receive(this.room && this.room.version > room.version ? this.room : room);
  }

  /** The stored seat may have changed under a room that is on show. */
  followSeat(): void {
    if (this.room) this.receive(this.room);
  }

  /** Resolves with a seat, or with none if it is too late. The request outlasts a lost answer, and a reload. */
  join(name: string): Promise<void> {
    if (this.you !== null || this.room?.status !== 'lobby') return Promise.resolve();
    this.credentials.amend({ joining: name });
    const joined = new Promise<void>((resolve, reject) => this.#joiners.push({ resolve, reject }));
    this.#askForSeat().catch((cause: unknown) => this.tell({ type: 'lose', cause }));
    return joined;
  }

  /** Notes that a goodbye is due. `KeptSeats` delivers it, now or when it can. A slow room keeps the seat as it is. */
  leave(): void {
    this.drop();
    this.credentials.amend({ joining: undefined });
    if (this.room?.turnDays) this.signOff();
    else this.credentials.amend({ isLeaving: this.credentials.value.seat && true });
  }

  /** For a page that is closing: it says goodbye once, and keeps its seat for a reload. */
  signOff(): void {
    this.sleep();
    this.#deps.api.attend(this.id, this.credentials, false).catch(() => {});
  }

  /** Frees this seat in a lobby. If it is the last person's, that ends the room. */
  async giveUpSeat(): Promise<void> {
    const { key } = this.credentials.value.seat!;
    const isAlone = peopleIn(this.room!) === 1;
    await (isAlone ? this.#deps.api.close(this.id, this.credentials) : this.queue.add(remove(key)));
    if (this.room!.status === 'lobby') this.credentials.amend({ seat: undefined });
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
      const { api } = this.#deps;
      const joinResult = await api.join(this.room ?? (await api.read(this.id)), { name, salt, claim });
      if (joinResult.token) this.credentials.amend({ salted: salt });
      this.admit(joinResult);
    } catch (error) {
      if (!(error instanceof Refused) || isRefused(error, 429)) throw error;
      this.credentials.amend({ joining: undefined });
      const isTooLate = isRefused(error, 409) && !isRefusedFor(error, 'too_many_rooms');
      if (!isTooLate) for (const joiner of this.#joiners.splice(0)) joiner.reject(error);
    }
    for (const joiner of this.#joiners.splice(0)) joiner.resolve();
  }

  async #poll(isArrival: boolean): Promise<number> {
    if (isArrival && !this.credentials.value.seat) await this.#deps.findSeats();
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

  start(): Promise<void> {
    const hasSalt = this.you !== null && this.room!.salts[this.you];
    return this.queue.add(start(hasSalt ? undefined : this.credentials.value.salt));
  }

  /** Takes the seat back from the computer. */
  comeBack(): Promise<void> {
    return this.queue.add({ move: { type: 'return' }, isDue: (room) => this.#isStoodIn(room) });
  }

  #isStoodIn({ status, members }: ReadRoom): boolean {
    return status === 'playing' && this.you !== null && members[this.you].standIn;
  }

  async #attendOrRead(known?: ReadRoom): Promise<ReadRoom> {
    const { api, id, network } = this.#deps;
    const { seat } = this.credentials.value;
    try {
      // In a slow room a heartbeat holds notifications back, so a hidden page says goodbye, and then only reads.
      const isHere = !this.room?.turnDays || !network.isHidden();
      const tells = seat && (isHere || this.#isAttending);
      this.#isAttending = isHere;
      return await (tells ? api.attend(id, this.credentials, isHere, known) : api.read(id, known));
    } catch (error) {
      if (!seat || !isRefused(error, 401)) throw error;
      // A site's own login answers 401 too, so a seat with a token is lost only if the room lacks it.
      const room = await api.read(id);
      if (room.members.some(({ key }) => key === seat.key) && !isRefusedFor(error, 'not_seated')) throw error;
      this.#loseSeat();
      return room;
    }
  }

  #loseSeat(): void {
    this.#lastKey = this.credentials.value.seat?.key ?? this.#lastKey;
    this.credentials.amend({ seat: undefined });
  }

  protected async send(move: RoomMove): Promise<ReadRoom> {
    const room = await this.#deps.api.move(this.room!, this.credentials, move).catch((error) => {
      if (isRefusedFor(error, 'not_seated')) this.tell({ type: 'check' });
      throw error;
    });
    if ('salt' in move) this.credentials.amend({ salted: move.salt });
    return room;
  }

  /** Whoever opened the room, or was taken along to it, has seen its commitment only now. A seat has one salt for all its devices. */
  #offerSalt(room: ReadRoom): void {
    const { salt, salted } = this.credentials.value;
    const isDue = ({ status, salts }: ReadRoom) =>
      status === 'lobby' && this.you !== null && !salts[this.you] && this.credentials.value.salt === salt;
    if (salted === salt || !isDue(room) || this.queue.waiting('salt', room).length) return;
    // Without it the verdict says that this browser had no share in the dice.
    this.queue.add({ move: { type: 'salt', salt }, isDue }).catch(() => {});
  }
}
