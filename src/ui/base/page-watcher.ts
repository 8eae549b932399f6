import type { Transport } from '../../client/connection.js';

/** What a connection to a server needs to know of the page. */
export const pageWatcher: Pick<Transport, 'isHidden' | 'watchPage'> = {
  isHidden: () => document.hidden,

  watchPage(send) {
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener('visibilitychange', () => send({ type: 'visibilityChange' }), { signal });
    for (const type of ['online', 'offline'])
      addEventListener(type, () => send({ type: 'check' }), { signal });
    return () => stop.abort();
  },
};
