import { Days } from './daily/days.js';
import { dailyFeature } from './daily/index.js';
import { daysPlayedBy } from './daily/profile.js';
import type { Feature, Parts } from './http/feature.js';
import { leaguesFeature } from './leagues/index.js';
import { PLAYER_DATA } from './player-data.js';
import { Accounts } from './players/accounts.js';
import { playersFeature } from './players/index.js';
import { Players } from './players/players.js';
import { roomsFeature } from './rooms/index.js';

/** All that the server serves. A feature is a folder, and a line here. */
export function createFeatures(parts: Parts): Feature[] {
  const { store, settings } = parts;
  const players = new Players(parts);
  const days = new Days(store, settings.daily);
  return [
    roomsFeature(parts),
    playersFeature(parts, players, new Accounts(store, PLAYER_DATA), (id) => daysPlayedBy(store, days, id)),
    dailyFeature(parts, players, days),
    leaguesFeature(parts, players, days),
  ];
}
