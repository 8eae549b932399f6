import type { GameState, GeneralaGame, GeneralaScorepad } from 'generala-widget';
import { texts } from '../texts/index.js';
import type { Settings } from './settings.js';

/** Rooms are played at the same element as Play, so that they open under the rules chosen there. */
export interface Widgets {
  game: GeneralaGame;
  today: GeneralaGame;
  pad: GeneralaScorepad;
}

export const isBlank = ({ round, seat, roll }: GameState): boolean => round === 1 && !seat && !roll;

/** They start hidden. Each has a button for Back, which an iPhone's home screen lacks. */
export function createWidgets({ server, ranked, attributes }: Settings, onBack: () => void): Widgets {
  function create<Tag extends 'generala-game' | 'generala-scorepad'>(tag: Tag, own: Settings['attributes']) {
    const widget = document.createElement(tag);
    for (const [name, value] of Object.entries({ ...own, ...attributes }))
      widget.setAttribute(name, String(value));
    const back = Object.assign(document.createElement('button'), {
      slot: 'brand',
      className: 'back',
      onclick: onBack,
    });
    back.setAttribute('aria-label', texts.back);
    widget.append(back);
    widget.hidden = true;
    return widget;
  }
  return {
    game: create('generala-game', { setup: true, ...(server && { server, notifications: true }) }),
    today: create('generala-game', {
      daily: true,
      ...(server && ranked && { server, ranked, rooms: 'off' }),
    }),
    pad: create('generala-scorepad', { setup: true }),
  };
}
