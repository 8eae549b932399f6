import { GeneralaScorepad } from '../features/scorepad/scorepad.element.js';
import { GeneralaDie } from '../ui/die/die.element.js';
import { GeneralaGame } from '../ui/game/game.element.js';
import { GeneralaScorecard } from '../ui/scorecard/scorecard.element.js';

// The die and the card come first, because the other two draw them.
const ELEMENTS = {
  'generala-die': GeneralaDie,
  'generala-scorecard': GeneralaScorecard,
  'generala-game': GeneralaGame,
  'generala-scorepad': GeneralaScorepad,
};

/** Not `@customElement`: a server may have no registry, and a page may load the script twice. */
export function register(): void {
  if (typeof customElements === 'undefined') return;
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
