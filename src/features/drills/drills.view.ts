import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts } from '../../ui/views/buttons.js';
import { pathIcon } from '../../ui/views/icons.js';
import { SET_SIZE, type Drill } from './drill-set.js';
import { WORTH_A_DRILL } from './generate.js';
import type { Findings } from './own-games.js';

interface OverviewProps {
  words: Words;
  findings: Findings | undefined;
  /** Empty before the first set. */
  results: readonly boolean[];
  /** Start was pressed, and the positions are not ready. */
  isWaiting: boolean;
}

const ICONS = { right: 'M6.5 12.5l4 4 7-9', wrong: 'M8 8l8 8M16 8l-8 8' };

/** A mark for each position of a set. */
function marks(results: readonly boolean[], current?: number): TemplateResult {
  const mark = (_: unknown, index: number) => {
    if (index >= results.length) return html`<i class=${index === current ? 'current' : ''}></i>`;
    const outcome = results[index] ? 'right' : 'wrong';
    return html`<i class=${outcome}>${pathIcon(ICONS[outcome])}</i>`;
  };
  return html`<span class="drill-marks" aria-hidden="true">${Array.from({ length: SET_SIZE }, mark)}</span>`;
}

export const drillHeading = (
  words: Words,
  { source }: Drill,
  index: number,
  results: readonly boolean[],
): TemplateResult =>
  html`<span class="unseen">${words.say('drillNumber', { number: index + 1, all: SET_SIZE })}</span>
    ${marks(results, index)} <small>${words.say(source)}</small>`;

export const nextButton = (words: Words, onPress: () => void): TemplateResult =>
  html`<button class="button primary" part=${buttonParts('drillNext')} data-focus @click=${onPress}>
    ${words.say('drillNext')}
  </button>`;

function findingsView(words: Words, findings: Findings | undefined): TemplateResult {
  if (!findings) return html`<p>${words.say('drillsReading')}</p>`;
  const { habit, games, mistakes } = findings;
  if (!habit) {
    const key = !games
      ? 'drillsNoGames'
      : mistakes.some(({ cost }) => cost >= WORTH_A_DRILL)
        ? 'drillsOwn'
        : 'drillsNoMistakes';
    return html`<p>${words.say(key)}</p>`;
  }
  const points = words.points(Math.round(habit.cost));
  return html`<p><small>${words.say('habit')}</small></p>
    <p class="lead">${words.say(habit.kind)}</p>
    <p>${words.say('habitCost', { times: habit.times, games, points })}</p>`;
}

/** Before the first set, and after each with its result. */
export function overviewView(props: OverviewProps, onStart: () => void): TemplateResult {
  const { words, findings, results, isWaiting } = props;
  const count = results.filter(Boolean).length;
  const isAfterSet = results.length > 0;
  const note = count === SET_SIZE ? 'drillsAllRight' : 'drillsComeBack';
  return html`<div class="drills-overview">
    <div tabindex="-1" ?data-focus=${isAfterSet}>
      ${marks(results)}
      <p class="lead">
        ${isAfterSet ? words.say('drillsScore', { count, all: SET_SIZE }) : words.say('drillsTitle')}
      </p>
      <p>${words.say(isAfterSet ? note : 'drillsIntro')}</p>
    </div>
    <div class="findings" role="status">${findingsView(words, findings)}</div>
    <div class="buttons">
      <button
        class="button primary"
        part=${buttonParts('drillStart')}
        aria-disabled=${isWaiting || nothing}
        @click=${onStart}
      >
        ${words.say(isWaiting ? 'thinking' : isAfterSet ? 'drillsMore' : 'start')}
      </button>
    </div>
  </div>`;
}
