import { isWhole, messageOf } from '../../core/check.js';
import { newsOf, type News } from '../../core/game/news.js';
import { turnOf, type GameRecord } from '../../core/game/record.js';
import { apply } from '../../core/game/referee.js';
import { stateOf, type GameState } from '../../core/game/state.js';
import { intentOf, trialOf, type GameCommand, type GameMatch } from '../../core/match/game-match.js';
import type { Notice } from '../../core/match/match.js';
import { NewsQueue } from '../../core/match/news-queue.js';
import { playsBetween } from '../../core/protocol/plays-between.js';
import { isRoomName, type ReadRoom } from '../../core/protocol/room.js';
import { boxesOf, type Box } from '../../core/rules/card.js';
import { replay } from '../../core/rules/turns.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { contradiction, valuesToRemember, verdictOn, type Verdict } from './client/fairness.js';
import { play, type PendingMove } from './client/pending-moves.js';
import { RoomClient, type RoomDeps } from './client/room-client.js';
import type { Violation } from './client/seat-credentials.js';

/** More plays than this in one message are caught up with, not animated. */
const MOST_ANIMATED = 3;

const VIOLATION_TEXTS: Record<Violation, string> = {
  dice: "the room's dice cannot be trusted",
  moves: 'the room server changed the game',
};

/** A game played in a room. The server throws the dice; this sends commands, and tells what came back. */
export class RoomMatch implements GameMatch {
  readonly client: RoomClient;
  readonly stall = undefined;
  /** The people on other devices are marked. Until the server has answered it is a blank one. */
  record: GameRecord;
  isHurried = false;
  verdict: Verdict | undefined;
  /** The end was new to this browser, and not one that it came back to. */
  hasJustEnded = false;

  readonly #storage: GameStorage<GameRecord>;
  readonly #redraw: () => void;
  readonly #news = new NewsQueue<News>();
  #toldState?: string;
  #isJudged = false;

  /** `redraw` is for what `state` does not show, such as who is away. */
  constructor(
    deps: Omit<RoomDeps, 'store'>,
    storage: GameStorage<GameRecord>,
    blank: GameRecord,
    redraw: () => void,
  ) {
    this.record = blank;
    this.#storage = storage;
    this.#redraw = redraw;
    this.client = new RoomClient(
      { ...deps, store: storage.store },
      {
        onRoom: (room, before) => this.#update(() => this.#takeIn(room, before)),
        onChange: () => this.#update(() => {}),
        onError: (message) => this.#report(message),
      },
    );
  }

  get state(): GameState {
    const { id, room, you, isConnected = false } = this.client;
    const state = stateOf(this.record);
    if (!room) return { ...state, phase: 'waiting' };
    const isOwnTurn = state.seat === you && !room.members[you].standIn;
    const phase = room.status === 'lobby' ? 'waiting' : state.result || isOwnTurn ? state.phase : 'opponent';
    return { ...state, phase, room: { id, status: room.status, you, connected: isConnected } };
  }

  get hasPlayedLastTurn(): boolean {
    const { you } = this.client;
    const { cards, result } = replay(this.record);
    return you !== null && (result !== null || boxesOf(this.record.rules).every((box) => box in cards[you]));
  }

  get notice(): Notice | undefined {
    return this.client.credentials.isSaved || this.client.you === null ? undefined : 'notKept';
  }

  /** The holds as they will be once the server has heard of this browser's. */
  get held(): readonly boolean[] {
    const { room, queue } = this.client;
    const now = turnOf(this.record);
    const soon = room && turnOf(queue.projected(room));
    return soon?.seat === now.seat ? soon.held : now.held;
  }

  can(command: GameCommand): boolean {
    return this.#pendingMoveOf(command) !== undefined;
  }

  play(command: GameCommand): boolean {
    const pending = this.#pendingMoveOf(command);
    if (!pending) return false;
    this.client.queue.add(pending).catch((error) => this.#report(messageOf(error)));
    this.#redraw();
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

  #pendingMoveOf(command: GameCommand): PendingMove | undefined {
    const { room, you, queue } = this.client;
    if (!room || you === null) return undefined;
    if (command.type === 'rename') {
      if (room.status !== 'lobby' || command.seat !== you || !isRoomName(command.name)) return undefined;
      return { move: { type: 'rename', name: command.name }, isDue: ({ status }) => status === 'lobby' };
    }
    if (!['roll', 'hold', 'score'].includes(command.type)) return undefined;
    if (room.status !== 'playing' || room.members[you].standIn) return undefined;
    // Dice that have not been seen can be held, which can be taken back, but not thrown again or written.
    if (command.type === 'hold' ? !isWhole(command.die, 0, 4) : queue.waiting('roll', room).length)
      return undefined;
    const record = queue.projected(room);
    const intent = intentOf(record, command);
    return apply(record, you, trialOf(record, intent)).record && play(intent, record);
  }

  #update(work: () => void): void {
    this.#redraw();
    this.#news.after(() => {
      work();
      this.#tellChange();
    });
  }

  #takeIn(room: ReadRoom, before: ReadRoom | undefined): void {
    const { you, credentials } = this.client;
    const standInBoxes = this.#noteStandInBoxes(room);
    const seats = room.record.seats.map((seat, index) => {
      if (index === you) return standInBoxes.length ? { ...seat, standInBoxes } : seat;
      return seat.level ? seat : { ...seat, remote: true as const };
    });
    const record = { ...room.record, seats };
    // A question or a panel about the game lapses when its record is another.
    if (JSON.stringify(record) !== JSON.stringify(this.record)) this.record = record;

    credentials.amend(valuesToRemember(credentials.value, room, you));
    const doubt = contradiction(credentials.value, room, you);
    if (doubt) this.#reportViolation('dice', doubt);
    const steps = before ? playsBetween(before.record, room.record) : [];
    if (!steps) this.#reportViolation('moves', 'moves that had been made are gone or different');
    this.isHurried = (steps?.length ?? 0) > MOST_ANIMATED;
    for (const step of steps ?? []) for (const news of newsOf(step.play, step.record)) this.#news.add(news);
    if (room.status === 'over') this.#finish(room, before);
  }

  /** A record does not say who wrote a box, so each is noted when this browser first sees it. */
  #noteStandInBoxes({ record, members }: ReadRoom): Box[] {
    const { you, credentials } = this.client;
    if (you === null) return [];
    const known = credentials.value.byStandIn;
    const boxes = Object.keys(replay(record).cards[you]) as Box[];
    const isStandIns = (box: Box) => known !== undefined && (known[box] ?? members[you].standIn);
    credentials.amend({
      byStandIn: { ...known, ...Object.fromEntries(boxes.map((box) => [box, isStandIns(box)])) },
    });
    return boxes.filter(isStandIns);
  }

  #finish(room: ReadRoom, before: ReadRoom | undefined): void {
    const { credentials, you } = this.client;
    const { history } = this.#storage;
    this.hasJustEnded ||= before !== undefined;
    if (you !== null && !credentials.value.isListed) {
      this.hasJustEnded = true;
      credentials.amend({ isListed: history.find(this.record.id) !== undefined || history.put(this.record) });
    }
    if (this.#isJudged) return;
    this.#isJudged = true;
    verdictOn(room, credentials.value)
      .then((verdict) => (this.verdict = verdict))
      .catch((error) => this.#reportViolation('dice', messageOf(error)))
      .finally(this.#redraw);
  }

  #reportViolation(violation: Violation, cause: string): void {
    const { credentials } = this.client;
    if (credentials.value.breach === violation || credentials.value.breach === 'dice') return;
    credentials.amend({ breach: violation });
    this.#report(`${VIOLATION_TEXTS[violation]}: ${cause}`);
  }

  #report(message: string): void {
    this.#news.add({ type: 'error', detail: { message } });
  }

  #tellChange(): void {
    const { state } = this;
    const told = JSON.stringify(state);
    if (!state.room || told === this.#toldState) return;
    this.#toldState = told;
    this.#news.add({ type: 'change', detail: { state } });
  }
}
