/** The room's end of a line to its server. */
export interface Caller {
  /** The address of the room's event stream. */
  events: string;
  /** Asks for the room, and gives its version. `isArrival` the first time since the page came into view. */
  pulse(isArrival: boolean): Promise<number>;
  /** Takes a message of the stream, and gives its version. Throws if it makes no sense. */
  hear(text: string): number;
  setConnected(isConnected: boolean, cause?: unknown): void;
}

/** Keeps a room up to date for as long as it is open, whatever the network does. */
export interface Line {
  /** Makes the next pulse come now. */
  check(): void;
  /** A request went unanswered. */
  lose(cause: unknown): void;
  close(): void;
}
