import { Hono } from 'hono';
import * as v from 'valibot';
import { bodyOf, text } from '../http/bodies.js';
import type { App, RequestContext } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';
import type { Limit } from '../http/limits.js';
import type { Accounts } from '../players/accounts.js';
import type { Players } from '../players/players.js';
import { refuseUnless } from '../refusal.js';
import { Devices, type Device } from './devices.js';

/** Anyone can make players, so this limit on guessing does not grow with them. */
const TRIES: Limit = { what: "tries of a device's code", base: 30, perPlayer: 0, cause: 'link_limit' };

const LINKING = v.object({ code: text(64) });

/** A guest on several devices. A site's user needs none of this, as they sign in on each. */
export function devicesFeature({ store, limits }: Services, players: Players, accounts: Accounts): Feature {
  const routes: App = new Hono();
  const devices = new Devices(store, accounts);
  const countTry = limits.hourly(TRIES);

  async function deviceOf(c: RequestContext): Promise<Device> {
    const { id, userHash } = await players.asking(c);
    refuseUnless(!userHash, 'wrong_token', "only a guest links devices, as a site's user signs in on each");
    return { id, token: c.get('token')! };
  }

  routes.post('/me/codes', async (c) => {
    await bodyOf(c.env.incoming, v.object({}));
    return c.json({ code: await devices.newCode(await deviceOf(c)) }, 201);
  });

  routes.post('/link', async (c) => {
    const { code } = await bodyOf(c.env.incoming, LINKING);
    const own = c.get('token') ? await deviceOf(c) : undefined;
    countTry(c.get('address'));
    return c.json(await devices.link(code, own), 201);
  });

  routes.get('/me/devices', async (c) => c.json({ count: await devices.count((await deviceOf(c)).id) }));

  routes.delete('/me/devices', async (c) => {
    const { id, token } = await deviceOf(c);
    await accounts.signOutOthers(id, token);
    return c.json({ count: 1 });
  });

  return { path: '/players', routes };
}
