import { fromPromise, setup } from 'xstate';

/** What the computer is lent by whoever runs the game. */
export interface ComputerSeat {
  /** Off the page no timer runs and nobody thinks. */
  isAwake(): boolean;
  /** Milliseconds to wait before the next step. */
  pause(): number;
  /** Thinks of one play and hands it in, as a person's is handed in. */
  takeStep(signal: AbortSignal): Promise<void>;
  stall(cause: unknown): void;
}

export type ComputerEvent = { type: 'hurry' | 'retry' | 'sleep' | 'wake' };

/** One step of a computer's turn. The game starts it afresh after each play, so it remembers nothing. */
export const computerMachine = setup({
  types: {
    input: {} as ComputerSeat,
    context: {} as { seat: ComputerSeat },
    events: {} as ComputerEvent,
  },
  guards: { isAwake: ({ context }) => context.seat.isAwake() },
  delays: { pause: ({ context }) => context.seat.pause() },
  actors: { step: fromPromise<void, ComputerSeat>(({ input, signal }) => input.takeStep(signal)) },
}).createMachine({
  id: 'computer',
  context: ({ input }) => ({ seat: input }),
  initial: 'asleep',
  on: { sleep: '.asleep' },
  states: {
    asleep: {
      always: { guard: 'isAwake', target: 'pausing' },
      on: { wake: 'pausing' },
    },
    pausing: {
      after: { pause: 'thinking' },
      on: { hurry: 'thinking' },
    },
    thinking: {
      invoke: {
        src: 'step',
        input: ({ context }) => context.seat,
        onError: { target: 'stalled', actions: ({ context, event }) => context.seat.stall(event.error) },
      },
    },
    stalled: { on: { retry: 'thinking' } },
  },
});
