import { createHmac } from 'node:crypto';

/** Tests and measurements sign with it. */
export const USER_SECRET = 'a secret that only the tests know, 0123456789';

const YEAR_2100 = 4_102_444_800;

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Signs `claims` as a site would, without the server's library. It lasts until 2100 unless they have an `exp`. */
export function userToken(claims, { secret = USER_SECRET, alg = 'HS256' } = {}) {
  const text = `${encoded({ alg, typ: 'JWT' })}.${encoded({ exp: YEAR_2100, ...claims })}`;
  const signature =
    alg === 'none'
      ? ''
      : createHmac(`sha${alg.slice(2)}`, secret)
          .update(text)
          .digest('base64url');
  return `${text}.${signature}`;
}
