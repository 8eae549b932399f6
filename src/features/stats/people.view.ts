import { html, nothing, type TemplateResult } from 'lit';
import type { Stats } from '../../storage/history/stats.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { chevron } from '../../ui/views/report-controls.js';
import { bestText, meanText, personText } from './figure-texts.js';
import { meetingsOf, type Person } from './people.js';
import type { StatsActions, StatsProps } from './props.js';

/** A full table. More would push the games out of reach. */
export const NAMES_AT_FIRST = 12;

const headings = (words: Words, names: Parameters<Words['say']>[0][]): TemplateResult =>
  html`<tr>
    ${names.map((name) => html`<th scope="col">${words.say(name)}</th>`)}
  </tr>`;

const row = (label: unknown, cells: string[]): TemplateResult =>
  html`<tr>
    <th scope="row">${label}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;

const statsRow = (words: Words, label: unknown, stats: Stats): TemplateResult =>
  row(label, [
    words.number(stats.games),
    words.number(stats.wins),
    bestText(words, stats),
    meanText(words, stats),
  ]);

/** A row for each name, which opens that person's statistics, and rows for what no name stands for. */
export function peopleView(props: StatsProps, actions: StatsActions): unknown {
  const { words, people, nameless, earlier, showsAllNames } = props;
  if (!people.length) return nothing;
  const shown = showsAllNames ? people : people.slice(0, NAMES_AT_FIRST);
  const opener = (person: Person) =>
    html`<button
      class="person"
      part=${buttonParts('person')}
      @click=${(press: Event) => actions.choose(person, press)}
    >
      <span>${personText(words, person)}</span>${chevron('on')}
    </button>`;
  const rest = (['nameless', 'earlier'] as const).filter((name) => props[name].games);
  return html`<h3 id="by-name">${words.say('byName')}</h3>
    <table class="people" aria-labelledby="by-name">
      ${headings(words, ['nameColumn', 'statsGames', 'statsWins', 'bestColumn', 'meanColumn'])}
      ${shown.map((person) => statsRow(words, opener(person), person.stats))}
      ${rest.map((name) => statsRow(words, html`<i>${words.say(`${name}Row`)}</i>`, props[name]))}
    </table>
    ${shown.length < people.length ? html`<div class="buttons">${textButton(words, 'allNames', actions.showAllNames)}</div>` : nothing}
    <p>
      <small>
        ${words.say('byNameNote')} ${nameless.games ? words.say('namelessNote') : nothing}
        ${earlier.games ? words.say('earlierNote') : nothing}
      </small>
    </p>`;
}

export function headToHeadView({ words, people, tallies }: StatsProps, person: Person): unknown {
  const meetings = meetingsOf(person, people, tallies);
  if (!meetings.length) return nothing;
  return html`<h3 id="head-to-head">${words.say('headToHead')}</h3>
    <table class="people meetings" aria-labelledby="head-to-head">
      ${headings(words, ['against', 'statsGames', 'againstWon', 'againstLost'])}
      ${meetings.map(({ rival, games, won, lost }) =>
        row(
          personText(words, rival),
          [games, won, lost].map((count) => words.number(count)),
        ),
      )}
    </table>
    <p><small>${words.say('headToHeadNote')}</small></p>`;
}
