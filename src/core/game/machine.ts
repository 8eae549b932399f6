import { assertEvent, assign, createActor, enqueueActions, setup } from 'xstate';
import { replay } from '../rules/turns.js';
import { computerMachine, type ComputerSeat } from './computer.js';
import { newsOf, type News } from './news.js';
import { turnOf, type GameRecord } from './record.js';
import { apply, takeBack, type Play } from './referee.js';
import { recordOrThrow } from './referee-result.js';
import { stateOf, type GameState, type Phase } from './state.js';

interface Context {
  record: GameRecord;
  computer: ComputerSeat;
}

/** Dice and the time are inputs: they travel in the event, so the chart is pure. */
export type GameEvent =
  | (Play & { seat: number; time: string })
  | { type: 'undo' | 'assist' }
  | { type: 'open'; record: GameRecord };

const PLAYS = ['roll', 'hold', 'score'] as const;

/** A play that the referee allows is made, and leads to `target`. */
const play = (target?: string) => ({ guard: 'isLegal', actions: 'play', target }) as const;

/** The rulebook. A person's states are named for the roll that comes next. */
export const gameMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as GameEvent, emitted: {} as News },
  actors: { computer: computerMachine },
  guards: {
    isLegal: ({ context, event }) => {
      assertEvent(event, PLAYS);
      return !apply(context.record, event.seat, event).refusal;
    },
    canTakeBack: ({ context }) => !takeBack(context.record).refusal,
    wonInstantly: ({ context }) => replay(context.record).result?.instant === true,
    cardsAreFull: ({ context }) => replay(context.record).result !== null,
    computerOpens: ({ context: { record } }) => !record.turns.length && record.seats[0].level !== null,
    computersTurn: ({ context: { record } }) => record.seats[turnOf(record).seat].level !== null,
    hasRolled: ({ context }, times: number) => turnOf(context.record).roll === times,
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
      on: { roll: play('next') },
    },
    roll1: {
      on: { roll: play('roll2') },
    },
    roll2: {
      always: { guard: 'wonInstantly', target: 'instantWin' },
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

const NO_COMPUTER: ComputerSeat = {
  isAwake: () => false,
  pause: () => 0,
  takeStep: () => Promise.resolve(),
  stall: () => {},
};

/** The state in which the chart rests with this record. Nothing is started. */
export function restingState(record: GameRecord): GameState {
  const { value } = createActor(gameMachine, { input: { record, computer: NO_COMPUTER } }).getSnapshot();
  return stateOf(record, value as Phase);
}
