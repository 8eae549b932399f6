import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { MOST_MEMBERS, type LeagueMember } from '../../core/protocol/league.js';
import { textButton } from '../../ui/views/buttons.js';
import { option, valueOf } from '../../ui/views/fields.js';
import { icon } from '../../ui/views/icons.js';
import { messageView } from './fields.view.js';
import type { LeagueProps } from './props.js';
import { lastWeekText, memberNames } from './wording.js';

function titleView({ words, actions, league, leagues }: LeagueProps): TemplateResult {
  if (leagues.length < 2) return html`<h3 class="lead"><bdi>${league.name}</bdi></h3>`;
  return html`<select
    aria-label=${words.say('leagueChoose')}
    @change=${(event: Event) => actions.choose(valueOf(event))}
  >
    ${repeat(
      leagues,
      ({ key }) => key,
      ({ key, name }) => option(key, name, key === league.key),
    )}
  </select>`;
}

function todayView({ words }: LeagueProps, { hasPlayed, today }: LeagueMember): unknown {
  if (today !== null) return words.number(today);
  return html`${hasPlayed ? icon('check') : html`<span aria-hidden="true">–</span>`}
    <span class="unseen">${words.say(hasPlayed ? 'leaguePlayed' : 'leagueNotPlayed')}</span>`;
}

function weekView(props: LeagueProps): TemplateResult {
  const { words, league } = props;
  const names = memberNames(league);
  // Before anyone has points, all would be first.
  const row = (member: LeagueMember) =>
    html`<tr part="league-member" aria-current=${member.number === league.you}>
      <td>${member.total ? words.number(member.rank) : nothing}</td>
      <th scope="row" title=${names.get(member.number)!}>
        <span class="clamped"><bdi>${names.get(member.number)}</bdi></span>
      </th>
      <td>${todayView(props, member)}</td>
      <td>${words.number(member.total)}</td>
    </tr>`;
  return html`<table aria-label=${words.say('leagueThisWeek')}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">${words.say('leagueRank')}</span></th>
        <th scope="col">${words.say('leagueMember')}</th>
        <th scope="col">${words.say('leagueToday')}</th>
        <th scope="col">${words.say('leagueWeek')}</th>
      </tr>
    </thead>
    <tbody>
      ${league.members.map(row)}
    </tbody>
  </table>`;
}

/** The buttons stand above the table, which may have 200 rows. */
export function tableView(props: LeagueProps): TemplateResult {
  const { words, actions, league } = props;
  const { members } = league;
  const played = members.filter(({ hasPlayed }) => hasPlayed);
  const hasPlayed = played.some(({ number }) => number === league.you);
  const isAlone = members.length === 1;
  const lastWeek = lastWeekText(words, league);
  const invite = () => actions.show({ name: 'invite' });
  const today = isAlone
    ? words.say('leagueAlone')
    : words.say('leaguePlayedToday', { count: played.length, all: members.length });
  return html`<div class="top">
      ${titleView(props)}
      <div class="buttons">
        ${members.length < MOST_MEMBERS ? textButton(words, 'leagueInvite', invite, { classes: isAlone ? 'primary' : '' }) : nothing}
        ${textButton(words, 'leagueOptions', () => actions.show({ name: 'options' }))}
        ${hasPlayed ? nothing : textButton(words, 'leaguePlay', actions.play, { classes: isAlone ? '' : 'primary' })}
      </div>
    </div>
    ${messageView(props)}
    ${lastWeek ? html`<p class="winner">${icon('crown')}<span>${lastWeek}</span></p>` : nothing}
    <p><small>${today} ${played.length && !hasPlayed ? words.say('leagueHidden') : ''}</small></p>
    ${weekView(props)}
    <p><small>${words.say('leagueWeekNote')}</small></p>`;
}
