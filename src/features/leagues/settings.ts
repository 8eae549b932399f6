import type { RankedSettings } from '../../ui/base/ranked-settings.js';

export interface LeagueSettings extends RankedSettings {
  shareName?: string;
  shareUrl?: string;
}
