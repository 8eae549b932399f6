import { TRIES_DATA } from './daily/player-data.js';
import { LEAGUES_DATA } from './leagues/player-data.js';
import type { PlayerData } from './players/accounts.js';

/** What each feature keeps about players. The server and the commands both go by this list. */
export const PLAYER_DATA: PlayerData[] = [TRIES_DATA, LEAGUES_DATA];
