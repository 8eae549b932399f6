export { resolveRules } from './rules/rules.js';
export { scoreBox } from './rules/position.js';
export { createStrategy } from './strategy/levels.js';
export { createSolver } from './strategy/solver.js';
export { combinationOdds, createGame, reviewGame } from './headless.js';

export type { GameRecord } from './game/record.js';
export type { GameState, News, Phase } from './game/state.js';
export type { Seat } from './game/table.js';
export type { GameOptions, HeadlessGame } from './headless.js';
export type { Box, Card, Combination, Result } from './rules/card.js';
export type { Face } from './rules/dice.js';
export type { Level, Strategy } from './rules/level.js';
export type { Move, Position } from './rules/position.js';
export type { Preset, RuleOptions, Rules } from './rules/rules.js';
export type { Goal } from './strategy/brain.js';
export type { Odds } from './strategy/odds.js';
export type { Decision, Review, SeatReview } from './strategy/review.js';
export type { Solver } from './strategy/solver.js';
