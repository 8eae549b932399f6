import { restingState } from '../../game/machine.js';
import { newsOf, type News } from '../../game/news.js';
import { turnOf, type GameRecord } from '../../game/record.js';
import { apply } from '../../game/referee.js';
import { playsBetween } from '../../game/room/plays-between.js';
import { isRoomName, type ReadRoom } from '../../game/room/room.js';
import type { GameState } from '../../game/state.js';
import { isWhole, messageOf } from '../../rules/check.js';
import { intentOf, trialOf, type GameMatch, type GameWish } from '../game-match.js';
import type { Library } from '../library/library.js';
import type { Notice } from '../match.js';
import { Outbox } from '../outbox.js';
import { errandOf, type Errand } from './move-queue.js';
import { RoomClient, type Terms } from './room-client.js';
import type { Breach } from './ticket.js';
import { contradiction, testimony, verdictOn, type Verdict } from './witness.js';

/** More plays than this in one message are caught up with, not staged. */
const MOST_STAGED = 3;

const BREACH_TEXTS: Record<Breach, string> = {
  dice: "the room's dice cannot be trusted",
  moves: 'the room server changed the game',
};

/** A game played in a room. The server throws the dice; this sends wishes, and tells what came back. */
export class RoomGame implements GameMatch {
  readonly client: RoomClient;
  readonly stall = undefined;
  /** The people on other devices are marked. Until the server has answered it is a blank one. */
  record: GameRecord;
  isHurried = false;
  verdict: Verdict | undefined;
  /** The end was new to this browser, and not one that it came back to. */
  hasJustEnded = false;

  readonly #library: Library<GameRecord>;
  readonly #redraw: () => void;
  readonly #outbox = new Outbox<News>();
  #toldState?: string;
  #isJudged = false;

  /** `redraw` is for what `state` does not show, such as who is away. */
  constructor(
    terms: Omit<Terms, 'store'>,
    library: Library<GameRecord>,
    blank: GameRecord,
    redraw: () => void,
  ) {
    this.record = blank;
    this.#library = library;
    this.#redraw = redraw;
    this.client = new RoomClient(
      { ...terms, store: library.store },
      {
        onRoom: (room, before) => this.#hear(() => this.#takeIn(room, before)),
        onStir: () => this.#hear(() => {}),
        onError: (message) => this.#report(message),
      },
    );
  }

  get state(): GameState {
    const { id, room, you, isConnected = false } = this.client;
    const state = restingState(this.record);
    if (!room) return { ...state, phase: 'waiting' };
    const isOwnTurn = state.seat === you && !room.members[you].standIn;
    const phase = room.status === 'lobby' ? 'waiting' : state.result || isOwnTurn ? state.phase : 'opponent';
    return { ...state, phase, room: { id, status: room.status, you, connected: isConnected } };
  }

  get notice(): Notice | undefined {
    return this.client.holder.isKept || this.client.you === null ? undefined : 'notKept';
  }

  /** The holds as they will be once the server has heard of this browser's. */
  get held(): readonly boolean[] {
    const { room, queue } = this.client;
    const now = turnOf(this.record);
    const soon = room && turnOf(queue.projected(room));
    return soon?.seat === now.seat ? soon.held : now.held;
  }

  can(wish: GameWish): boolean {
    return this.#errandOf(wish) !== undefined;
  }

  play(wish: GameWish): boolean {
    const errand = this.#errandOf(wish);
    if (!errand) return false;
    this.client.queue.add(errand).catch((error) => this.#report(messageOf(error)));
    this.#redraw();
    return true;
  }

  subscribe(listener: (news: News) => void): () => void {
    return this.#outbox.subscribe(listener);
  }

  wake(): void {
    this.client.wake();
  }

  sleep(): void {
    this.client.sleep();
  }

  announce(): void {
    this.#toldState = undefined;
    this.#outbox.after(() => this.#tellChange());
  }

  #errandOf(wish: GameWish): Errand | undefined {
    const { room, you, queue } = this.client;
    if (!room || you === null) return undefined;
    if (wish.type === 'rename') {
      if (room.status !== 'lobby' || wish.seat !== you || !isRoomName(wish.name)) return undefined;
      return { move: { type: 'rename', name: wish.name }, isDue: ({ status }) => status === 'lobby' };
    }
    if (!['roll', 'hold', 'score'].includes(wish.type)) return undefined;
    if (room.status !== 'playing' || room.members[you].standIn) return undefined;
    // Dice that have not been seen can be held, which can be taken back, but not thrown again or written.
    if (wish.type === 'hold' ? !isWhole(wish.die, 0, 4) : queue.waiting('roll', room).length)
      return undefined;
    const record = queue.projected(room);
    const intent = intentOf(record, wish);
    return apply(record, you, trialOf(record, intent)).record && errandOf(intent, record);
  }

  #hear(work: () => void): void {
    this.#redraw();
    this.#outbox.after(() => {
      work();
      this.#tellChange();
    });
  }

  #takeIn(room: ReadRoom, before: ReadRoom | undefined): void {
    const { you, holder } = this.client;
    const seats = room.record.seats.map((seat, index) =>
      seat.level || index === you ? seat : { ...seat, remote: true as const },
    );
    const record = { ...room.record, seats };
    // A question or a panel about the game lapses when its record is another.
    if (JSON.stringify(record) !== JSON.stringify(this.record)) this.record = record;

    holder.amend(testimony(holder.ticket, room, you));
    const doubt = contradiction(holder.ticket, room, you);
    if (doubt) this.#accuse('dice', doubt);
    const steps = before ? playsBetween(before.record, room.record) : [];
    if (!steps) this.#accuse('moves', 'moves that had been made are gone or different');
    this.isHurried = (steps?.length ?? 0) > MOST_STAGED;
    for (const step of steps ?? []) for (const news of newsOf(step.play, step.record)) this.#outbox.add(news);
    if (room.status === 'over') this.#finish(room, before);
  }

  #finish(room: ReadRoom, before: ReadRoom | undefined): void {
    const { holder, you } = this.client;
    const { history } = this.#library;
    this.hasJustEnded ||= before !== undefined;
    if (you !== null && !holder.ticket.isListed) {
      this.hasJustEnded = true;
      holder.amend({ isListed: history.find(this.record.id) !== undefined || history.put(this.record) });
    }
    if (this.#isJudged) return;
    this.#isJudged = true;
    verdictOn(room, holder.ticket)
      .then((verdict) => (this.verdict = verdict))
      .catch((error) => this.#accuse('dice', messageOf(error)))
      .finally(this.#redraw);
  }

  #accuse(breach: Breach, cause: string): void {
    const { holder } = this.client;
    if (holder.ticket.breach === breach || holder.ticket.breach === 'dice') return;
    holder.amend({ breach });
    this.#report(`${BREACH_TEXTS[breach]}: ${cause}`);
  }

  #report(message: string): void {
    this.#outbox.add({ type: 'error', detail: { message } });
  }

  #tellChange(): void {
    const { state } = this;
    const told = JSON.stringify(state);
    if (!state.room || told === this.#toldState) return;
    this.#toldState = told;
    this.#outbox.add({ type: 'change', detail: { state } });
  }
}
