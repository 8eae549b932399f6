import { createHash } from 'node:crypto';
import { createGame } from 'generala-widget/engine';
import { GAME_KIND } from '../dist/storage/records/game-kind.js';
import { History } from '../dist/storage/history/history.js';
import { Store } from '../dist/storage/store.js';

/** What `localStorage` holds, by key, after this many games against the classic opponent. */
export async function storedGames(count) {
  const items = {};
  const area = {
    get: (key) => items[key] ?? null,
    set: (key, text) => (text === null ? delete items[key] : (items[key] = text)),
    keys: () => Object.keys(items),
  };
  const history = new History(new Store('', area), GAME_KIND);
  const game = createGame({ seats: [{ level: 'classic' }, { level: 'classic' }], seed: 'stored' });
  game.roll();
  await game.settled();
  const record = { ...game.save(), seed: null, seats: game.state.seats.with(0, { name: '', level: null }) };
  for (let index = 0; index < count; index++) {
    history.put({ ...record, id: createHash('sha256').update(String(index)).digest('hex').slice(0, 14) });
  }
  return items;
}
