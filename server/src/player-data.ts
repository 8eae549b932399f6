import { TRIES_DATA } from './daily/player-data.js';
import { CODES_DATA } from './devices/player-data.js';
import { LEAGUES_DATA } from './leagues/player-data.js';
import type { PlayerData } from './players/accounts.js';
import { SUBSCRIPTIONS_DATA } from './push/player-data.js';
import { SEATS_DATA } from './rooms/player-data.js';

/** What each feature keeps about players. The server and the commands both go by this list. */
export const PLAYER_DATA: PlayerData[] = [
  TRIES_DATA,
  LEAGUES_DATA,
  SEATS_DATA,
  CODES_DATA,
  SUBSCRIPTIONS_DATA,
];
