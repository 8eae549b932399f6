import { html, nothing, type TemplateResult } from 'lit';
import { textButton } from '../shared/buttons.js';
import { figures } from './figures.js';
import { pastGamesView } from './past-games.view.js';
import { progressView } from './progress.view.js';
import type { RecordActions, RecordScene } from './record-scene.js';

function fileView({ words, fileNews }: RecordScene, actions: RecordActions): TemplateResult {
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
      ${fileNews?.say(words)}
      ${fileNews?.detail ? html`<small lang="en">${fileNews.detail}</small>` : nothing}
    </p>`;
}

/** The visitor's record under the rules in force. */
export function recordView(scene: RecordScene, actions: RecordActions): TemplateResult {
  const { words, stats, isAsking } = scene;
  const { best, games, wins, fullCards, fullCardPoints } = stats;
  return html`<div class="study">
    ${figures([
      [words.say('statsBest'), best ? words.number(best) : '–'],
      [words.say('statsGames'), words.number(games)],
      [words.say('statsWins'), words.number(wins)],
      [words.say('statsMean'), fullCards ? words.number(fullCardPoints / fullCards) : '–'],
    ])}
    <p><small>${words.say('statsNote')}</small></p>
    ${progressView(scene)} ${pastGamesView(scene, actions)} ${fileView(scene, actions)}
    <div class="clearing ${isAsking ? 'asking' : ''}">
      <p><small>${words.say('statsClearNote')}</small></p>
      ${textButton(words, isAsking ? 'statsConfirm' : 'statsClear', actions.clear, { part: 'clearStats' })}
      <p class="unseen" role="status">${isAsking ? words.say('statsClearNote') : nothing}</p>
    </div>
  </div>`;
}
