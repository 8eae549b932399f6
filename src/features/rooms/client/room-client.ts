import { createActor, type Actor } from 'xstate';
import { messageOf } from '../../../core/check.js';
import type { JoinResult, ReadRoom, RoomMove } from '../../../core/protocol/room.js';
import type { Store } from '../../../storage/store.js';
import { isRefused, Refused, type RoomApi } from './api.js';
import { connectionMachine, type Transport } from './connection.js';
import { MoveQueue } from './move-queue.js';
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

interface Listener {
  /** The server has sent the room. `before` is missing the first time. */
  onRoom(room: ReadRoom, before: ReadRoom | undefined): void;
  /** The connection, the seat or the moves that wait have changed. */
  onChange(): void;
  onError(message: string): void;
}

/** This browser's place in a room: its seat, the latest that it has heard, and the moves that it has to send. */
export class RoomClient {
  readonly id: string;
  readonly credentials: CredentialStore;
  readonly queue: MoveQueue;
  room: ReadRoom | undefined;
  /** Undefined until the server has answered, or failed to. */
  isConnected: boolean | undefined;
  /** The server says that there is no such room. */
  isGone = false;
  wasRemoved = false;
  /** Why there is no connection, if that is known. */
  failure: unknown;

  readonly #deps: RoomDeps;
  readonly #listener: Listener;
  readonly #joiners: { resolve(): void; reject(error: unknown): void }[] = [];
  #connection?: Actor<typeof connectionMachine>;
  #lastProblem?: string;

  constructor(deps: RoomDeps, listener: Listener) {
    this.id = deps.id;
    this.#deps = deps;
    this.#listener = listener;
    this.credentials = new CredentialStore(deps.store, deps.api.server, deps.id);
    this.queue = new MoveQueue({
      room: () => this.room!,
      send: (move) => this.#send(move),
      onDoubt: (cause) =>
        this.#connection?.send(isRefused(cause, 409) ? { type: 'check' } : { type: 'lose', cause }),
      onSettled: () => listener.onChange(),
    });
  }

  get you(): number | null {
    const key = this.credentials.value.seat?.key;
    const seat = this.room?.members.findIndex((member) => member.key === key) ?? -1;
    return seat < 0 ? null : seat;
  }

  get #isAway(): boolean {
    return this.you !== null && this.room!.members[this.you].away;
  }

  wake(): void {
    if (this.#connection) return;
    this.#connection = createActor(connectionMachine, { input: this.#transport() });
    this.#connection.on('status', ({ isConnected, cause }) => this.#setConnected(isConnected, cause));
    this.#connection.start();
  }

  sleep(): void {
    this.#connection?.stop();
    this.#connection = undefined;
  }

  /** Answers and the stream overtake each other, so an older room is ignored, unless it `isAuthoritative`. */
  receive(room: ReadRoom, isAuthoritative = false): number {
    const before = this.room;
    if (before && room.version < before.version && !isAuthoritative) return room.version;
    const [wasSeated, wasAway] = [this.you !== null, this.#isAway];
    this.room = room;
    this.isConnected ??= true;
    if (!before && this.you === null) this.credentials.inheritSeatIn(room);
    if (wasSeated && this.you === null) this.#loseSeat();
    // Another window of this seat has said goodbye, but this one is still here.
    if (before && this.#isAway && !wasAway) this.#connection?.send({ type: 'check' });
    this.#listener.onRoom(room, before);
    this.#offerSalt(room);
    return room.version;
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
    this.#askForSeat().catch((cause: unknown) => this.#connection?.send({ type: 'lose', cause }));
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

  /** Ends all that is in hand, with no word to the server. */
  drop(): void {
    this.sleep();
    this.queue.abandon();
    for (const joiner of this.#joiners.splice(0))
      joiner.reject(new Error('the room was left before a seat was given'));
  }

  #transport(): Transport {
    const { api, id, network } = this.#deps;
    return {
      ...network,
      poll: (isArrival) => this.#poll(isArrival),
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
    const known = this.room?.version;
    // After a gap the database may have been put back, which only the whole room would show.
    const room = await this.#attendOrRead(this.isConnected && !isArrival ? this.room : undefined);
    if (this.#connection)
      this.credentials.amend({ isLeaving: undefined, isClosed: undefined, missingAt: undefined });
    // If nothing newer came meanwhile, an older room means that the database was put back.
    this.receive(room, this.room?.version === known);
    this.queue.resume();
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

  async #send(move: RoomMove): Promise<void> {
    const { seat } = this.credentials.value;
    if (!seat) throw new Refused(401, 'this browser has no seat in the room');
    const room = await this.#deps.api.move(this.room!, seat.token, move);
    if ('salt' in move) this.credentials.amend({ salted: move.salt });
    this.receive(room);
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

  #setConnected(isConnected: boolean, cause: unknown): void {
    const problem = cause === undefined ? undefined : messageOf(cause);
    this.isConnected = isConnected;
    this.failure = cause;
    this.isGone ||= isRefused(cause, 404);
    if (problem && problem !== this.#lastProblem) this.#listener.onError(problem);
    this.#lastProblem = isConnected ? undefined : (problem ?? this.#lastProblem);
    this.#listener.onChange();
  }
}
