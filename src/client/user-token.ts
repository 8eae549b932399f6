import { messageOf } from '../core/check.js';

/** A JWT, or a function that gives one. With none, or if the function gives none, the visitor is a guest. */
export type UserToken = string | (() => Promise<string | null | undefined> | string | null | undefined);

/** The page could not say who is signed in. Its message never holds a token. */
export class SignInFailure extends Error {}

const PATIENCE_MS = 8000;

const tooLate = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(new Error('it gave no answer'))));

export async function jwtFrom(source: UserToken | undefined): Promise<string | undefined> {
  let token: unknown = source;
  try {
    if (typeof source === 'function')
      token = await Promise.race([source(), tooLate(AbortSignal.timeout(PATIENCE_MS))]);
  } catch (cause) {
    throw new SignInFailure(`the function in userToken failed: ${messageOf(cause)}`, { cause });
  }
  if (token === undefined || token === null || token === '') return undefined;
  if (typeof token === 'string' && /^[\w.=-]+$/.test(token.trim())) return token.trim();
  throw new SignInFailure('user-token must be a JWT');
}

/** Whose token it claims to be, or `null` for none. It only tells a renewed token from another user's. */
export function subjectOf(jwt: string | undefined): string | null {
  if (!jwt) return null;
  try {
    const claims = atob(jwt.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    return String((JSON.parse(claims) as { sub: unknown }).sub);
  } catch {
    return jwt;
  }
}
