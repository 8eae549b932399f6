import type { ReactiveController, ReactiveElement } from 'lit';
import { isRefused, WrongAddress } from '../../client/request.js';
import type { ReadRoom } from '../../core/protocol/room.js';
import type { Store } from '../../storage/store.js';
import { emit, reportOnce } from '../../ui/base/events.js';
import type { RoomApi } from './client/api.js';
import { sendGoodbye } from './client/goodbye.js';
import { CredentialStore, DAY_MS, removeOldCredentials } from './client/seat-credentials.js';
import type { RoomMatch } from './room-match.js';
import { awaitsResult, isUnsettled, roomsIn } from './seat-status.js';

/** The most rooms that are asked about in one round. The others' turn comes as these are settled. */
const MOST_ROOMS = 10;
/** Each wait for another round is twice the last, which comes to an hour or so. */
const ROUNDS = { count: 10, firstWaitMs: 4000 };
/** How long a room that is not found is still asked about. */
const MISSING_MS = 7 * DAY_MS;

export interface KeptSeat {
  id: string;
  /** The others may well be waiting. */
  isRecent: boolean;
}

interface KeptSeatsDeps {
  api: RoomApi;
  store(): Store;
  /** The game is in this room, and so looks after the seat itself. */
  isEntered(id: string): boolean;
  matchIn(id: string): RoomMatch;
  /** A room that was missing is there again, as the page opens or later. */
  onFound(id: string, isOpening: boolean): void;
}

interface StoredSeat {
  id: string;
  credentials: CredentialStore;
}

const isRecent = ({ credentials }: StoredSeat): boolean => Date.now() - credentials.value.at < DAY_MS;

/** This browser's seats in the rooms that the game is not in. It delivers their goodbyes and collects their results. */
export class KeptSeats implements ReactiveController {
  /** The last seat at a game that goes on, as far as is known. */
  latest: KeptSeat | undefined;

  readonly #host: ReactiveElement;
  readonly #deps: KeptSeatsDeps;
  #onPage?: AbortController;
  #nextRound?: ReturnType<typeof setTimeout>;
  #isOpening = true;

  constructor(host: ReactiveElement, deps: KeptSeatsDeps) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#onPage = new AbortController());
    const askAgain = () => document.hidden || this.#schedule(0);
    addEventListener('online', askAgain, { signal });
    document.addEventListener('visibilitychange', askAgain, { signal });
    this.#schedule(0);
  }

  hostDisconnected(): void {
    this.#onPage?.abort();
    clearTimeout(this.#nextRound);
  }

  stop(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
  }

  /** A seat has been left, so its room is asked about from time to time. */
  watch(): void {
    this.#schedule(1);
  }

  /** Resolves when the server has been told, or could not be for now. */
  async sayGoodbye(ids: string[]): Promise<void> {
    this.watch();
    await Promise.all(ids.map((id) => this.#settle(this.#seatIn(id))));
    this.#noteLatest();
  }

  get #isRunning(): boolean {
    return this.#onPage?.signal.aborted === false;
  }

  #seatIn(id: string): StoredSeat {
    return { id, credentials: new CredentialStore(this.#deps.store(), this.#deps.api.server, id) };
  }

  /** Newest first. */
  #unsettled(): StoredSeat[] {
    return roomsIn(this.#deps.store(), this.#deps.api.server)
      .map((id) => this.#seatIn(id))
      .filter(({ credentials: { value } }) => isUnsettled(value) && !value.isInMyGames)
      .filter(({ id }) => !this.#deps.isEntered(id))
      .sort((a, b) => b.credentials.value.at - a.credentials.value.at);
  }

  #schedule(round: number): void {
    clearTimeout(this.#nextRound);
    this.#noteLatest();
    if (!this.#isRunning || round > ROUNDS.count) return;
    const wait = round && ROUNDS.firstWaitMs * 2 ** (round - 1);
    this.#nextRound = setTimeout(() => void this.#askAround(round), wait);
  }

  /** A room that was last seen long ago is asked about only once a visit. */
  async #askAround(round: number): Promise<void> {
    const [isOpening, timer] = [this.#isOpening, this.#nextRound];
    this.#isOpening = false;
    if (isOpening) removeOldCredentials(this.#deps.store());
    const due = this.#unsettled()
      .filter((stored) => isOpening || isRecent(stored) || stored.credentials.value.isLeaving)
      .slice(0, MOST_ROOMS);
    for (const stored of due) {
      if (!this.#isRunning) return;
      const wasMissing = stored.credentials.value.missingAt;
      const room = await this.#settle(stored);
      if (wasMissing && room && this.#isRunning) this.#deps.onFound(stored.id, isOpening);
    }
    this.#noteLatest();
    if (due.length && timer === this.#nextRound) this.#schedule(round + 1);
  }

  /** Gives the room, if the server sent it. */
  async #settle(stored: StoredSeat): Promise<ReadRoom | undefined> {
    const { api } = this.#deps;
    const { id, credentials } = stored;
    if (!isUnsettled(credentials.value) || this.#deps.isEntered(id)) return undefined;
    const { isLeaving } = credentials.value;
    try {
      const room = await (isLeaving ? sendGoodbye(api, id, credentials) : api.read(id));
      if (isLeaving && room.next) await this.#leaveRematch(room.next, stored);
      if (this.#isRunning) this.#takeIn(room, stored);
      return room;
    } catch (error) {
      if (isRefused(error, 404)) noteMissing(credentials);
      if (error instanceof WrongAddress) reportOnce(this.#host, error.message);
      return undefined;
    }
  }

  /** A goodbye that came late has not kept the seat out of the rematch. One that this browser has seen is left alone. */
  async #leaveRematch(id: string, { credentials: { value } }: StoredSeat): Promise<void> {
    const rematch = this.#seatIn(id);
    const { commitment, isClosed } = rematch.credentials.value;
    if (commitment ?? isClosed) return;
    rematch.credentials.amend({ seat: value.seat, isLeaving: true, isClosed: true });
    await this.#settle(rematch);
  }

  #takeIn(room: ReadRoom, { id, credentials }: StoredSeat): void {
    const { seat, missingAt } = credentials.value;
    if (missingAt) credentials.amend({ missingAt: undefined });
    if (!room.members.some(({ key }) => key === seat?.key))
      return credentials.amend({ seat: undefined, isLeaving: undefined });
    if (room.status !== 'over' || !awaitsResult(credentials.value)) return;
    // A match out of sight lists the game and checks its dice, as one on show would.
    const match = this.#deps.matchIn(id);
    match.subscribe(({ type, detail }) => type === 'error' && emit(this.#host, type, detail));
    match.client.receive(room);
  }

  #noteLatest(): void {
    const stored = this.#unsettled().find(({ credentials: { value } }) => {
      const isLeavingLobby = value.isLeaving && !value.salts;
      return awaitsResult(value) && !value.missingAt && !isLeavingLobby;
    });
    const latest = stored && { id: stored.id, isRecent: isRecent(stored) };
    if (JSON.stringify(latest) === JSON.stringify(this.latest)) return;
    this.latest = latest;
    this.#host.requestUpdate();
  }
}

function noteMissing(credentials: CredentialStore): void {
  const { missingAt } = credentials.value;
  if (!missingAt) credentials.amend({ missingAt: Date.now() });
  else if (Date.now() - missingAt > MISSING_MS) credentials.amend({ isClosed: true, isLeaving: undefined });
}
