import { appFeature } from './app/index.js';
import { Days } from './daily/days.js';
import { dailyFeature } from './daily/index.js';
import { daysPlayedBy } from './daily/profile.js';
import { devicesFeature } from './devices/index.js';
import type { Feature, Services } from './http/feature.js';
import { leaguesFeature } from './leagues/index.js';
import { PLAYER_DATA } from './player-data.js';
import { Accounts } from './players/accounts.js';
import { playersFeature } from './players/index.js';
import { Players } from './players/players.js';
import { pushFeature } from './push/index.js';
import { roomsFeature } from './rooms/index.js';

/** All that the server serves. A feature is a folder, and a line here. */
export function createFeatures(services: Services): Feature[] {
  const { store, settings } = services;
  const players = new Players(services);
  const days = new Days(store, settings.daily);
  const accounts = new Accounts(store, PLAYER_DATA);
  const push = pushFeature(services, players);
  return [
    roomsFeature(services, players, push.setNotifications),
    playersFeature(services, players, accounts, (id) => daysPlayedBy(store, days, id)),
    devicesFeature(services, players, accounts),
    dailyFeature(services, players, days),
    leaguesFeature(services, players, days),
    push,
    appFeature(services),
  ];
}
