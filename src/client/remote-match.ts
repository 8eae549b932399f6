import { isWhole, messageOf } from '../core/check.js';
import { newsOf, type News } from '../core/game/news.js';
import { turnOf, type GameRecord } from '../core/game/record.js';
import { apply } from '../core/game/referee.js';
import type { GameState } from '../core/game/state.js';
import { intentOf, trialOf, type GameCommand, type GameMatch } from '../core/match/game-match.js';
import type { Notice } from '../core/match/match.js';
import { NewsQueue } from '../core/match/news-queue.js';
import { playsBetween } from '../core/protocol/plays-between.js';
import type { ClientListener, GameClient } from './game-client.js';
import { play, type PendingMove, type RemoteGame } from './pending-move.js';

/** More plays than this in one message are caught up with, not animated. */
const MOST_ANIMATED = 3;

/** A game played on a server, which throws the dice. This sends commands, and tells what came back. */
export abstract class RemoteMatch<Game extends RemoteGame> implements GameMatch {
  abstract readonly client: GameClient<Game>;
  abstract readonly whyNoOther: string;
  readonly stall = undefined;
  /** Until the server has answered it is a blank one. */
  record: GameRecord;
  isHurried = false;

  /** It is for what `state` does not show, such as who is away. */
  protected readonly redraw: () => void;
  protected readonly listener: ClientListener<Game> = {
    onGame: (game, before) => this.#update(() => this.takeIn(game, before)),
    onChange: () => this.#update(() => {}),
    onError: (message) => this.report(message),
  };

  readonly #news = new NewsQueue<News>();
  #toldState?: string;

  constructor(blank: GameRecord, redraw: () => void) {
    this.record = blank;
    this.redraw = redraw;
  }

  abstract get state(): GameState;
  abstract get notice(): Notice | undefined;
  /** The seat that this browser may play now, when its turn comes. */
  protected abstract get playingSeat(): number | null;
  protected abstract takeIn(game: Game, before: Game | undefined): void;

  /** The holds as they will be once the server has heard of this browser's. */
  get held(): readonly boolean[] {
    const { game, queue } = this.client;
    const now = turnOf(this.record);
    const soon = game && turnOf(queue.projected(game));
    return soon?.seat === now.seat ? soon.held : now.held;
  }

  can(command: GameCommand): boolean {
    return this.pendingMoveOf(command) !== undefined;
  }

  play(command: GameCommand): boolean {
    const pending = this.pendingMoveOf(command);
    if (!pending) return false;
    this.client.queue.add(pending).catch((error) => this.report(messageOf(error)));
    this.redraw();
    return true;
  }

  subscribe(listener: (news: News) => void): () => void {
    return this.#news.subscribe(listener);
  }

  wake(): void {
    this.client.wake();
  }

  sleep(): void {
    this.client.sleep();
  }

  announce(): void {
    this.#toldState = undefined;
    this.#news.after(() => this.#tellChange());
  }

  protected pendingMoveOf(command: GameCommand): PendingMove<Game> | undefined {
    const { game, queue, isConnected } = this.client;
    const seat = this.playingSeat;
    if (!game || seat === null || !['roll', 'hold', 'score'].includes(command.type)) return undefined;
    if (command.type === 'hold' && !isWhole(command.die, 0, 4)) return undefined;
    // Dice that have not been seen can be held, which can be taken back, but not thrown again or written. While the
    // server is away a hold is meant for the old dice, which are still on the screen.
    if (queue.waiting('roll', game).length && (command.type !== 'hold' || !isConnected)) return undefined;
    const record = queue.projected(game);
    const intent = intentOf(record, command);
    return apply(record, seat, trialOf(record, intent)).record && play(intent, record);
  }

  /** A question or a panel about the game lapses when its record is another, so an equal one is not taken. */
  protected show(record: GameRecord): void {
    if (JSON.stringify(record) !== JSON.stringify(this.record)) this.record = record;
  }

  /** Tells of the plays that lead to `game`. Returns false if none do, as the server has changed what was played. */
  protected tellPlays(game: Game, before: Game | undefined): boolean {
    const steps = before ? playsBetween(before.record, game.record) : [];
    this.isHurried = (steps?.length ?? 0) > MOST_ANIMATED;
    for (const step of steps ?? []) for (const news of newsOf(step.play, step.record)) this.#news.add(news);
    return steps !== undefined;
  }

  protected report(message: string): void {
    this.#news.add({ type: 'error', detail: { message } });
  }

  #update(work: () => void): void {
    this.redraw();
    this.#news.after(() => {
      work();
      this.#tellChange();
    });
  }

  #tellChange(): void {
    const { state } = this;
    const told = JSON.stringify(state);
    if (!this.client.game || told === this.#toldState) return;
    this.#toldState = told;
    this.#news.add({ type: 'change', detail: { state } });
  }
}
