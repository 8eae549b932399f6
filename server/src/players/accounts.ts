import type { Queries } from '../store/database.js';
import type { Store } from '../store/store.js';
import { keepOnlyToken } from './guest-tokens.js';
import { lockIfThere, lockPlayer, type Player } from './player.js';

/**
 * How a feature's rows follow their player. Each method runs in the transaction that makes the change, with the
 * players locked and still as they were. Rows that are left of an erased player or a guest go by `on delete cascade`.
 */
export interface PlayerData {
  erase?(db: Queries, player: Player): Promise<void>;
  /** The heir is a user who has signed in, or another guest whose device's code was given. */
  takeOver?(db: Queries, guest: Player, heir: Player): Promise<void>;
  /** The guest's other devices must lose what their own tokens would still give them. */
  signOutOthers?(db: Queries, guest: Player): Promise<void>;
  /** Called only when it changes. */
  setHidden?(db: Queries, player: Player, isHidden: boolean): Promise<void>;
}

/** Over a year, so that whoever plays every summer is remembered. */
const IDLE_MS = 400 * 24 * 3_600_000;
const IDLE_AT_ONCE = 100;

/** Changes to a whole player, across all features. Each is one transaction, and does nothing if it is repeated. */
export class Accounts {
  readonly #store: Store;
  readonly #data: readonly PlayerData[];

  constructor(store: Store, data: readonly PlayerData[]) {
    this.#store = store;
    this.#data = data;
  }

  erase(id: string): Promise<void> {
    return this.#eraseIf(id, () => true);
  }

  setHidden(id: string, isHidden: boolean): Promise<void> {
    return this.#store.transact(async (db) => {
      const player = await lockIfThere(db, id);
      if (player) await this.#setHidden(db, player, isHidden);
    });
  }

  takeOver(guestId: string, userId: string): Promise<void> {
    return this.#store.transact(async (db) => {
      const user = await lockPlayer(db, userId);
      const guest = await lockIfThere(db, guestId);
      if (guest) await this.merge(db, guest, user);
    });
  }

  /** What the guest had becomes the heir's, and the guest ends. If either was hidden, the heir is. Both are locked. */
  async merge(db: Queries, guest: Player, heir: Player): Promise<void> {
    const isHidden = heir.isHidden || guest.isHidden;
    for (const player of [heir, guest]) await this.#setHidden(db, player, isHidden);
    for (const data of this.#data) await data.takeOver?.(db, { ...guest, isHidden }, { ...heir, isHidden });
    await db.deleteFrom('generala_players').where('id', '=', guest.id).execute();
  }

  signOutOthers(guestId: string, keptToken: string): Promise<void> {
    return this.#store.transact(async (db) => {
      const guest = await lockPlayer(db, guestId);
      await keepOnlyToken(db, guestId, keptToken);
      for (const data of this.#data) await data.signOutOthers?.(db, guest);
    });
  }

  async eraseIdle(): Promise<void> {
    const oldest = Date.now() - IDLE_MS;
    for (;;) {
      const idle = await this.#store.read((db) =>
        db
          .selectFrom('generala_players')
          .select('id')
          .where('seen_at', '<', oldest)
          .limit(IDLE_AT_ONCE)
          .execute(),
      );
      if (!idle.length) return;
      for (const { id } of idle) {
        if (this.#store.isClosed) return;
        await this.#eraseIf(id, ({ seenAt }) => seenAt < oldest);
      }
    }
  }

  #eraseIf(id: string, isDue: (player: Player) => boolean): Promise<void> {
    return this.#store.transact(async (db) => {
      const player = await lockIfThere(db, id);
      if (!player || !isDue(player)) return;
      for (const data of this.#data) await data.erase?.(db, player);
      await db.deleteFrom('generala_players').where('id', '=', id).execute();
    });
  }

  async #setHidden(db: Queries, player: Player, isHidden: boolean): Promise<void> {
    if (player.isHidden === isHidden) return;
    for (const data of this.#data) await data.setHidden?.(db, player, isHidden);
    await db
      .updateTable('generala_players')
      .set({ is_hidden: isHidden ? 1 : 0 })
      .where('id', '=', player.id)
      .execute();
  }
}
