import type { Disk } from '../match/library/store.js';

/** This window's `localStorage`. Where it is denied, even naming it throws, so that waits until it is used. */
export const localDisk: Disk = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)),
  keys: () => Object.keys(localStorage),
  watch(listener) {
    const stop = new AbortController();
    const { signal } = stop;
    const onStorage = ({ storageArea, key, newValue }: StorageEvent) => {
      if (storageArea === localStorage) listener(key, newValue);
    };
    // A page that was frozen, or kept for the Back button, has heard nothing meanwhile.
    const onReturn = () => listener(null, null);
    addEventListener('storage', onStorage, { signal });
    addEventListener('pageshow', onReturn, { signal });
    document.addEventListener('visibilitychange', onReturn, { signal });
    return () => stop.abort();
  },
};
