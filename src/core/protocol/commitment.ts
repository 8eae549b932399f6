import { check } from '../check.js';

export function checkCommitment(commitment: unknown): asserts commitment is string {
  const isHash = typeof commitment === 'string' && /^[\da-f]{64}$/.test(commitment);
  check(isHash, 'commitment', commitment, 'a hex SHA-256');
}
