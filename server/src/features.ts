import { Days } from './daily/days.js';
import { dailyFeature } from './daily/index.js';
import { daysPlayedBy } from './daily/profile.js';
import type { Feature, Services } from './http/feature.js';
import { leaguesFeature } from './leagues/index.js';
import { PLAYER_DATA } from './player-data.js';
import { Accounts } from './players/accounts.js';
import { playersFeature } from './players/index.js';
import { Players } from './players/players.js';
import { roomsFeature } from './rooms/index.js';

/** All that the server serves. A feature is a folder, and a line here. */
export function createFeatures(services: Services): Feature[] {
  const { store, settings } = services;
  const players = new Players(services);
  const days = new Days(store, settings.daily);
  return [
    roomsFeature(services),
    playersFeature(services, players, new Accounts(store, PLAYER_DATA), (id) =>
      daysPlayedBy(store, days, id),
    ),
    dailyFeature(services, players, days),
    leaguesFeature(services, players, days),
  ];
}
