import { messageOf } from '../../src/core/check.js';

/** A host with several addresses fails with an error for each, and no message of its own. */
export const causeOf = (error: unknown): string =>
  error instanceof AggregateError ? error.errors.map(messageOf).join('; ') : messageOf(error);

/** One line. `doing` must name no room, person or token. */
export function logError(doing: string, error: unknown): void {
  console.error(`${new Date().toISOString()} ${doing}: ${causeOf(error).replace(/\s+/g, ' ')}`);
}
