import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { FinishedGame } from '../../storage/history/finished-game.js';
import type { HistoryEntry } from '../../storage/history/history.js';
import { instantWinKey } from '../../ui/texts/sentences.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { pathIcon } from '../../ui/views/icons.js';
import { arrowButton, chevron } from '../../ui/views/report-controls.js';
import { winnersCard } from './backup/backup.js';
import { dateText } from './figure-texts.js';
import { outcomeFor } from './progress.js';
import type { StatsActions, StatsProps } from './props.js';

const GAMES_ON_A_PAGE = 8;
/** More totals than this do not fit in a row, which then gives the leading seat's. */
const MOST_TOTALS = 4;
const BIN_ICON = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5';
const OUTCOMES = { won: 'pastWon', lost: 'pastLost', drawn: 'draw' } as const;

function titleOf(words: Words, game: FinishedGame, own: number | undefined): string {
  const { seats, winners } = game;
  if (seats.length === 1) return words.say('pastAlone');
  if (own !== undefined) return words.say(OUTCOMES[outcomeFor(game, own)]);
  return winners.length > 1
    ? words.say('draw')
    : words.say('pastWinner', { name: words.name(seats, winners[0]) });
}

function companyOf(words: Words, { seats }: FinishedGame, order: number[], own: number | undefined): string {
  const named = (seat: number) => {
    const { name, level } = seats[seat];
    return level && !name ? words.say(level) : words.name(seats, seat);
  };
  const names = words.list(order.filter((seat) => seat !== own).map(named));
  return own === undefined || !names ? names : words.say('pastAgainst', { names });
}

/** The question opens below the row, so that its answer is not under the finger. */
function deletionView(
  { words, deletingId }: StatsProps,
  actions: StatsActions,
  listed: HistoryEntry,
): unknown {
  // The first release kept only sums, from which no one game can be taken.
  if (listed.game.isCounted) return nothing;
  const isAsking = listed.id === deletingId;
  const question = html`<div class="deleting" role="group" aria-labelledby="deleting">
    <p id="deleting">${words.say('deleteGameNote')}</p>
    <div class="buttons">
      ${textButton(words, 'cancel', actions.keepGame)}
      ${textButton(words, 'deleteConfirm', () => actions.deleteGame(listed), { classes: 'destroys', part: 'confirm' })}
    </div>
  </div>`;
  return html`<button
      class="tool"
      part=${buttonParts('deleteGame')}
      title=${words.say('deleteGame')}
      aria-label=${words.say('deleteGame')}
      aria-describedby="past-${listed.id}"
      aria-expanded=${isAsking}
      @click=${() => (isAsking ? actions.keepGame() : actions.askToDelete(listed))}
    >
      ${pathIcon(BIN_ICON)}
    </button>
    ${isAsking ? question : nothing}`;
}

function rowView(props: StatsProps, actions: StatsActions, listed: HistoryEntry): TemplateResult {
  const { words, whose, person, isPad } = props;
  const { game } = listed;
  const own = whose(game.seats);
  const isCrowded = game.seats.length > MOST_TOTALS;
  const first = own ?? (isCrowded ? game.winners[0] : 0);
  const order = [...game.seats.keys()].sort((a, b) => Number(b === first) - Number(a === first));
  const hasWon = own !== undefined && order.length > 1 && outcomeFor(game, own) === 'won';
  const notes = [
    isCrowded ? words.say('pastSeats', { count: order.length }) : companyOf(words, game, order, own),
    // A game that the first release finished has no time.
    game.isCounted ? '' : dateText(words, game.at),
    game.isCounted && isPad ? words.say('pastUncounted') : '',
    game.assisted ? words.say('pastAssisted') : '',
  ];
  const totals = (isCrowded ? [first] : order).map((seat) => words.number(game.totals[seat])).join(' – ');
  return html`<li>
    <button
      id="past-${listed.id}"
      class="past-game ${hasWon ? 'past-win' : ''}"
      part=${buttonParts('pastGame')}
      @click=${(press: Event) => actions.openGame(listed, press)}
    >
      <b>${titleOf(words, game, person ? undefined : own)}</b>
      <span class="past-score">${game.instant ? words.say(instantWinKey(winnersCard(listed))) : totals}</span>
      <small>${notes.filter(Boolean).join(' · ')}</small>
      ${chevron('on')}
    </button>
    ${deletionView(props, actions, listed)}
  </li>`;
}

/** A page of the games, each of which opens its review or its sheet. The arrows are above it, where they stay put. */
function listView(props: StatsProps, actions: StatsActions): unknown {
  const { words, person, whose, isPad } = props;
  const games = props.games.filter(({ game }) => !person || whose(game.seats) !== undefined);
  if (!games.length)
    return html`<p>${words.say(person ? 'pastFolded' : isPad ? 'padPastNone' : 'pastNone')}</p>`;
  const lastPage = Math.ceil(games.length / GAMES_ON_A_PAGE) - 1;
  const page = Math.min(props.page, lastPage);
  const first = page * GAMES_ON_A_PAGE;
  const shown = games.slice(first, first + GAMES_ON_A_PAGE);
  const pager = html`<div class="stepper">
    ${arrowButton(words.say('newerGames'), { way: 'back', part: 'newerGames', isAtEnd: !page }, () => actions.turnTo(page - 1))}
    <span role="status"
      >${words.say('pastPage', { first: first + 1, last: first + shown.length, all: games.length })}</span
    >
    ${arrowButton(words.say('olderGames'), { way: 'on', part: 'olderGames', isAtEnd: page === lastPage }, () => actions.turnTo(page + 1))}
  </div>`;
  return html`<h3>${words.say('pastGames')}</h3>
    ${lastPage ? pager : nothing}
    <ul class="past-games">
      ${repeat(
        shown,
        ({ id }) => id,
        (listed) => rowView(props, actions, listed),
      )}
    </ul>`;
}

export const pastGamesView = (props: StatsProps, actions: StatsActions): TemplateResult =>
  html`${listView(props, actions)}
    <p class="deletion-news" role="status" tabindex="-1">
      ${props.deletion && props.words.say(props.deletion)}
    </p>`;
