import type { PlayerSettings } from './player-controller.js';

export interface RankedSettings extends PlayerSettings {
  daily: boolean;
  ranked: boolean;
}

/** Whether the page's server deals this game's days. */
export const isRanked = ({ daily, ranked, server }: RankedSettings): boolean =>
  daily && ranked && server !== undefined;
