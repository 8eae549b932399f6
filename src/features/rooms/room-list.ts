import type { ReactiveController } from 'lit';
import type { Player } from '../../client/player.js';
import { isRefused, Refused, WrongAddress } from '../../client/request.js';
import { copy } from '../../core/game/state.js';
import type { RoomSummary } from '../../core/protocol/room-summary.js';
import { emit } from '../../ui/base/events.js';
import { playerOf } from '../../ui/base/player-controller.js';
import type { GameWidget } from '../../ui/feature.js';
import type { RoomApi } from './client/api.js';
import { CredentialStore } from './client/seat-credentials.js';
import { awaitsResult, roomsIn } from './seat-status.js';
import type { RoomSettings } from './server-settings.js';

/** While a game is under way and the page is in view. */
const REFRESH_MS = 60_000;

interface RoomListDeps {
  /** Missing while the game has no rooms. */
  api(): RoomApi | undefined;
  /** The stored seats have changed. */
  onSeats(): void;
}

/**
 * The player's rooms, as the server last listed them. Each reading also brings the seats in this browser and the
 * player's seats into step, both ways.
 */
export class RoomList implements ReactiveController {
  /** Undefined until the server has answered for this player. */
  rooms: RoomSummary[] | undefined;
  /** Why the last reading failed. */
  failure: unknown;

  readonly #game: GameWidget<RoomSettings>;
  readonly #deps: RoomListDeps;
  #player?: Player;
  #reading = Promise.resolve();
  #nextReading?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;
  #told = '[]';

  constructor(game: GameWidget<RoomSettings>, deps: RoomListDeps) {
    this.#game = game;
    this.#deps = deps;
    game.host.addController(this);
  }

  hostConnected(): void {
    addEventListener('online', this.#refreshIfSeen);
    document.addEventListener('visibilitychange', this.#refreshIfSeen);
    if (this.#player) void this.refresh();
  }

  hostDisconnected(): void {
    removeEventListener('online', this.#refreshIfSeen);
    document.removeEventListener('visibilitychange', this.#refreshIfSeen);
    clearTimeout(this.#timer);
  }

  hostUpdate(): void {
    if (this.#followPlayer()) void this.refresh();
  }

  /** Resolves after a reading that began after this call. It never rejects. */
  refresh(): Promise<void> {
    return (this.#nextReading ??= this.#reading.then(() => {
      this.#nextReading = undefined;
      return (this.#reading = this.#fetch());
    }));
  }

  /** The same for a script, which gets a copy or the failure. */
  async read(): Promise<RoomSummary[]> {
    await this.refresh();
    if (this.failure) throw this.failure as Error;
    return copy(this.rooms ?? []);
  }

  readonly #refreshIfSeen = (): void => {
    if (!document.hidden && !(this.failure instanceof WrongAddress)) void this.refresh();
  };

  /** Nothing of one player's stays for the next. Returns whether it is another. */
  #followPlayer(): boolean {
    const player = this.#deps.api() && playerOf(this.#game.host);
    if (player === this.#player) return false;
    [this.#player, this.rooms, this.failure] = [player, undefined, undefined];
    return true;
  }

  async #fetch(): Promise<void> {
    this.#followPlayer();
    const [api, player] = [this.#deps.api(), this.#player];
    if (!api) return;
    const [outcome] = await Promise.allSettled([this.#addOwnSeats(api).then(() => api.list())]);
    // If the player has changed, the next update reads again.
    if (player !== this.#player) return;
    this.failure = outcome.status === 'rejected' ? outcome.reason : undefined;
    if (outcome.status === 'fulfilled') this.#takeIn(api, outcome.value);
    clearTimeout(this.#timer);
    const { host } = this.#game;
    if (host.isConnected && this.rooms?.some(({ status }) => status !== 'over'))
      this.#timer = setTimeout(this.#refreshIfSeen, REFRESH_MS);
    host.requestUpdate();
  }

  #storedSeats({ server }: RoomApi, more: string[] = []): Map<string, CredentialStore> {
    const { store } = this.#game.storage;
    const ids = [...roomsIn(store, server), ...more];
    return new Map(ids.map((id) => [id, new CredentialStore(store, server, id)]));
  }

  async #addOwnSeats(api: RoomApi): Promise<void> {
    for (const [id, credentials] of this.#storedSeats(api)) {
      const { seat, isOwned, isLeaving, missingAt } = credentials.value;
      const isDue = awaitsResult(credentials.value) && !isOwned && !isLeaving && !missingAt;
      if (!isDue || !seat?.token || !(await api.hasSlowGames())) continue;
      try {
        await api.addToList(id, seat.token);
        credentials.amend({ isOwned: true });
      } catch (error) {
        // A seat that is refused goes on as this browser's alone.
        if (!(error instanceof Refused) || isRefused(error, 429)) throw error;
      }
    }
  }

  #takeIn(api: RoomApi, rooms: RoomSummary[]): void {
    this.rooms = rooms;
    let hasChanged = false;
    for (const [id, credentials] of this.#storedSeats(
      api,
      rooms.map(({ id }) => id),
    )) {
      const room = rooms.find((each) => each.id === id);
      const before = credentials.value;
      const isFollowed = (room?.turnDays && room.status !== 'over') || undefined;
      const seat = room && !before.seat?.token ? { key: room.key } : before.seat;
      if (room) credentials.amend({ seat, isOwned: true, isFollowed });
      else if (before.isFollowed) credentials.amend({ isFollowed });
      hasChanged ||= before.seat?.key !== seat?.key || before.isFollowed !== isFollowed;
    }
    if (hasChanged) this.#deps.onSeats();
    const text = JSON.stringify(rooms);
    if (text !== this.#told) emit(this.#game.host, 'my-games', { games: copy(rooms) });
    this.#told = text;
  }
}
