import { assign, emit, fromCallback, fromPromise, raise, setup } from 'xstate';
import { HEARTBEAT_MS } from '../core/protocol/room.js';

/** How often to ask while no stream tells. */
const POLL_MS = 4000;
const RETRY_MS = { first: 400, longest: 5000 };

export type ConnectionEvent =
  /** Asks for the game now. */
  | { type: 'check' }
  /** A request went unanswered, or the stream sent nonsense. */
  | { type: 'lose'; cause?: unknown }
  | { type: 'visibilityChange' }
  | { type: 'stream.open' | 'stream.close' | 'stream.error' }
  | { type: 'stream.message'; version: number };

type Send = (event: ConnectionEvent) => void;

/** All that the connection does to the outside. */
export interface Transport {
  /** Fetches the game and gives its version. `isArrival` the first time since the page came into view. */
  poll(isArrival: boolean): Promise<number>;
  /** Whether it is no use to poll again after this failure. */
  isFinal(cause: unknown): boolean;
  /** It sends its events until the function that it returns is called. A game that one person plays has none. */
  openStream?(send: Send): () => void;
  /** It sends its events likewise. */
  watchPage(send: Send): () => void;
  isHidden(): boolean;
}

interface Failure {
  cause?: unknown;
}

interface Context {
  transport: Transport;
  failures: number;
  isArriving: boolean;
  /** The latest version that the open stream has sent. */
  streamed?: number;
}

/**
 * Keeps a game up to date, whatever the network does. A stream brings the moves. Polls say that the seat is there,
 * notice a stream that died in silence, and stand in for it. A hidden page gives up its stream, since a browser
 * has only six connections to a host. A game with no stream rests until something says that it may have changed.
 */
export const connectionMachine = setup({
  types: {
    input: {} as Transport,
    context: {} as Context,
    events: {} as ConnectionEvent,
    emitted: {} as { type: 'status'; isConnected: boolean; cause?: unknown },
  },
  actors: {
    page: fromCallback<ConnectionEvent, Transport>(({ input, sendBack }) => input.watchPage(sendBack)),
    stream: fromCallback<ConnectionEvent, Transport>(({ input, sendBack }) => input.openStream!(sendBack)),
    poll: fromPromise<number, Context>(({ input: { transport, isArriving } }) =>
      transport.poll(isArriving && !transport.isHidden()),
    ),
  },
  guards: {
    isHidden: ({ context }) => context.transport.isHidden(),
    streamIsCurrent: ({ context }, version: number) => context.streamed === version,
    hasNoStream: ({ context }) => !context.transport.openStream,
    isFinal: ({ context }, { cause }: Failure) => context.transport.isFinal(cause),
  },
  actions: {
    connected: emit({ type: 'status', isConnected: true }),
    disconnected: emit((_, { cause }: Failure) => ({ type: 'status' as const, isConnected: false, cause })),
    noteArrival: assign({ isArriving: ({ context }) => context.isArriving && context.transport.isHidden() }),
    forgetFailures: assign({ failures: 0 }),
    openStream: raise({ type: 'stream.open' }),
    closeStream: raise({ type: 'stream.close' }),
  },
  delays: {
    heartbeat: HEARTBEAT_MS,
    poll: POLL_MS,
    // Scattered, so that a server that comes back is not met by everyone at once.
    backoff: ({ context }) =>
      Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** context.failures) * (0.5 + Math.random() / 2),
  },
}).createMachine({
  id: 'connection',
  type: 'parallel',
  context: ({ input }) => ({ transport: input, failures: 0, isArriving: true }),
  invoke: { src: 'page', input: ({ context }) => context.transport },
  states: {
    server: {
      initial: 'opening',
      on: {
        check: '.opening',
        visibilityChange: { target: '.opening', actions: [assign({ isArriving: true }), 'closeStream'] },
        lose: { target: '.retrying', actions: { type: 'disconnected', params: ({ event }) => event } },
      },
      states: {
        // It waits for the task to end, so that an element that is only being moved asks once.
        opening: { after: { 0: 'checking' } },
        checking: {
          invoke: {
            src: 'poll',
            input: ({ context }) => context,
            onDone: [
              { guard: 'hasNoStream', target: 'resting' },
              { guard: { type: 'streamIsCurrent', params: ({ event }) => event.output }, target: 'live' },
              { guard: 'isHidden', target: 'polling', actions: 'forgetFailures' },
              { target: 'polling', actions: 'openStream' },
            ],
            onError: [
              {
                guard: { type: 'isFinal', params: ({ event }) => ({ cause: event.error }) },
                target: 'gone',
                actions: { type: 'disconnected', params: ({ event }) => ({ cause: event.error }) },
              },
              {
                target: 'retrying',
                actions: { type: 'disconnected', params: ({ event }) => ({ cause: event.error }) },
              },
            ],
          },
        },
        resting: { entry: ['noteArrival', 'forgetFailures', 'connected'] },
        live: { entry: ['noteArrival', 'forgetFailures', 'connected'], after: { heartbeat: 'checking' } },
        polling: { entry: ['noteArrival', 'connected'], after: { poll: 'checking' } },
        retrying: {
          entry: 'closeStream',
          exit: assign({ failures: ({ context }) => context.failures + 1 }),
          after: { backoff: 'checking' },
        },
        gone: { entry: 'closeStream' },
      },
    },
    // An `EventSource` would reconnect by itself, but not after a proxy's error page.
    stream: {
      initial: 'closed',
      on: { 'stream.open': '.open', 'stream.close': '.closed' },
      states: {
        closed: {},
        open: {
          invoke: { src: 'stream', input: ({ context }) => context.transport },
          exit: assign({ streamed: undefined }),
          initial: 'connecting',
          on: {
            'stream.message': {
              target: '.working',
              actions: assign({ streamed: ({ event }) => event.version }),
            },
          },
          states: {
            // A stream that never worked says nothing of the server, which has just answered a poll.
            connecting: { on: { 'stream.error': { actions: 'closeStream' } } },
            working: { on: { 'stream.error': { actions: raise({ type: 'lose' }) } } },
          },
        },
      },
    },
  },
});
