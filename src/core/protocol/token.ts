/** A seat's or a guest's. Check one without `check`, whose complaint would print it. */
export const isToken = (token: unknown): token is string =>
  typeof token === 'string' && /^[\w-]{1,200}$/.test(token);
