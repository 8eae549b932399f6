import { html, type TemplateResult } from 'lit';
import { LONGEST_LEAGUE_NAME, MOST_LEAGUES, MOST_MEMBERS } from '../../core/protocol/league.js';
import { onEnter, showing, valueOf } from '../../ui/views/fields.js';
import type { Drafts, PanelProps } from './props.js';

const FIELDS = {
  leagueName: { label: 'leagueName', classes: 'league-name', autocomplete: 'off' },
  memberName: { label: 'leagueYourName', classes: 'member-name', autocomplete: 'nickname' },
} as const;

export const selectorOf = (field: keyof Drafts): string => `.${FIELDS[field].classes}`;

export function nameField({ words, names, actions }: PanelProps, field: keyof Drafts, submit: () => void) {
  const { label, classes, autocomplete } = FIELDS[field];
  return html`<label>
    ${words.say(label)}
    <input
      class=${classes}
      dir="auto"
      autocomplete=${autocomplete}
      autocapitalize="words"
      enterkeyhint="go"
      maxlength=${LONGEST_LEAGUE_NAME}
      ${showing(names[field])}
      @input=${(event: Event) => actions.type({ [field]: valueOf(event) })}
      @keydown=${onEnter(submit)}
    />
  </label>`;
}

/** The line is always there, so that a screen reader hears it fill. */
export const messageView = ({ words, message }: Pick<PanelProps, 'words' | 'message'>): TemplateResult =>
  html`<p class="problem" role="status">
    ${message && words.say(message, { members: MOST_MEMBERS, leagues: MOST_LEAGUES })}
  </p>`;
