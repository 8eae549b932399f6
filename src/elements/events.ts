import type { NewsDetails } from '../game/news.js';
import type { PadState } from '../game/pad.js';
import type { GameState } from '../game/state.js';
import type { Box } from '../rules/card.js';

type Events<Details> = { [Kind in keyof Details & string as `generala-${Kind}`]: CustomEvent<Details[Kind]> };

export type GameEvents = Events<NewsDetails>;
export type ScorepadEvents = Events<Pick<NewsDetails<PadState>, 'score' | 'end' | 'change' | 'error'>>;

type AnyEvents = Events<
  NewsDetails<GameState | PadState> & { toggle: { held: boolean }; pick: { box: Box } }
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
