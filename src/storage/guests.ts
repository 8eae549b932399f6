import { checkObject } from '../core/check.js';
import { parseVersioned } from '../core/game/saved-json.js';
import { isToken } from '../core/protocol/token.js';
import type { Parse, Store } from './store.js';

/** The token of the guest that this browser is on each server, by the server's address. */
export type GuestTokens = Record<string, string>;

const NAME = 'guests';
const FORMAT = 'generala-guests';

export function checkGuestTokens(tokens: unknown): asserts tokens is GuestTokens {
  checkObject('tokens', tokens);
  if (!Object.values(tokens).every(isToken)) throw new Error('a token must be a short text');
}

const parseGuests: Parse<{ tokens: GuestTokens }> = (text) => {
  const guests = parseVersioned(text, FORMAT);
  const { tokens } = guests;
  checkGuestTokens(tokens);
  return { ...guests, tokens };
};

export const guestTokensIn = (store: Store): GuestTokens => store.read(NAME, parseGuests)?.tokens ?? {};

/** With no token it forgets the guest. Returns false if a reload would not find the change. */
export function writeGuestToken(store: Store, server: string, token?: string): boolean {
  const others = Object.entries(guestTokensIn(store)).filter(([address]) => address !== server);
  const tokens = Object.fromEntries(token ? [...others, [server, token]] : others);
  const guests = { format: FORMAT, version: 1, tokens };
  return store.write(NAME, parseGuests, Object.keys(tokens).length ? guests : undefined);
}
