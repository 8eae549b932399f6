import type { StorageArea } from './store.js';

/** Where a storage is denied even naming it throws, so that waits until it is used. */
const areaOf = (storage: () => Storage): StorageArea => ({
  get: (key) => storage().getItem(key),
  set: (key, text) => (text === null ? storage().removeItem(key) : storage().setItem(key, text)),
  keys: () => Object.keys(storage()),
  watch(listener) {
    const stop = new AbortController();
    const { signal } = stop;
    const onStorage = ({ storageArea, key, newValue }: StorageEvent) => {
      if (storageArea === storage()) listener(key, newValue);
    };
    // A page that was frozen, or kept for the Back button, has heard nothing meanwhile.
    const onReturn = () => listener(null, null);
    addEventListener('storage', onStorage, { signal });
    addEventListener('pageshow', onReturn, { signal });
    document.addEventListener('visibilitychange', onReturn, { signal });
    return () => stop.abort();
  },
});

export const browserStorage = { shared: areaOf(() => localStorage), own: areaOf(() => sessionStorage) };
