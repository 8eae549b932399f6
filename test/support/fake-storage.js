import { LocalGame } from '../../dist/core/match/local-game.js';
import { Strategies } from '../../dist/core/match/strategies.js';
import { createStrategy, resolveRules } from '../../dist/engine.js';
import { LocalPad } from '../../dist/features/scorepad/local-pad.js';
import { GAME_KIND } from '../../dist/storage/records/game-kind.js';
import { PAD_KIND } from '../../dist/storage/records/pad-kind.js';
import { TableSelection } from '../../dist/storage/sync/table-selection.js';

/**
 * A storage that several windows share, each through its own area. The test controls the delays: a window
 * sees another's write only after `receive`, and hears of it only after `notify`.
 */
export function fakeSharedStorage({ isInstant = false } = {}) {
  const writes = [];
  const areas = [];

  function openArea() {
    const listeners = new Set();
    const items = new Map(writes.map(({ key, text }) => [key, text]));
    let [received, notified] = [writes.length, writes.length];
    const area = {
      get: (key) => items.get(key) ?? null,
      keys: () => [...items.keys()].filter((key) => items.get(key) !== null),
      set(key, text) {
        if (area.get(key) === text) return;
        items.set(key, text);
        writes.push({ key, text, area });
        if (isInstant) for (const each of areas) each.receive(Infinity);
      },
      watch: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
      receive(count) {
        for (; count > 0 && received < writes.length; count--) {
          const { key, text } = writes[received++];
          // A window's own later write is not undone by an earlier one that arrives late.
          if (!writes.slice(received).some((later) => later.area === area && later.key === key))
            items.set(key, text);
        }
      },
      notify(count) {
        for (; count > 0 && notified < received; count--) {
          const write = writes[notified++];
          if (write.area !== area) for (const listener of listeners) listener(write.key, write.text);
        }
      },
      isBehind: () => notified < writes.length,
    };
    areas.push(area);
    return area;
  }

  /** Delivers everything, and throws if the windows never stop answering each other. */
  function settle() {
    for (let round = 0; areas.some((area) => area.isBehind()); round++) {
      if (round > 50) throw new Error('the windows keep writing');
      for (const area of areas) {
        area.receive(Infinity);
        area.notify(Infinity);
      }
    }
  }

  return { openArea, settle };
}

/** A widget's match on a storage area, with the news that it sends in `heard`. */
export function openMatch(area, { isPad = false, seats = [{ name: '', level: null }], rules, rollDie } = {}) {
  const table = { rules: resolveRules(rules), seats, seed: null };
  const { sync } = new TableSelection(isPad ? PAD_KIND : GAME_KIND, {
    table,
    storageKey: '',
    areas: { shared: area },
    hasSetup: false,
  });
  const deps = { rollDie: () => rollDie, pause: () => 0, strategies: new Strategies(createStrategy) };
  const match = isPad ? new LocalPad(sync) : new LocalGame(sync.record, deps, sync);
  const heard = [];
  match.subscribe(({ type }) => heard.push(type));
  match.wake();
  const { storage } = sync;
  const newGame = () => match.restart(storage.kind.blank(match.record, storage.store));
  return { match, heard, area, storage, newGame };
}
