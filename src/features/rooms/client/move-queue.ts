import { turnOf, type GameRecord } from '../../../core/game/record.js';
import { apply } from '../../../core/game/referee.js';
import { trialOf } from '../../../core/match/game-match.js';
import type { Intent } from '../../../core/match/strategies.js';
import type { ReadRoom, RoomMove } from '../../../core/protocol/room.js';
import { isRefused, Refused } from './api.js';

/** A move, and how to tell from a room that it is not there yet and still makes sense. */
export interface PendingMove {
  move: RoomMove;
  isDue(room: ReadRoom): boolean;
}

interface Queued extends PendingMove {
  /** It may have arrived, so it can no longer be merged. */
  wasSent?: boolean;
  resolve(): void;
  reject(error: unknown): void;
}

interface Sender {
  room(): ReadRoom;
  /** Sends the move on the room as it is now, and takes in the answer. */
  send(move: RoomMove): Promise<void>;
  /** The room must be read again, and then the queue resumed. */
  onDoubt(cause: unknown): void;
  /** A move has left the queue. */
  onSettled(): void;
}

const isIntent = (move: RoomMove): move is Intent => ['roll', 'hold', 'score'].includes(move.type);

/** A play belongs to the throw on which it was chosen, so it can never be made on another. */
export function pendingMoveOf(intent: Intent, chosenOn: GameRecord): PendingMove {
  const placeIn = (record: GameRecord) => {
    const { round, seat, roll, held } = turnOf(record);
    return [round, seat, roll, intent.type === 'roll' && held].join();
  };
  const isThere = (record: GameRecord) =>
    intent.type === 'hold' && turnOf(record).held.join() === intent.held.join();
  const place = placeIn(chosenOn);
  return {
    move: intent,
    isDue: ({ status, record }) => status === 'playing' && placeIn(record) === place && !isThere(record),
  };
}

/** Sends moves one at a time. After a conflict or a lost answer, a move goes again only if it is still due. */
export class MoveQueue {
  readonly #sender: Sender;
  readonly #queue: Queued[] = [];
  #activity: 'idle' | 'sending' | 'inDoubt' = 'idle';

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** The moves of this type that wait, or are on their way and not yet in `room`. */
  waiting<Type extends RoomMove['type']>(type: Type, room: ReadRoom): (RoomMove & { type: Type })[] {
    return this.#queue
      .filter((queued) => !queued.wasSent || queued.isDue(room))
      .map(({ move }) => move)
      .filter((move): move is RoomMove & { type: Type } => move.type === type);
  }

  /** The record as it will be once the plays that wait are made, but for the dice. */
  projected(room: ReadRoom): GameRecord {
    return this.#queue.reduce((record, queued) => {
      const { move } = queued;
      if (!isIntent(move) || !queued.isDue({ ...room, record })) return record;
      return apply(record, turnOf(record).seat, trialOf(record, move)).record ?? record;
    }, room.record);
  }

  /** Resolves when the move is made, or has no more point. Rejects if it is refused. */
  add(pending: PendingMove): Promise<void> {
    const last = this.#queue.at(-1);
    if (pending.move.type === 'hold' && last?.move.type === 'hold' && !last.wasSent)
      this.#queue.pop()!.resolve();
    return new Promise((resolve, reject) => {
      this.#queue.push({ ...pending, resolve, reject });
      if (this.#activity === 'idle') void this.#work();
    });
  }

  /** The room has been read afresh. */
  resume(): void {
    if (this.#activity === 'inDoubt') void this.#work();
  }

  abandon(): void {
    for (const queued of this.#queue.splice(0))
      queued.reject(new Error('the room was left before the move was made'));
  }

  async #work(): Promise<void> {
    this.#activity = 'sending';
    for (let first: Queued; (first = this.#queue[0]);) {
      try {
        first.wasSent = true;
        if (first.isDue(this.#sender.room())) await this.#sender.send(first.move);
        first.resolve();
      } catch (error) {
        if (!(error instanceof Refused) || isRefused(error, 409, 429)) {
          this.#activity = 'inDoubt';
          return this.#sender.onDoubt(error);
        }
        first.reject(error);
      }
      this.#queue.shift();
      this.#sender.onSettled();
    }
    this.#activity = 'idle';
  }
}
