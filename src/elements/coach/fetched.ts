// All that needs the solver. The lazy entry fetches it as one piece.
export { coach as english } from '../../i18n/en/coach.js';
export { Brain } from '../../strategy/brain.js';
export { hintAt } from '../../strategy/hint.js';
export { createStrategy } from '../../strategy/levels.js';
export { oddsOf } from '../../strategy/odds.js';
export { mistakesOf, reviewOf } from '../../strategy/review.js';
export { hintSentences } from './hint-words.js';
