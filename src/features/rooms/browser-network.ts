import { pageWatcher } from '../../ui/base/page-watcher.js';
import type { Network } from './client/room-client.js';

export const browserNetwork: Network = {
  ...pageWatcher,

  listen(address, onMessage, onError) {
    const source = new EventSource(address);
    source.onmessage = ({ data }: MessageEvent<string>) => onMessage(data);
    source.onerror = onError;
    return () => source.close();
  },
};
