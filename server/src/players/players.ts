import { createHmac } from 'node:crypto';
import type { NewGuest } from '../../../src/core/protocol/players.js';
import type { RequestContext } from '../http/context.js';
import type { Services } from '../http/feature.js';
import type { Limits } from '../http/limits.js';
import { refuseUnless } from '../refusal.js';
import { randomHex, sha256 } from '../secrets.js';
import { findingInBatches } from '../store/batches.js';
import type { Store } from '../store/store.js';
import { addToken } from './guest-tokens.js';
import { generatedName } from './names.js';
import { COLUMNS, playerOf, type Player } from './player.js';
import { isUserToken, userTokenReader, type SiteUser } from './user-tokens.js';

/** A player who was seen this lately is not written down again. */
const FRESH_MS = 24 * 3_600_000;

const ID_BYTES = 10;

/** A site's user has no player until they are stored. */
interface Identity {
  player?: Player;
  user?: SiteUser;
}

const newPlayer = (id: string, user?: SiteUser): Player => ({
  id,
  name: user?.name || generatedName(id),
  userHash: user?.userHash ?? null,
  isHidden: false,
  seenAt: Date.now(),
});

const rowOf = ({ id, name, userHash, seenAt }: Player) =>
  ({ id, name, user_hash: userHash, seen_at: seenAt, is_hidden: 0 }) as const;

/** Tells any route who is asking. A token that is missing or not good is refused with its cause. */
export class Players {
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #admitsGuests: boolean;
  readonly #userSecret: string | undefined;
  readonly #readUserToken: (token: string) => Promise<SiteUser>;

  constructor({ store, limits, settings }: Services) {
    this.#store = store;
    this.#limits = limits;
    this.#admitsGuests = settings.admitsGuests;
    this.#userSecret = settings.userSecret;
    this.#readUserToken = userTokenReader(settings.userSecret);
  }

  /** It stores nothing of a site's user who is new here, so reading a page makes no player, nor undoes erasing one. */
  async asking(c: RequestContext): Promise<Player> {
    const { player, user } = await this.#identify(c);
    return player ?? this.#newUser(user!);
  }

  /** For a request that adds to what a player has. It stores a new user. */
  async stored(c: RequestContext): Promise<Player> {
    const { player, user } = await this.#identify(c);
    return player ?? this.#addUser(user!);
  }

  /** The same for the ranked game, which refuses a guest where none may play. */
  async playing(c: RequestContext): Promise<Player> {
    const player = await this.stored(c);
    if (!player.userHash) this.insistOnGuests();
    return player;
  }

  /** For a token that may be no player's. One in the form of a site's must still be good. */
  async ifAny(c: RequestContext, token: string): Promise<Player | undefined> {
    return (await this.#find(c, token)).player;
  }

  insistOnGuests(): void {
    refuseUnless(this.#admitsGuests, 'no_guests', 'only signed-in visitors play here');
  }

  async addGuest(): Promise<NewGuest> {
    const row = rowOf(newPlayer(randomHex(ID_BYTES)));
    const token = await this.#store.transact(async (db) => {
      await db.insertInto('generala_players').values(row).execute();
      return addToken(db, row.id);
    });
    return { player: { id: row.id, name: row.name }, token };
  }

  async guestWith(token: string): Promise<Player | undefined> {
    const row = await this.#findGuest(sha256(token));
    return row && playerOf(row);
  }

  async #identify(c: RequestContext): Promise<Identity> {
    const token = c.get('token');
    refuseUnless(
      token,
      'wrong_token',
      'the header "Authorization: Bearer" with a player\'s token is missing',
    );
    const found = await this.#find(c, token);
    refuseUnless(found.user ?? found.player, 'wrong_token', 'the token is not that of a guest');
    return found;
  }

  async #find(c: RequestContext, token: string): Promise<Identity> {
    const user = isUserToken(token) ? await this.#readUserToken(token) : undefined;
    const player = await (user ? this.#userWith(user.userHash) : this.guestWith(token));
    if (user ?? player) this.#limits.recognise(c.get('address'), token);
    return { player: player && (await this.#keepUpToDate(player, user)), user };
  }

  async #keepUpToDate(player: Player, user?: SiteUser): Promise<Player> {
    const name = user ? user.name || generatedName(player.id) : player.name;
    const now = Date.now();
    if (name === player.name && now - player.seenAt < FRESH_MS) return player;
    await this.#store.write((db) =>
      db.updateTable('generala_players').set({ name, seen_at: now }).where('id', '=', player.id).execute(),
    );
    return { ...player, name, seenAt: now };
  }

  /** Their id is the same before and after they are stored, and without the secret it tells nothing of the site's. */
  #newUser(user: SiteUser): Player {
    const digest = createHmac('sha256', this.#userSecret!).update(`id:${user.userHash}`).digest();
    return newPlayer(digest.toString('hex', 0, ID_BYTES), user);
  }

  /** Two devices that come at once get the same player. */
  async #addUser(user: SiteUser): Promise<Player> {
    const player = this.#newUser(user);
    await this.#store.write((db) =>
      db
        .insertInto('generala_players')
        .values(rowOf(player))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return player;
  }

  async #userWith(userHash: string): Promise<Player | undefined> {
    const row = await this.#findUser(userHash);
    return row && playerOf(row);
  }

  readonly #findUser = findingInBatches(
    (hashes) =>
      this.#store.read((db) =>
        db.selectFrom('generala_players').select(COLUMNS).where('user_hash', 'in', hashes).execute(),
      ),
    (row) => row.user_hash!,
  );

  readonly #findGuest = findingInBatches(
    (hashes) =>
      this.#store.read((db) =>
        db
          .selectFrom('generala_guest_tokens')
          .innerJoin('generala_players', 'id', 'player_id')
          .select([...COLUMNS, 'token_hash'])
          .where('token_hash', 'in', hashes)
          .execute(),
      ),
    (row) => row.token_hash,
  );
}
