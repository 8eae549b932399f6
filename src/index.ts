import { GeneralaDie, GeneralaGame, GeneralaScorecard, GeneralaScorepad } from './elements.js';

export * from './elements.js';

// The die and the card come first, because the other two draw them.
const ELEMENTS = {
  'generala-die': GeneralaDie,
  'generala-scorecard': GeneralaScorecard,
  'generala-game': GeneralaGame,
  'generala-scorepad': GeneralaScorepad,
};

// A server may have no registry, and a page may load the script twice.
if (typeof customElements !== 'undefined') {
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
