import { Hono } from 'hono';
import * as v from 'valibot';
import type { RankedDay } from '../../../src/core/protocol/daily.js';
import { savedRulesOf } from '../../../src/core/rules/rules.js';
import { PLAYS, VERSION } from '../game/play.js';
import { jsonWithRecord } from '../game/record-json.js';
import { bodyOf } from '../http/bodies.js';
import { JSON_TYPE, type App } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';
import type { Players } from '../players/players.js';
import type { StoredDay } from './day.js';
import type { Days } from './days.js';
import { Rankings } from './rankings.js';
import { playersIn, spreadOf } from './spreads.js';
import { Tries } from './tries.js';
import type { StoredTry } from './try-store.js';

const MOVING = v.object({ version: VERSION, move: v.variant('type', PLAYS) });

/** What anyone may see of a day. */
const viewOf = (stored: StoredDay, admitsGuests: boolean): RankedDay => ({
  day: stored.day,
  number: stored.number,
  rules: savedRulesOf(stored.rules),
  commitment: stored.commitment,
  secret: stored.isClosed ? stored.secret : null,
  endsIn: stored.endsAt - Date.now(),
  admitsGuests,
});

const answerTry = ({ version, record }: StoredTry): Response =>
  new Response(jsonWithRecord({ version }, record), { headers: JSON_TYPE });

export function dailyFeature({ settings, store, solver }: Services, players: Players, days: Days): Feature {
  const routes: App = new Hono();
  const tries = new Tries(store, solver);
  const rankings = new Rankings(store, solver);

  routes.get('/:day', async (c) =>
    c.json(viewOf(await days.named(c.req.param('day')), settings.admitsGuests)),
  );

  routes.get('/:day/game', async (c) => {
    const player = await players.asking(c);
    if (!player.userHash) players.insistOnGuests();
    return answerTry(await tries.read(await days.named(c.req.param('day')), player));
  });

  routes.post('/:day/moves', async (c) => {
    const { version, move } = await bodyOf(c.env.incoming, MOVING);
    const player = await players.playing(c);
    return answerTry(await tries.move(await days.named(c.req.param('day')), player, version, move));
  });

  routes.get('/:day/ranking', async (c) => {
    const player = c.get('token') ? await players.asking(c) : undefined;
    return c.json(await rankings.of(await days.named(c.req.param('day')), player));
  });

  return {
    path: '/daily',
    routes,
    gauges: [
      {
        name: 'generala_ranked_players',
        help: "Players in today's ranking.",
        async read() {
          const day = await days.todayIfBegun();
          return day ? playersIn(await store.read((db) => spreadOf(db, day.day))) : 0;
        },
      },
    ],
    start: () => days.sweeper.start(),
    stop: () => days.sweeper.stop(),
  };
}
