import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { MOST_MEMBERS } from '../../core/protocol/league.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { icon } from '../../ui/views/icons.js';
import { backButton } from '../../ui/views/report-controls.js';
import { messageView, nameField } from './fields.view.js';
import type { LeagueProps } from './props.js';
import { memberNames } from './wording.js';

const backToTable = ({ words, actions }: LeagueProps): TemplateResult =>
  backButton(words, 'leagueBack', () => actions.show({ name: 'table' }));

export function inviteView(props: LeagueProps): TemplateResult {
  const { words, actions, league, link } = props;
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  return html`${backToTable(props)}
    <h3 class="lead"><bdi>${league.name}</bdi></h3>
    <p>${words.say('leagueLinkNote', { members: MOST_MEMBERS })}</p>
    <label>
      ${words.say('leagueLink')}
      <input class="league-link" dir="ltr" readonly .value=${link} @focus=${select} />
    </label>
    <div class="buttons">${textButton(words, 'sendLeagueLink', actions.share, { classes: 'primary' })}</div>
    ${messageView(props)}`;
}

function othersView({ words, actions, league }: LeagueProps): unknown {
  const others = [...memberNames(league)]
    .filter(([number]) => number !== league.you)
    .sort(([, one], [, other]) => one.localeCompare(other, words.locale));
  const item = ([member, name]: [number, string]) =>
    html`<li>
      <span><bdi>${name}</bdi></span>
      <button
        class="tool"
        part=${buttonParts('removeMember')}
        aria-label=${words.say('leagueRemoveNamed', { name })}
        @click=${() => actions.show({ name: 'remove', member })}
      >
        ${icon('close')}
      </button>
    </li>`;
  if (!others.length) return nothing;
  return html`<h3 id="others">${words.say('leagueOthers')}</h3>
    <ul aria-labelledby="others">
      ${repeat(others, ([number]) => number, item)}
    </ul>`;
}

export function optionsView(props: LeagueProps): TemplateResult {
  const { words, actions, league } = props;
  const isFounder = league.you === league.founder;
  return html`${backToTable(props)}
    ${isFounder ? nameField(props, 'leagueName', actions.saveNames) : html`<h3 class="lead"><bdi>${league.name}</bdi></h3>`}
    ${nameField(props, 'memberName', actions.saveNames)} ${messageView(props)}
    <div class="buttons">${textButton(words, 'saveLeague', actions.saveNames, { classes: 'primary' })}</div>
    <div class="buttons apart">
      ${textButton(words, 'newLeague', () => actions.show({ name: 'found' }))}
      ${isFounder ? textButton(words, 'replaceLink', () => actions.show({ name: 'replaceLink' })) : nothing}
      ${textButton(words, 'leaveLeague', () => actions.show({ name: 'leave' }))}
    </div>
    ${isFounder ? othersView(props) : nothing}`;
}
