import { css } from 'lit';
import type { Banner, TurnProps } from '../../ui/props.js';

/** A page's own layout has no menu, so its banner has the first of these that is offered. */
const OWN_LAYOUT_ACTIONS = ['my-game', 'today', 'earlier-day', 'calendar'];

/** What is being played, and the way to today's game from any other. */
export function bannersOf(texts: string[], { actions, hasOwnLayout }: TurnProps): Banner[] {
  if (!texts.length) return [];
  if (hasOwnLayout) {
    const [action] = OWN_LAYOUT_ACTIONS.flatMap((name) => actions.filter((each) => each.name === name));
    return [{ part: 'banner', texts, action }];
  }
  const today = actions.filter(({ name, place }) => name === 'today' && !place);
  return [{ part: 'banner', texts }, ...today.map((action) => ({ part: 'banner', texts: [], action }))];
}

export const bannerStyles = css`
  /* Beside both that button and Invite, a phone's bar has room for the day alone. */
  @container (width < 28em) {
    .bar:has([part~='button-today']):has([part='room-bar']) .says {
      flex-basis: 3em;
    }

    .bar:has([part~='button-today']):has([part='room-bar']) .says span + span {
      display: none;
    }
  }
`;
