// The commands about one player. Each is one transaction, so servers may go on running.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { PLAYER_DATA } from '../player-data.js';
import { Accounts } from '../players/accounts.js';
import { COLUMNS, playerOf, type Player } from '../players/player.js';
import { userHashOf } from '../players/user-tokens.js';
import type { Settings } from '../settings.js';
import { isUpToDate } from '../store/migrations.js';
import { openDatabase, Store } from '../store/store.js';

const USER = 'user:';

async function findPlayer(store: Store, name: string): Promise<Player> {
  const isUser = name.startsWith(USER);
  const row = await store.read((db) =>
    db
      .selectFrom('generala_players')
      .select(COLUMNS)
      .where(isUser ? 'user_hash' : 'id', '=', isUser ? userHashOf(name.slice(USER.length)) : name)
      .executeTakeFirst(),
  );
  // What was typed is not repeated, as it may be a site's user id.
  const advice = isUser ? '' : `. For a user of your site, write ${USER} before their id`;
  if (!row) throw new Error(`there is no such player in ${store.place}${advice}`);
  return playerOf(row);
}

/** Neither makes nor migrates a database, so that a wrong `DATABASE_URL` changes nothing. */
async function withPlayer(
  { database }: Settings,
  name: string,
  work: (accounts: Accounts, id: string) => Promise<void>,
): Promise<string> {
  if (database.kind === 'sqlite' && !existsSync(database.path))
    throw new Error(
      `there is no database at ${resolve(database.path)}. Set DATABASE_URL as the server has it`,
    );
  const store = new Store(await openDatabase(database));
  try {
    if (!(await store.read((db) => isUpToDate(db, database.kind))))
      throw new Error(`this release has not served ${store.place}. Set DATABASE_URL as the server has it`);
    const { id } = await findPlayer(store, name);
    await work(new Accounts(store, PLAYER_DATA), id);
    return id;
  } finally {
    await store.close();
  }
}

export async function hide(settings: Settings, name: string): Promise<string> {
  const id = await withPlayer(settings, name, (accounts, id) => accounts.setHidden(id, true));
  return `The player ${id} is in no public ranking. To undo that: generala-server unhide ${id}`;
}

export async function unhide(settings: Settings, name: string): Promise<string> {
  const id = await withPlayer(settings, name, (accounts, id) => accounts.setHidden(id, false));
  return `The player ${id} is in the public rankings.`;
}

export async function forget(settings: Settings, name: string): Promise<string> {
  return `The player ${await withPlayer(settings, name, (accounts, id) => accounts.erase(id))} is erased.`;
}
