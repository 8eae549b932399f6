import { html, nothing, type TemplateResult } from 'lit';
import type { Ranking, RankingRow } from '../../core/protocol/daily.js';
import { standingText } from '../../ui/texts/standing-text.js';
import type { Words } from '../../ui/texts/words.js';
import { spreadView } from '../../ui/views/spread.view.js';

function rowView(words: Words, { rank, name, total, givenAway }: RankingRow, isOwn: boolean): TemplateResult {
  // A site's token gives the name, which may run from right to left.
  const shown = html`<bdi>${name}</bdi>`;
  return html`<tr class=${isOwn ? 'own' : ''} part=${isOwn ? 'ranking-row ranking-own' : 'ranking-row'}>
    <td>${words.number(rank)}</td>
    <th scope="row"><span>${isOwn ? words.compose('rankingYou', { name: shown }) : shown}</span></th>
    <td>${words.number(total)}</td>
    <td>${words.number(givenAway, { minimumFractionDigits: 1 })}</td>
  </tr>`;
}

/** A day's top ten with the reader's own row, and the spread of all totals. */
export function rankingView(words: Words, ranking: Ranking, isClosed: boolean): TemplateResult {
  const { players, top, spread, you } = ranking;
  if (!players && !you)
    return html`<p class="none">${words.say(isClosed ? 'rankingNobody' : 'rankingEmpty')}</p>`;
  const isInTop = top.some(({ id }) => id === you?.id);
  const rows = you && !isInTop ? [...top, you].sort((a, b) => b.total - a.total) : top;
  return html`<div class="day-ranking">
    <div>
      <p class="standing">
        ${standingText(words, ranking) || words.say('rankingPlayers', { count: players })}
      </p>
      ${players > 1 ? spreadView(words, spread, you?.total, { title: 'rankingSpread', band: 'rankingBand' }) : nothing}
    </div>
    <div>
      <table>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${words.say('rankingPlace')}</span></th>
            <th scope="col">${words.say('rankingPlayer')}</th>
            <th scope="col">${words.say('total')}</th>
            <th scope="col">${words.say('rankingGivenAway')}</th>
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => rowView(words, row, row.id === you?.id))}
        </tbody>
      </table>
      <p class="note">${words.say('rankingGivenAwayNote')}</p>
    </div>
  </div>`;
}
