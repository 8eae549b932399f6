import { RemoteMatch } from '../../client/remote-match.js';
import { messageOf } from '../../core/check.js';
import type { GameRecord } from '../../core/game/record.js';
import { stateOf, type GameState } from '../../core/game/state.js';
import type { GameCommand } from '../../core/match/game-match.js';
import type { Notice } from '../../core/match/match.js';
import { isRoomName, type ReadRoom } from '../../core/protocol/room.js';
import { boxesOf, type Box } from '../../core/rules/card.js';
import { replay } from '../../core/rules/turns.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { contradiction, valuesToRemember, verdictOn, type Verdict } from './client/fairness.js';
import type { PendingRoomMove } from './client/pending-moves.js';
import { RoomClient, type RoomDeps } from './client/room-client.js';
import type { Violation } from './client/seat-credentials.js';

const VIOLATION_TEXTS: Record<Violation, string> = {
  dice: "the room's dice cannot be trusted",
  moves: 'the room server changed the game',
};

/** A game played in a room. In its record the people on other devices are marked. */
export class RoomMatch extends RemoteMatch<ReadRoom> {
  readonly client: RoomClient;
  readonly whyNoOther = 'the game is in a room; call leaveRoom() first';
  verdict: Verdict | undefined;
  /** The end was new to this browser, and not one that it came back to. */
  hasJustEnded = false;

  readonly #storage: GameStorage<GameRecord>;
  #isJudged = false;

  constructor(
    deps: Omit<RoomDeps, 'store'>,
    storage: GameStorage<GameRecord>,
    blank: GameRecord,
    redraw: () => void,
  ) {
    super(blank, redraw);
    this.#storage = storage;
    this.client = new RoomClient({ ...deps, store: storage.store }, this.listener);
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

  protected get playingSeat(): number | null {
    const { room, you } = this.client;
    return room?.status === 'playing' && you !== null && !room.members[you].standIn ? you : null;
  }

  protected override pendingMoveOf(command: GameCommand): PendingRoomMove | undefined {
    if (command.type !== 'rename') return super.pendingMoveOf(command);
    const { room, you } = this.client;
    if (room?.status !== 'lobby' || command.seat !== you || !isRoomName(command.name)) return undefined;
    return { move: { type: 'rename', name: command.name }, isDue: ({ status }) => status === 'lobby' };
  }

  protected takeIn(room: ReadRoom, before: ReadRoom | undefined): void {
    const { you, credentials } = this.client;
    const standInBoxes = this.#noteStandInBoxes(room);
    const seats = room.record.seats.map((seat, index) => {
      if (index === you) return standInBoxes.length ? { ...seat, standInBoxes } : seat;
      return seat.level ? seat : { ...seat, remote: true as const };
    });
    this.show({ ...room.record, seats });

    credentials.amend(valuesToRemember(credentials.value, room, you));
    const doubt = contradiction(credentials.value, room, you);
    if (doubt) this.#reportViolation('dice', doubt);
    if (!this.tellPlays(room, before))
      this.#reportViolation('moves', 'moves that had been made are gone or different');
    if (room.status === 'over') this.#finish(room, before);
  }

  /** A record does not say who wrote a box, so in a live room each is noted when this browser first sees it. */
  #noteStandInBoxes({ record, members, turnDays }: ReadRoom): Box[] {
    const { you, credentials } = this.client;
    if (you === null) return [];
    if (turnDays) return [...(members[you].standInBoxes ?? [])];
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
      .finally(this.redraw);
  }

  #reportViolation(violation: Violation, cause: string): void {
    const { credentials } = this.client;
    if (credentials.value.breach === violation || credentials.value.breach === 'dice') return;
    credentials.amend({ breach: violation });
    this.report(`${VIOLATION_TEXTS[violation]}: ${cause}`);
  }
}
