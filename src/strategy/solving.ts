// All that needs the solver. The lazy entry fetches it as one piece.
export { Brain } from './brain.js';
export { hintAt } from './hint.js';
export { createStrategy } from './levels.js';
export { oddsOf } from './odds.js';
export { reviewOf } from './review.js';
