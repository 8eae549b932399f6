// All that needs the solver. The lazy entry fetches it as one piece.
export { coach as english } from '../../i18n/en/coach.js';
export { Brain } from '../../strategy/brain.js';
export { getReadyToWin, hintAt } from '../../strategy/hint.js';
export { createStrategy } from '../../strategy/levels.js';
export { mistakesOf, reviewOf } from '../../strategy/review.js';
export { hintSentences } from './hint-words.js';
export { oddsNotes } from './odds-words.js';
