import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { replay } from '../rules/turns.js';
import { nextPlay, thinkAhead, type Thinking } from './computer.js';
import {
  hasDiceToThrow,
  isPlayable,
  lastPersonsBox,
  turnOf,
  withoutLastBox,
  withPlay,
  type GameRecord,
  type Play,
} from './record.js';

interface Context extends Thinking {
  /** A press asked the computers to skip their pauses, until a person is next. */
  hurried: boolean;
  /** The game is off the page: no timer runs and nobody thinks. */
  asleep: boolean;
  /** Why the computer could not make its play. */
  failure?: unknown;
}

export type GameInput =
  | Play
  | { type: 'undo' | 'assist' | 'skip' | 'retry' }
  | { type: 'open'; record: GameRecord }
  | { type: 'sleep'; asleep: boolean };

const hold = { actions: 'play' } as const;
const score = { guard: 'boxIsPlayable', actions: 'play', target: 'next' } as const;
const thinkingAhead = { src: 'thinkAhead', input: ({ context }: { context: Context }) => context } as const;

/** The rules of a turn. A person's states are named for the roll that comes next. */
export const gameMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as GameInput },
  guards: {
    wonInstantly: ({ context }) => replay(context.record).result?.instant === true,
    cardsAreFull: ({ context }) => replay(context.record).result !== null,
    computerOpens: ({ context: { record } }) => !record.turns.length && record.seats[0].level !== null,
    computersTurn: ({ context: { record } }) => record.seats[turnOf(record).seat].level !== null,
    hasRolled: ({ context }, times: number) => turnOf(context.record).roll === times,
    someDieIsFree: ({ context }) => hasDiceToThrow(context.record),
    boxIsPlayable: ({ context, event }) => event.type === 'score' && isPlayable(context.record, event.box),
    canTakeBack: ({ context: { record } }) => !replay(record).result && lastPersonsBox(record) >= 0,
    asleep: ({ context }) => context.asleep,
  },
  actions: {
    play: assign({ record: ({ context, event }) => withPlay(context.record, event as Play) }),
    takeBack: assign({ record: ({ context }) => withoutLastBox(context.record) }),
    markAssisted: assign({ record: ({ context }) => ({ ...context.record, assisted: true }) }),
    hurry: assign({ hurried: true }),
    calm: assign({ hurried: false }),
  },
  actors: {
    computer: fromPromise<Play, Context>(({ input, signal }) => nextPlay(input, signal)),
    thinkAhead: fromPromise<void, Context>(async ({ input, signal }) => {
      if (!input.asleep) await thinkAhead(input, signal);
    }),
  },
  delays: {
    pause: ({ context }) => (context.hurried ? 0 : context.surroundings.pause()),
  },
}).createMachine({
  id: 'generala',
  context: ({ input }) => input,
  initial: 'next',
  on: {
    undo: { guard: 'canTakeBack', actions: ['takeBack', 'calm'], target: '.next' },
    assist: { actions: 'markAssisted' },
    open: { actions: [assign({ record: ({ event }) => event.record }), 'calm'], target: '.next' },
    sleep: { actions: assign({ asleep: ({ event }) => event.asleep }), target: '.next' },
  },
  states: {
    // Never rested in. It reads from the record who plays, which also resumes a saved game.
    next: {
      always: [
        { guard: 'wonInstantly', target: 'instantWin' },
        { guard: 'cardsAreFull', target: 'finished' },
        { guard: 'computerOpens', target: 'waiting' },
        { guard: 'computersTurn', target: 'opponent' },
        { guard: { type: 'hasRolled', params: 1 }, target: 'roll2' },
        { guard: { type: 'hasRolled', params: 2 }, target: 'roll3' },
        { guard: { type: 'hasRolled', params: 3 }, target: 'score' },
        { target: 'roll1' },
      ],
    },
    waiting: {
      on: { roll: { actions: 'play', target: 'next' } },
    },
    roll1: {
      entry: 'calm',
      on: { roll: { actions: 'play', target: 'roll2' } },
    },
    roll2: {
      always: { guard: 'wonInstantly', target: 'instantWin' },
      invoke: thinkingAhead,
      on: { hold, score, roll: { guard: 'someDieIsFree', actions: 'play', target: 'roll3' } },
    },
    roll3: {
      invoke: thinkingAhead,
      on: { hold, score, roll: { guard: 'someDieIsFree', actions: 'play', target: 'score' } },
    },
    score: {
      invoke: thinkingAhead,
      on: { score },
    },
    opponent: {
      initial: 'pausing',
      states: {
        pausing: {
          always: { guard: 'asleep', target: 'asleep' },
          after: { pause: 'thinking' },
          on: { skip: { actions: 'hurry', target: 'thinking' } },
        },
        thinking: {
          invoke: {
            src: 'computer',
            input: ({ context }) => context,
            onDone: {
              actions: assign({ record: ({ context, event }) => withPlay(context.record, event.output) }),
              target: '#generala.next',
            },
            onError: { actions: assign({ failure: ({ event }) => event.error }), target: 'stalled' },
          },
          on: { skip: { actions: 'hurry' } },
        },
        stalled: {
          on: { retry: 'thinking' },
        },
        asleep: {},
      },
    },
    instantWin: {},
    finished: {},
  },
});

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

/** The computer could not throw its dice, and waits to be retried. */
export const isStalled = (snapshot: GameSnapshot): boolean => snapshot.matches({ opponent: 'stalled' });
