import type { ReactiveController } from 'lit';
import type { Player } from '../../client/player.js';
import { WrongAddress } from '../../client/request.js';
import { copy } from '../../core/game/state.js';
import type { RoomSummary } from '../../core/protocol/room-summary.js';
import { emit } from '../../ui/base/events.js';
import { playerOf } from '../../ui/base/player-controller.js';
import type { GameWidget } from '../../ui/feature.js';
import type { RoomApi } from './client/api.js';
import { giveSeatsToPlayer, storePlayersSeats } from './client/players-seats.js';
import type { RoomSettings } from './server-settings.js';

/** While a game is under way and the page is in view. */
const REFRESH_MS = 60_000;

interface RoomListDeps {
  /** Missing while the game has no rooms. */
  api(): RoomApi | undefined;
  /** The stored seats have changed. */
  onSeats(): void;
}

/** The player's rooms, as the server last listed them. */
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
    const [outcome] = await Promise.allSettled([
      giveSeatsToPlayer(this.#game.storage.store, api).then(() => api.list()),
    ]);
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

  #takeIn(api: RoomApi, rooms: RoomSummary[]): void {
    this.rooms = rooms;
    if (storePlayersSeats(this.#game.storage.store, api.server, rooms)) this.#deps.onSeats();
    const text = JSON.stringify(rooms);
    if (text !== this.#told) emit(this.#game.host, 'my-games', { games: copy(rooms) });
    this.#told = text;
  }
}
