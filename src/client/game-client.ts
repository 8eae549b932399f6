import { createActor, type Actor } from 'xstate';
import { messageOf } from '../core/check.js';
import type { RoomMove } from '../core/protocol/room.js';
import { connectionMachine, type ConnectionEvent, type Transport } from './connection.js';
import { MoveQueue } from './move-queue.js';
import type { RemoteGame } from './pending-move.js';
import { isRefused, isRefusedFor } from './request.js';

export interface ClientListener<Game> {
  /** The server has sent the game. `before` is missing the first time. */
  onGame(game: Game, before: Game | undefined): void;
  /** The connection, the seat or the moves that wait have changed. */
  onChange(): void;
  onError(message: string): void;
}

/** This browser's side of a game on a server: the latest that it has heard, and the moves that it has to send. */
export abstract class GameClient<Game extends RemoteGame> {
  readonly queue: MoveQueue<Game>;
  game: Game | undefined;
  /** Undefined until the server has answered, or failed to. */
  isConnected: boolean | undefined;
  /** Why there is no connection, if that is known. */
  failure: unknown;

  protected readonly listener: ClientListener<Game>;
  #connection?: Actor<typeof connectionMachine>;
  #lastProblem?: string;

  constructor(listener: ClientListener<Game>) {
    this.listener = listener;
    this.queue = new MoveQueue({
      game: () => this.game!,
      send: async (move) => void this.receive(await this.send(move)),
      onDoubt: (cause) => this.tell(isRefused(cause, 409) ? { type: 'check' } : { type: 'lose', cause }),
      onSettled: () => listener.onChange(),
    });
  }

  protected abstract transport(): Transport;
  /** Makes the move on the game as it is known, and gives the game after it. */
  protected abstract send(move: RoomMove): Promise<Game>;

  protected get isAwake(): boolean {
    return this.#connection !== undefined;
  }

  wake(): void {
    if (this.#connection) return;
    this.#connection = createActor(connectionMachine, { input: this.transport() });
    this.#connection.on('status', ({ isConnected, cause }) => this.#setConnected(isConnected, cause));
    this.#connection.start();
  }

  sleep(): void {
    this.#connection?.stop();
    this.#connection = undefined;
  }

  /** Ends all that is in hand, with no word to the server. */
  drop(): void {
    this.sleep();
    this.queue.abandon();
  }

  tell(event: ConnectionEvent): void {
    this.#connection?.send(event);
  }

  /** Answers and the stream overtake each other, so an older game is ignored, unless it `isAuthoritative`. */
  receive(game: Game, isAuthoritative = false): number {
    if (!this.game || game.version >= this.game.version || isAuthoritative) this.takeIn(game);
    return game.version;
  }

  protected takeIn(game: Game): void {
    const before = this.game;
    this.game = game;
    this.isConnected ??= true;
    this.listener.onGame(game, before);
  }

  /** Reads the game afresh, and goes on with the moves that were in doubt. */
  protected async refresh(read: () => Promise<Game>): Promise<Game> {
    const known = this.game?.version;
    const game = await read();
    // If nothing newer came meanwhile, an older game means that the database was put back.
    this.receive(game, this.game?.version === known);
    this.queue.resume();
    return game;
  }

  #setConnected(isConnected: boolean, cause: unknown): void {
    // These two are the server's rules at work, of which only the player needs to hear.
    const isFault = cause !== undefined && !isRefusedFor(cause, 'no_guests', 'try_used');
    const problem = isFault ? messageOf(cause) : undefined;
    this.isConnected = isConnected;
    this.failure = cause;
    if (problem && problem !== this.#lastProblem) this.listener.onError(problem);
    this.#lastProblem = isConnected ? undefined : (problem ?? this.#lastProblem);
    this.listener.onChange();
  }
}
