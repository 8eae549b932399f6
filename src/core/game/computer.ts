import { fromPromise, setup } from 'xstate';

/** What a computer needs from the match that runs it. */
export interface ComputerDeps {
  /** Off the page no timer runs and nobody thinks. */
  isAwake(): boolean;
  /** Milliseconds to wait before the next step. */
  pause(): number;
  /** Milliseconds that the screen still needs for a throw or a cheer. */
  animationMs(): number;
  /** The choice is taking long enough to be noticed. */
  onSlow(): void;
  /** Chooses one play and makes it, in the same way as a person's. */
  takeStep(signal: AbortSignal): Promise<void>;
  stall(cause: unknown): void;
}

export type ComputerEvent = { type: 'hurry' | 'retry' | 'sleep' | 'wake' };

/** One step of a computer's turn. The game starts it afresh after each play, so it remembers nothing. */
export const computerMachine = setup({
  types: {
    input: {} as ComputerDeps,
    context: {} as { deps: ComputerDeps },
    events: {} as ComputerEvent,
  },
  guards: {
    isAwake: ({ context }) => context.deps.isAwake(),
    isAnimationOver: ({ context }) => !context.deps.animationMs(),
  },
  actions: { tellSlow: ({ context }) => context.deps.onSlow() },
  delays: {
    pause: ({ context }) => context.deps.pause(),
    animation: ({ context }) => context.deps.animationMs(),
    noticeable: 300,
  },
  actors: { step: fromPromise<void, ComputerDeps>(({ input, signal }) => input.takeStep(signal)) },
}).createMachine({
  id: 'computer',
  context: ({ input }) => ({ deps: input }),
  initial: 'asleep',
  on: { sleep: '.asleep' },
  states: {
    asleep: {
      always: { guard: 'isAwake', target: 'pausing' },
      on: { wake: 'pausing' },
    },
    pausing: {
      after: { pause: 'watching' },
      on: { hurry: 'thinking' },
    },
    watching: {
      always: { guard: 'isAnimationOver', target: 'thinking' },
      after: { animation: { target: 'watching', reenter: true } },
      on: { hurry: 'thinking' },
    },
    thinking: {
      after: { noticeable: { actions: 'tellSlow' } },
      invoke: {
        src: 'step',
        input: ({ context }) => context.deps,
        onError: { target: 'stalled', actions: ({ context, event }) => context.deps.stall(event.error) },
      },
    },
    stalled: { on: { retry: 'thinking' } },
  },
});
