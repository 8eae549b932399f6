import type { NewsDetails } from '../../core/game/news.js';
import type { GameState } from '../../core/game/state.js';
import type { PadState } from '../../core/pad/record.js';
import type { RoomSummary } from '../../core/protocol/room-summary.js';
import type { Box } from '../../core/rules/card.js';
import type { Move } from '../../core/rules/position.js';

type Events<Details> = {
  [Type in keyof Details & string as `generala-${Type}`]: CustomEvent<Details[Type]>;
};

interface PanelDetails {
  /** `null` when it closes. */
  panel: { panel: string | null };
}

interface GameDetails extends PanelDetails {
  hint: { seat: number; move: Move };
  'my-games': { games: RoomSummary[] };
  turn: { seat: number };
  share: { text: string; url: string };
  daily: { day: string; total: number; streak: number; rank: number | null; players: number | null };
}

export type GameEvents = Events<NewsDetails & GameDetails>;
export type ScorepadEvents = Events<
  Pick<NewsDetails<PadState>, 'score' | 'end' | 'change' | 'error'> & PanelDetails
>;

type AnyEvents = Events<
  NewsDetails<GameState | PadState> & GameDetails & { toggle: { held: boolean }; pick: { box: Box } }
>;

/** `addEventListener`, with an element's own events narrowed. */
export type Listen<Own> = (<Type extends keyof Own>(
  type: Type,
  listener: (event: Own[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

declare global {
  // The events bubble, so any element, the document or the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends AnyEvents {}
}
