import { html, nothing, type TemplateResult } from 'lit';
import { LEVELS, type Level } from '../../core/rules/level.js';
import type { Words } from '../../ui/texts/words.js';
import { answerButtons, buttonParts } from '../../ui/views/buttons.js';
import { levelFace } from '../../ui/views/faces.js';

interface OpponentsProps {
  words: Words;
  current: Level | null | undefined;
  wins: Partial<Record<Level, number>>;
  choose: (level: Level, press: Event) => void;
}

function opponentView({ words, current, wins, choose }: OpponentsProps, level: Level): TemplateResult {
  const count = wins[level];
  return html`<button
    class="button opponent"
    part=${buttonParts('level')}
    aria-current=${level === current}
    ?data-focus=${level === current}
    @click=${(press: Event) => choose(level, press)}
  >
    ${levelFace(level)}
    <span>
      <span><b>${words.say(`${level}Name`)}</b> <small>${words.say(level)}</small></span>
      <span>${words.say(`${level}About`)}</span>
      ${count ? html`<small>${words.say('opponentWins', { count })}</small>` : nothing}
    </span>
  </button>`;
}

export const opponentsView = (props: OpponentsProps): TemplateResult =>
  html`<div class="opponents">${LEVELS.map((level) => opponentView(props, level))}</div>`;

export const questionView = (
  words: Words,
  level: Level,
  loss: string | undefined,
  cancel: () => void,
  confirm: () => void,
): TemplateResult =>
  html`<p>${words.say('opponentAsk', { name: words.say(`${level}Name`) })} ${words.say('abandon')} ${loss}</p>
    ${answerButtons(words, 'newGame', cancel, confirm)}`;
