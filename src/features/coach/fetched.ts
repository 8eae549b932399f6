// All that needs the solver. The lazy entry fetches it as one piece.
export { coach as english } from '../../locales/en/coach.js';
export { SolverTables } from '../../core/strategy/solver-tables.js';
export { getReadyToWin, hintAt } from '../../core/strategy/hint.js';
export { createStrategy } from '../../core/strategy/levels.js';
export { mistakesOf, reviewOf } from '../../core/strategy/review.js';
export { hintSentences } from './hint-words.js';
export { oddsNotes } from './odds-words.js';
