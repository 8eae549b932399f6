import { isObject } from '../core/check.js';
import { parseVersioned } from '../core/game/saved-json.js';
import { isToken } from '../core/protocol/token.js';
import type { Parse, Store } from './store.js';

/** The token of the guest that this browser is on each server, by the server's address. */
export type GuestTokens = Record<string, string>;

const NAME = 'guests';
const FORMAT = 'generala-guests';

export const areGuestTokens = (tokens: unknown): tokens is GuestTokens =>
  isObject(tokens) && Object.values(tokens).every(isToken);

const parse: Parse<{ tokens: GuestTokens }> = (text) => {
  const guests = parseVersioned(text, FORMAT);
  if (!areGuestTokens(guests.tokens)) throw new Error('tokens must be short texts, by server');
  return guests as { tokens: GuestTokens };
};

export const guestTokensIn = (store: Store): GuestTokens => store.read(NAME, parse)?.tokens ?? {};

/** What to write to a store for it to hold these tokens. */
export const guestsWrite = (tokens: GuestTokens) => ({
  name: NAME,
  parse,
  value: Object.keys(tokens).length ? { format: FORMAT, version: 1, tokens } : undefined,
});

/** With no token it forgets the guest. Returns false if a reload would not find the change. */
export function writeGuestToken(store: Store, server: string, token?: string): boolean {
  const others = Object.entries(guestTokensIn(store)).filter(([address]) => address !== server);
  const { name, value } = guestsWrite(Object.fromEntries(token ? [...others, [server, token]] : others));
  return store.write(name, parse, value);
}
