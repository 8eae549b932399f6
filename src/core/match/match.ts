import type { News } from '../game/news.js';

/** What the player should know of a match, beside its state. */
export type Notice = 'notKept' | 'overtaken';

/** A game being played. Whoever draws it cannot tell where that is. */
export interface Match<Saved, State, Command> {
  readonly record: Saved;
  /** A copy, which the caller may keep or change. */
  readonly state: State;
  readonly notice: Notice | undefined;
  /** Returns whether the wish was granted. */
  play(command: Command): boolean;
  /** Returns a way to stop listening. */
  subscribe(listener: (news: News<State>) => void): () => void;
}

/** A match that runs only while its element is on the page. */
export interface PausableMatch<Saved> extends Match<Saved, unknown, never> {
  wake(): void;
  sleep(): void;
  /** Tells of the state as it is. */
  announce(): void;
}
