import { Hono } from 'hono';
import * as v from 'valibot';
import type { Profile, PublicPlayer } from '../../../src/core/protocol/players.js';
import { bodyOf } from '../http/bodies.js';
import type { App } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';
import type { Limit } from '../http/limits.js';
import { refuseUnless } from '../refusal.js';
import { Sweeper } from '../sweeper.js';
import type { Accounts } from './accounts.js';
import type { Players } from './players.js';

/** A reader needs one guest ever, but a mobile network may bring hundreds of new readers at once. */
const GUESTS: Limit = { what: 'new guests', base: 600, perPlayer: 2, cause: 'guest_limit' };
const SWEEP_MS = 3_600_000;

/** `GUESTS` is about the ranked game, so a guest who is wanted for rooms is always made. */
const REGISTERING = v.object({ forRooms: v.optional(v.boolean()) });

const TAKING_OVER = v.object({ token: v.string("it must be the text of a guest's token") });

export function playersFeature(
  { limits }: Services,
  players: Players,
  accounts: Accounts,
  daysPlayedBy: (id: string) => Promise<Omit<Profile, keyof PublicPlayer>>,
): Feature {
  const routes: App = new Hono();
  const countGuest = limits.hourly(GUESTS);
  const profileOf = async ({ id, name }: PublicPlayer): Promise<Profile> => ({
    id,
    name,
    ...(await daysPlayedBy(id)),
  });

  // Its token is not recognised until it is used, or each new guest would raise the limit on guests.
  routes.post('/', async (c) => {
    const { forRooms } = await bodyOf(c.env.incoming, REGISTERING);
    if (!forRooms) players.insistOnGuests();
    countGuest(c.get('address'));
    return c.json(await players.addGuest(), 201);
  });

  routes.get('/me', async (c) => c.json(await profileOf(await players.asking(c))));

  routes.delete('/me', async (c) => {
    await accounts.erase((await players.asking(c)).id);
    return c.json({});
  });

  routes.post('/me/guests', async (c) => {
    const { token } = await bodyOf(c.env.incoming, TAKING_OVER);
    const user = await players.playing(c);
    refuseUnless(user.userHash, 'wrong_token', 'only a signed-in user takes over a guest');
    // An unknown token may be that of a guest who was taken over by a request whose answer was lost.
    const guest = await players.guestWith(token);
    if (guest) await accounts.takeOver(guest.id, user.id);
    return c.json(await profileOf(user));
  });

  const sweeper = new Sweeper('erasing idle players', SWEEP_MS, () => accounts.eraseIdle());
  return { path: '/players', routes, start: () => sweeper.start(), stop: () => sweeper.stop() };
}
