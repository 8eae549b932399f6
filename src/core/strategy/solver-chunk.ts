// What a page loads when a computer or the statistics first need the solver.
export { createStrategy } from './levels.js';
export { mistakesOf } from './review.js';
export { SolverTables } from './solver-tables.js';
