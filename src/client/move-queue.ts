import { assign, createActor, enqueueActions, fromPromise, setup, type Actor } from 'xstate';
import { turnOf, type GameRecord } from '../core/game/record.js';
import { apply } from '../core/game/referee.js';
import { trialOf } from '../core/match/game-match.js';
import type { RoomMove } from '../core/protocol/room.js';
import { isIntent, type PendingMove, type RemoteGame } from './pending-move.js';
import { isRefused, Refused } from './request.js';

interface Queued<Game extends RemoteGame = RemoteGame> extends PendingMove<Game> {
  resolve(): void;
  reject(error: unknown): void;
}

export interface QueueDeps<Game extends RemoteGame = RemoteGame> {
  game(): Game;
  /** Sends the move on the game as it is now, and takes in the answer. */
  send(move: RoomMove): Promise<void>;
  /** The game must be read again, and then the queue resumed. */
  onDoubt(cause: unknown): void;
  /** A move has left the queue. */
  onSettled(): void;
}

interface Context {
  deps: QueueDeps;
  /** The first is on its way, and may have arrived. */
  moves: Queued[];
}

/** Sends moves one at a time. After a conflict or a lost answer, a move goes again only if it is still due. */
export const queueMachine = setup({
  types: {
    input: {} as QueueDeps,
    context: {} as Context,
    events: {} as { type: 'add'; queued: Queued } | { type: 'resume' | 'abandon' },
  },
  actors: {
    send: fromPromise<void, Context>(async ({ input: { deps, moves } }) => {
      if (moves[0].isDue(deps.game())) await deps.send(moves[0].move);
    }),
  },
  guards: {
    hasMoves: ({ context }) => context.moves.length > 0,
    // The limit on requests lifts in seconds, but a rematch also meets the one on new rooms, which does not.
    isRefusedForGood: ({ context }, { error }: { error: unknown }) =>
      isRefused(error, 429)
        ? context.moves[0].move.type === 'rematch'
        : error instanceof Refused && !isRefused(error, 409),
  },
  actions: {
    /** A hold takes the place of one that is still waiting. */
    add: enqueueActions(({ context: { moves }, enqueue }, queued: Queued) => {
      const last = moves.slice(1).at(-1);
      const replaced = queued.move.type === 'hold' && last?.move.type === 'hold' ? last : undefined;
      enqueue.assign({ moves: [...moves.filter((each) => each !== replaced), queued] });
      enqueue(() => replaced?.resolve());
    }),
    dropFirst: assign({ moves: ({ context }) => context.moves.slice(1) }),
    rejectAll: ({ context }) => {
      for (const queued of context.moves)
        queued.reject(new Error('the game was left before the move was made'));
    },
  },
}).createMachine({
  id: 'queue',
  context: ({ input }) => ({ deps: input, moves: [] }),
  initial: 'idle',
  on: {
    add: { actions: { type: 'add', params: ({ event }) => event.queued } },
    abandon: { target: '.idle', actions: ['rejectAll', assign({ moves: [] })] },
  },
  states: {
    idle: { always: { guard: 'hasMoves', target: 'sending' } },
    sending: {
      invoke: {
        src: 'send',
        input: ({ context }) => context,
        onDone: { target: 'idle', actions: [({ context }) => context.moves[0].resolve(), 'dropFirst'] },
        onError: [
          {
            guard: { type: 'isRefusedForGood', params: ({ event }) => event },
            target: 'idle',
            actions: [({ context, event }) => context.moves[0].reject(event.error), 'dropFirst'],
          },
          { target: 'inDoubt', actions: ({ context, event }) => context.deps.onDoubt(event.error) },
        ],
      },
    },
    inDoubt: { on: { resume: 'sending' } },
  },
});

/** A running queue, and what follows from the moves in it. */
export class MoveQueue<Game extends RemoteGame> {
  readonly #actor: Actor<typeof queueMachine>;

  constructor(deps: QueueDeps<Game>) {
    this.#actor = createActor(queueMachine, { input: deps }).start();
    let length = 0;
    this.#actor.subscribe(({ context: { moves } }) => {
      const hasShrunk = moves.length < length;
      length = moves.length;
      if (hasShrunk) deps.onSettled();
    });
  }

  get #moves(): Queued<Game>[] {
    return this.#actor.getSnapshot().context.moves;
  }

  /** Resolves when the move is made, or has no more point. Rejects if it is refused. */
  add(pending: PendingMove<Game>): Promise<void> {
    return new Promise((resolve, reject) =>
      this.#actor.send({ type: 'add', queued: { ...pending, resolve, reject } }),
    );
  }

  /** The game has been read afresh. */
  resume(): void {
    this.#actor.send({ type: 'resume' });
  }

  abandon(): void {
    this.#actor.send({ type: 'abandon' });
  }

  /** The moves of this type that wait, or are on their way and not yet in `game`. */
  waiting<Type extends RoomMove['type']>(type: Type, game: Game): (RoomMove & { type: Type })[] {
    return this.#moves
      .filter((queued, index) => index > 0 || queued.isDue(game))
      .map(({ move }) => move)
      .filter((move): move is RoomMove & { type: Type } => move.type === type);
  }

  /** The record as it will be once the plays that wait are made, but for the dice. */
  projected(game: Game): GameRecord {
    return this.#moves.reduce((record, queued) => {
      const { move } = queued;
      if (!isIntent(move) || !queued.isDue({ ...game, record })) return record;
      return apply(record, turnOf(record).seat, trialOf(record, move)).record ?? record;
    }, game.record);
  }
}
