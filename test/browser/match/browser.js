import { GAME_KIND } from '../../../dist/match/library/game-kind.js';
import { PAD_KIND } from '../../../dist/match/library/pad-kind.js';
import { LocalGame } from '../../../dist/match/local-game.js';
import { LocalPad } from '../../../dist/match/local-pad.js';
import { Seating } from '../../../dist/match/seating.js';
import { Strategies } from '../../../dist/match/strategies.js';
import { resolveRules } from '../../../dist/engine.js';

/**
 * A made-up browser whose windows share a storage, with the delays of a real one in the test's hands: a window
 * sees another's write only after `receive`, and hears of it only after `notify`.
 */
export function madeUpBrowser({ isInstant = false } = {}) {
  const writes = [];
  const disks = [];

  function openDisk() {
    const listeners = new Set();
    const items = new Map(writes.map(({ key, text }) => [key, text]));
    let [received, notified] = [writes.length, writes.length];
    const disk = {
      get: (key) => items.get(key) ?? null,
      keys: () => [...items.keys()].filter((key) => items.get(key) !== null),
      set(key, text) {
        if (disk.get(key) === text) return;
        items.set(key, text);
        writes.push({ key, text, disk });
        if (isInstant) for (const each of disks) each.receive(Infinity);
      },
      watch: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
      receive(count) {
        for (; count > 0 && received < writes.length; count--) {
          const { key, text } = writes[received++];
          // A window's own later write is not undone by an earlier one that arrives late.
          if (!writes.slice(received).some((later) => later.disk === disk && later.key === key))
            items.set(key, text);
        }
      },
      notify(count) {
        for (; count > 0 && notified < received; count--) {
          const write = writes[notified++];
          if (write.disk !== disk) for (const listener of listeners) listener(write.key, write.text);
        }
      },
      isBehind: () => notified < writes.length,
    };
    disks.push(disk);
    return disk;
  }

  /** Delivers everything, and throws if the windows never stop answering each other. */
  function settle() {
    for (let round = 0; disks.some((disk) => disk.isBehind()); round++) {
      if (round > 50) throw new Error('the windows keep writing');
      for (const disk of disks) {
        disk.receive(Infinity);
        disk.notify(Infinity);
      }
    }
  }

  return { openDisk, settle };
}

/** A widget's match on a disk, with the news that it sends in `heard`. */
export function openMatch(disk, { isPad = false, seats = [{ name: '', level: null }], rules, rollDie } = {}) {
  const table = { rules: resolveRules(rules), seats, seed: null };
  const { keeper } = new Seating(isPad ? PAD_KIND : GAME_KIND, {
    table,
    storageKey: '',
    disks: { shared: disk },
    hasSetup: false,
  });
  const surroundings = { rollDie: () => rollDie, pause: () => 0, strategies: new Strategies() };
  const match = isPad ? new LocalPad(keeper) : new LocalGame(keeper.record, surroundings, keeper);
  const heard = [];
  match.subscribe(({ type }) => heard.push(type));
  match.wake();
  const { library } = keeper;
  const newGame = () => match.restart(library.kind.blank(match.record, library.store));
  return { match, heard, disk, library, newGame };
}

/** The same throws on every run, and never five alike. */
export function seededDice(seed) {
  let [state, last] = [seed + 1, 0];
  return () => {
    state = (state * 48271) % 2147483647;
    last = (last + 1 + (state % 5)) % 6;
    return last + 1;
  };
}
