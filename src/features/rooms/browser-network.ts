import type { Network } from './client/room-client.js';

export const browserNetwork: Network = {
  isHidden: () => document.hidden,

  watchPage(send) {
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener('visibilitychange', () => send({ type: 'visibilityChange' }), { signal });
    for (const type of ['online', 'offline'])
      addEventListener(type, () => send({ type: 'check' }), { signal });
    return () => stop.abort();
  },

  listen(address, onMessage, onError) {
    const source = new EventSource(address);
    source.onmessage = ({ data }: MessageEvent<string>) => onMessage(data);
    source.onerror = onError;
    return () => source.close();
  },
};
