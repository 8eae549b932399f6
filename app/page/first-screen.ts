import type { GameState, PadState, RoomSummary } from 'generala-widget';
import { texts } from '../texts/index.js';
import type { Screen } from './screens.js';
import type { Widgets } from './widgets.js';

/** A game that has begun and is not over, with its round and its totals. */
function progressOf(state: GameState | PadState): string | undefined {
  const { cards, seat, totals, result } = state;
  const hasBegun = cards.some((card) => Object.keys(card).length) || ('roll' in state && state.roll > 0);
  return hasBegun && !result
    ? texts.underWay(Object.keys(cards[seat]).length + 1, totals.join(' – '))
    : undefined;
}

function todayNote(state: GameState): string {
  const { daily, result, totals } = state;
  const own = daily?.counts && (result ? texts.played(totals[0]) : progressOf(state));
  return [own || texts.todayNote, ...(daily && daily.streak > 1 ? [texts.streak(daily.streak)] : [])].join(
    ' · ',
  );
}

function friendsNote(games: RoomSummary[]): string {
  const waiting = games.filter(({ yourTurn }) => yourTurn).length;
  const unfinished = games.filter(({ status }) => status !== 'over').length;
  return waiting ? texts.waiting(waiting) : unfinished ? texts.games(unfinished) : texts.friendsNote;
}

/** The buttons that lead to each screen, with what is under way there. */
export class FirstScreen {
  readonly #widgets: Widgets;
  readonly #tiles = new Map<Screen, HTMLButtonElement>();
  #games: RoomSummary[] = [];

  constructor(widgets: Widgets, screens: Screen[], open: (screen: Screen) => void) {
    this.#widgets = widgets;
    for (const screen of screens) {
      const tile = Object.assign(document.createElement('button'), {
        id: screen,
        onclick: () => open(screen),
      });
      const title = Object.assign(document.createElement('strong'), { textContent: texts[screen] });
      tile.append(title, ' ', document.createElement('span'));
      this.#tiles.set(screen, tile);
    }
    document.querySelector('nav')!.append(...this.#tiles.values());
    widgets.game.addEventListener('generala-my-games', ({ detail }) => {
      this.#games = detail.games;
      this.draw();
    });
  }

  draw(): void {
    const { game, today, pad } = this.#widgets;
    const notes = {
      play: progressOf(game.state) ?? texts.playNote,
      today: todayNote(today.state),
      friends: friendsNote(this.#games),
      pad: progressOf(pad.state) ?? texts.padNote,
    };
    for (const [screen, tile] of this.#tiles) tile.lastElementChild!.textContent = notes[screen];
    this.#tiles.get('friends')?.classList.toggle(
      'waits',
      this.#games.some(({ yourTurn }) => yourTurn),
    );
  }

  focus(screen: Screen): void {
    this.#tiles.get(screen)?.focus();
  }
}
