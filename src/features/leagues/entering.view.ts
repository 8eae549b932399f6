import { html, nothing, type TemplateResult } from 'lit';
import { MOST_MEMBERS } from '../../core/protocol/league.js';
import { textButton } from '../../ui/views/buttons.js';
import { backButton } from '../../ui/views/report-controls.js';
import { messageView, nameField } from './fields.view.js';
import type { PanelProps } from './props.js';

export function foundingView(props: PanelProps): TemplateResult {
  const { words, actions, league } = props;
  return html`${league ? backButton(words, 'leagueBack', () => actions.show({ name: 'table' })) : nothing}
    <p>${words.say('leagueIntro')}</p>
    ${nameField(props, 'leagueName', actions.found)} ${nameField(props, 'memberName', actions.found)}
    <p><small>${words.say('leagueNamesNote')}</small></p>
    ${messageView(props)}
    <div class="buttons">${textButton(words, 'startLeague', actions.found, { classes: 'primary' })}</div>`;
}

/** `members` is missing if the link leads to no league. */
export function invitationView(props: PanelProps, members: number | undefined): TemplateResult {
  const { words, actions } = props;
  if (members === undefined || members === MOST_MEMBERS)
    return html`${messageView({ words, message: members ? 'leagueFull' : 'leagueLinkDead' })}
      <div class="buttons">${textButton(words, 'leagueGoOn', actions.decline, { part: 'cancel' })}</div>`;
  return html`<p class="lead">${words.say('leagueInvited')}</p>
    <p>${words.say('leagueInvitedNote', { count: members })}</p>
    ${nameField(props, 'memberName', actions.join)}
    <p><small>${words.say('leagueNamesNote')}</small></p>
    ${messageView(props)}
    <div class="buttons">
      ${textButton(words, 'leagueNotNow', actions.decline, { part: 'cancel' })}
      ${textButton(words, 'joinLeague', actions.join, { classes: 'primary' })}
    </div>`;
}
