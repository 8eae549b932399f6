import { html, nothing, type TemplateResult } from 'lit';
import { rulesKey } from '../../core/rules/rules.js';
import type { Stats } from '../../storage/history/stats.js';
import { ruleSetNames } from '../../ui/texts/rule-wording.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import { option, valueOf } from '../../ui/views/fields.js';
import { figures } from '../../ui/views/figures.js';
import { backButton } from '../../ui/views/report-controls.js';
import { bestText, meanText } from './figure-texts.js';
import { pastGamesView } from './past-games.view.js';
import { headToHeadView, peopleView } from './people.view.js';
import { progressView } from './progress.view.js';
import type { StatsActions, StatsProps } from './props.js';
import { hasFriends } from './summary.js';

function fileView({ words, fileOutcome }: StatsProps, actions: StatsActions): TemplateResult {
  const choose = (event?: Event) =>
    (event!.target as Element).closest('.buttons')!.querySelector('input')!.click();
  const onChosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again is a change too.
    input.value = '';
    if (file) actions.open(file);
  };
  return html`<h3>${words.say('fileHeading')}</h3>
    <p><small>${words.say('fileNote')}</small></p>
    <div class="buttons">
      ${textButton(words, 'saveRecord', actions.save)} ${textButton(words, 'openRecord', choose)}
      <input type="file" accept=".json,application/json" hidden @change=${onChosen} />
    </div>
    <p class="file-news" role="status">
      ${fileOutcome?.say(words)}
      ${fileOutcome?.detail ? html`<small lang="en">${fileOutcome.detail}</small>` : nothing}
    </p>`;
}

const figuresView = (words: Words, stats: Stats): TemplateResult =>
  figures([
    [words.say('statsBest'), bestText(words, stats)],
    [words.say('statsGames'), words.number(stats.games)],
    [words.say('statsWins'), words.number(stats.wins)],
    [words.say('statsMean'), meanText(words, stats)],
  ]);

/** There once games were played under other rules than the table's. */
function rulesView({ words, rules, ruleSets }: StatsProps, actions: StatsActions): unknown {
  if (ruleSets.length < 2) return nothing;
  const choose = (event: Event) => actions.chooseRules(ruleSets[Number(valueOf(event))]);
  const isChosen = (index: number) => rulesKey(ruleSets[index]) === rulesKey(rules);
  return html`<label class="fields rule-set">
    ${words.say('rules')}
    <select @change=${choose}>
      ${ruleSetNames(words, ruleSets).map((name, index) => option(String(index), name, isChosen(index)))}
    </select>
  </label>`;
}

function otherRoomRulesView({ words, otherRoomRules }: StatsProps, actions: StatsActions): unknown {
  if (!otherRoomRules) return nothing;
  return html`<div class="other-rules">
    <p>${words.say('otherRulesNote')}</p>
    ${textButton(words, 'showOtherRules', () => actions.chooseRules(otherRoomRules))}
  </div>`;
}

/** The statistics under one set of rules. One person's have no file and no clearing, which are about everyone. */
export function statsView(props: StatsProps, actions: StatsActions): TemplateResult {
  const { words, stats, person, people, isAsking } = props;
  if (person)
    return html`<div class="report">
      ${backButton(words, 'backToEveryone', actions.back)} ${figuresView(words, person.stats)}
      ${headToHeadView(props, person)} ${progressView(props, actions)} ${pastGamesView(props, actions)}
    </div>`;
  const hasRoomGames = props.tallies.some(hasFriends);
  const clearNote = words.say(props.isPad ? 'padClearNote' : 'statsClearNote');
  return html`<div class="report">
    ${rulesView(props, actions)} ${otherRoomRulesView(props, actions)} ${figuresView(words, stats)}
    <p>
      <small
        >${people.length > 1 && !hasRoomGames ? words.say('everyoneNote') : nothing} ${words.say('statsNote')}
        ${hasRoomGames ? words.say('remoteNote') : nothing}</small
      >
    </p>
    ${peopleView(props, actions)} ${progressView(props, actions)} ${pastGamesView(props, actions)}
    ${fileView(props, actions)}
    <div class="clearing ${isAsking ? 'asking' : ''}">
      <p><small>${clearNote}</small></p>
      ${textButton(words, isAsking ? 'statsConfirm' : 'statsClear', actions.clear, { part: 'clearStats' })}
      <p class="unseen" role="status">${isAsking ? clearNote : nothing}</p>
    </div>
  </div>`;
}
