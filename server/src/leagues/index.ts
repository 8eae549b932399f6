import { Hono } from 'hono';
import * as v from 'valibot';
import { LONGEST_LEAGUE_NAME } from '../../../src/core/protocol/league.js';
import type { Days } from '../daily/days.js';
import { bodyOf, text } from '../http/bodies.js';
import type { App, RequestContext } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';
import type { Limit } from '../http/limits.js';
import { plainText } from '../players/names.js';
import type { Players } from '../players/players.js';
import { refuseUnless } from '../refusal.js';
import { Leagues } from './leagues.js';

const FOUNDED: Limit = { what: 'new leagues', base: 60, perPlayer: 1, cause: 'league_limit' };

/** One line with something to see. */
const NAME = v.pipe(
  v.string(),
  v.transform(plainText),
  text(LONGEST_LEAGUE_NAME),
  v.regex(/[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u, 'it is empty'),
);

const NAMING = v.object({ name: NAME });
const FOUNDING = v.object({ name: NAME, memberName: v.optional(NAME) });

export function leaguesFeature({ store, limits }: Services, players: Players, days: Days): Feature {
  const routes: App = new Hono();
  const leagues = new Leagues(store, days);
  const countLeague = limits.hourly(FOUNDED);
  const askerOf = async (c: RequestContext) => (await players.asking(c)).id;

  routes.get('/players/me/leagues', async (c) => c.json(await leagues.listOf(await askerOf(c))));

  routes.post('/leagues', async (c) => {
    const { name, memberName } = await bodyOf(c.env.incoming, FOUNDING);
    const player = await players.playing(c);
    countLeague(c.get('address'));
    return c.json({ league: await leagues.found(player.id, name, memberName ?? player.name) }, 201);
  });

  routes.get('/leagues/:id', async (c) => c.json(await leagues.read(c.req.param('id'), await askerOf(c))));

  routes.get('/leagues/:id/invitation', async (c) => c.json(await leagues.invitation(c.req.param('id'))));

  routes.post('/leagues/:id/members', async (c) => {
    const { name } = await bodyOf(c.env.incoming, NAMING);
    const player = await players.playing(c);
    return c.json(await leagues.join(c.req.param('id'), player.id, name));
  });

  routes.post('/leagues/:id/members/me', async (c) => {
    const { name } = await bodyOf(c.env.incoming, NAMING);
    return c.json(await leagues.changeOwnName(c.req.param('id'), await askerOf(c), name));
  });

  routes.delete('/leagues/:id/members/:number', async (c) => {
    const { id, number } = c.req.param();
    refuseUnless(/^(me|\d{1,9})$/.test(number), 'malformed', 'a member is named by their number, or as "me"');
    const asker = await askerOf(c);
    await (number === 'me' ? leagues.leave(id, asker) : leagues.remove(id, asker, Number(number)));
    return c.json({});
  });

  routes.post('/leagues/:id/name', async (c) => {
    const { name } = await bodyOf(c.env.incoming, NAMING);
    return c.json(await leagues.rename(c.req.param('id'), await askerOf(c), name));
  });

  routes.post('/leagues/:id/link', async (c) => {
    await bodyOf(c.env.incoming, v.object({}));
    return c.json(await leagues.replaceLink(c.req.param('id'), await askerOf(c)));
  });

  return { path: '/', routes };
}
