import { turnOf } from '../../../src/core/game/record.js';
import type { Level } from '../../../src/core/rules/level.js';
import { logError } from '../log.js';
import type { Solver } from '../solver/solver.js';
import { afterPlay } from './moves.js';
import { levelInTurn } from './presence.js';
import type { Rooms } from './rooms.js';
import type { StoredRoom } from './stored-room.js';
import { pausesAfter } from './pauses.js';

/**
 * Plays the computer's turn in any room that this process sees. If several servers do so at once, they choose the
 * same play, and the database takes it once.
 */
export class Computers {
  readonly #rooms: Rooms;
  readonly #pause: number;
  readonly #solver: Solver;
  readonly #due = new Map<string, { version: number; timer: NodeJS.Timeout }>();
  #isStopped = false;

  constructor(rooms: Rooms, solver: Solver, pause: number) {
    this.#solver = solver;
    this.#rooms = rooms;
    this.#pause = pause;
  }

  see(room: StoredRoom): void {
    const { id, version, movedAt } = room;
    const level = levelInTurn(room);
    const due = this.#due.get(id);
    if (!level || this.#isStopped || (due && due.version >= version)) return;
    clearTimeout(due?.timer);
    // Another server's clock may be ahead of this one's.
    const waited = Math.max(0, Date.now() - movedAt);
    const pause = this.#pause * pausesAfter(room.record);
    const timer = setTimeout(() => void this.#step(room, level), Math.max(0, pause - waited));
    this.#due.set(id, { version, timer });
  }

  stop(): void {
    this.#isStopped = true;
    for (const { timer } of this.#due.values()) clearTimeout(timer);
  }

  /** A step that fails is tried again when the room is next seen. */
  async #step(room: StoredRoom, level: Level): Promise<void> {
    const { record } = room;
    const { seat } = turnOf(record);
    try {
      const intent = await this.#solver.ask('nextStep', {
        ...record,
        seats: record.seats.with(seat, { name: '', level }),
      });
      await this.#rooms.advance(room, afterPlay(room, seat, intent));
    } catch (error) {
      if (!this.#isStopped) logError("a computer's turn", error);
    } finally {
      if (this.#due.get(room.id)?.version === room.version) this.#due.delete(room.id);
    }
  }
}
