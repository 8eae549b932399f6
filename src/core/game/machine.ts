import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import { computerMachine, type ComputerDeps } from './computer.js';
import { newsOf, type News } from './news.js';
import type { GameRecord } from './record.js';
import { recordOrThrow } from './referee-result.js';
import { apply, takeBack, type Play } from './referee.js';
import { phaseOf, type Phase } from './state.js';

interface Context {
  record: GameRecord;
  computer: ComputerDeps;
}

/** Dice and the time are inputs: they travel in the event, so the chart is pure. */
export type GameEvent =
  | (Play & { seat: number; time: string })
  | { type: 'undo' | 'assist' }
  | { type: 'open'; record: GameRecord };

const PLAYS = ['roll', 'hold', 'score'] as const;

/** A play that the referee allows is made, and leads to `target`. */
const play = (target?: string) => ({ guard: 'isLegal', actions: 'play', target }) as const;

/** Goes to a state if the record has reached it. */
const resume = (phase: Phase) => ({ guard: { type: 'isAt', params: phase }, target: phase }) as const;

/** The course of a game. A person's states are named for the roll that comes next. */
export const gameMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as GameEvent, emitted: {} as News },
  actors: { computer: computerMachine },
  guards: {
    isLegal: ({ context, event }) => {
      assertEvent(event, PLAYS);
      return !apply(context.record, event.seat, event).refusal;
    },
    canTakeBack: ({ context }) => !takeBack(context.record).refusal,
    isAt: ({ context }, phase: Phase) => phaseOf(context.record) === phase,
  },
  actions: {
    play: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, PLAYS);
      const startedAt = context.record.turns.length ? context.record.startedAt : event.time;
      const record = { ...recordOrThrow(apply(context.record, event.seat, event)), startedAt };
      enqueue.assign({ record });
      for (const news of newsOf(event, record)) enqueue.emit(news);
    }),
    takeBack: assign({ record: ({ context }) => recordOrThrow(takeBack(context.record)) }),
    markAssisted: assign({ record: ({ context }) => ({ ...context.record, assisted: true }) }),
  },
}).createMachine({
  id: 'generala',
  context: ({ input }) => input,
  initial: 'next',
  on: {
    undo: { guard: 'canTakeBack', actions: 'takeBack', target: '.next' },
    assist: { actions: 'markAssisted' },
    open: { actions: assign({ record: ({ event }) => event.record }), target: '.next' },
  },
  states: {
    // Never rested in. It reads from the record who plays, which also resumes a saved game.
    next: {
      always: [
        resume('instantWin'),
        resume('finished'),
        resume('waiting'),
        resume('opponent'),
        resume('roll1'),
        resume('roll2'),
        resume('roll3'),
        resume('score'),
      ],
    },
    waiting: {
      on: { roll: play('next') },
    },
    roll1: {
      on: { roll: play('roll2') },
    },
    roll2: {
      always: resume('instantWin'),
      on: { hold: play(), roll: play('roll3'), score: play('next') },
    },
    roll3: {
      on: { hold: play(), roll: play('score'), score: play('next') },
    },
    score: {
      on: { score: play('next') },
    },
    opponent: {
      invoke: { id: 'computer', src: 'computer', input: ({ context }) => context.computer },
      on: { hold: play('next'), roll: play('next'), score: play('next') },
    },
    instantWin: {},
    finished: {},
  },
});
