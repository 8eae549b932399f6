import { decodeProtectedHeader, errors, jwtVerify, type JWTPayload } from 'jose';
import { LRUCache } from 'lru-cache';
import { Refusal, refuseUnless } from '../refusal.js';
import { sha256 } from '../secrets.js';
import { shortName } from './names.js';

/** What a site's token says of its visitor. */
export interface SiteUser {
  userHash: string;
  /** Empty if the token has none. */
  name: string;
}

/** `USER_SECRET` has no part in it, so a new secret loses no player. */
export const userHashOf = (sub: string): string => sha256(`user:${sub}`);

/** A guest's token has no dot. */
export const isUserToken = (token: string): boolean => token.includes('.');

/** It repeats nothing that the token holds. */
function faultOf(token: string, error: unknown): string {
  if (error instanceof errors.JWSSignatureVerificationFailed)
    return token.endsWith('.') ? 'is unsigned' : 'is forged, or its signature was not made with USER_SECRET';
  if (error instanceof errors.JOSEAlgNotAllowed)
    return decodeProtectedHeader(token).alg === 'none' ? 'is unsigned' : 'has another algorithm than HS256';
  if (!(error instanceof errors.JWTClaimValidationFailed)) return 'is no well-formed JWT';
  if (error.reason === 'missing') return `has no "${error.claim}"`;
  return error.reason === 'invalid' ? `must have a number as "${error.claim}"` : 'is not valid yet';
}

function userOf({ sub, name }: JWTPayload): SiteUser {
  // A signer in PHP easily writes the id as a number.
  const isId = (typeof sub === 'string' && sub) || Number.isSafeInteger(sub);
  refuseUnless(isId, 'wrong_token', 'the user token must have a text or a whole number as "sub"');
  return { userHash: userHashOf(String(sub)), name: typeof name === 'string' ? shortName(name) : '' };
}

/** Gives a function that checks a site's token, and throws a `Refusal` that says what is wrong with it. */
export function userTokenReader(secret: string | undefined): (token: string) => Promise<SiteUser> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = secret && crypto.subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['verify']);
  // A try sends one token some fifty times, and checking it costs a quarter of a move. The size is in characters.
  const checked = new LRUCache<string, { user: SiteUser; expiresAt: number }>({
    maxSize: 5_000_000,
    sizeCalculation: (_, token) => token.length,
    ttl: 5 * 60_000,
    ttlAutopurge: true,
  });
  return async (token) => {
    const known = checked.get(token);
    if (known && Date.now() < known.expiresAt) return known.user;
    refuseUnless(key, 'wrong_token', 'the user token cannot be checked, as the server has no USER_SECRET');
    const options = { algorithms: ['HS256'], requiredClaims: ['sub', 'exp'] };
    const { payload } = await jwtVerify(token, await key, options).catch((error) => {
      if (error instanceof errors.JWTExpired)
        throw new Refusal('expired_token', 'the user token has expired');
      throw new Refusal('wrong_token', `the user token ${faultOf(token, error)}`);
    });
    const user = userOf(payload);
    checked.set(token, { user, expiresAt: payload.exp! * 1000 });
    return user;
  };
}
