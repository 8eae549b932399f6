import type { League } from '../../core/protocol/league.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import type { LeagueData } from './league-data.js';

/** What is asked before something is lost. */
export type Question = { name: 'leave' | 'replaceLink' } | { name: 'remove'; member: number };

export type Screen =
  { name: 'table' } | { name: 'found' } | { name: 'invite' } | { name: 'options' } | Question;

/** What has been typed and not yet sent. */
export interface Drafts {
  leagueName?: string;
  memberName?: string;
}

export interface LeagueActions {
  show: (screen: Screen) => void;
  choose: (key: string) => void;
  type: (drafts: Drafts) => void;
  retry: () => void;
  play: () => void;
  found: () => void;
  join: () => void;
  decline: () => void;
  share: () => void;
  saveNames: () => void;
  replaceLink: () => void;
  remove: (member: number) => void;
  leave: () => void;
}

export interface PanelProps extends LeagueData {
  words: Words;
  actions: LeagueActions;
  /** What the fields hold. */
  names: Required<Drafts>;
  /** What came of the last press. */
  message: TextKey | undefined;
}

export type LeagueProps = PanelProps & { league: League; link: string };
