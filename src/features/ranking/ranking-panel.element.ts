import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Player } from '../../client/player.js';
import { addDays, daysBetween } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import type { RankedDay } from '../../core/protocol/daily.js';
import { arrowButton } from '../../ui/views/report-controls.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { RankingLoader } from './ranking-loader.js';
import { dayText, resultsView } from './results.view.js';

/** The ranking of a day, with arrows to the others. */
export class RankingPanel extends PanelElement {
  @property({ attribute: false }) player!: Player;
  /** The day at which it opens. With none it is today. */
  @property({ attribute: false }) initialDay?: Day;

  @state() private turnedTo?: Day;

  readonly #loader = new RankingLoader(this, () => [this.player, this.turnedTo ?? this.initialDay]);
  /** A day that the server has told of, from which the others are numbered while they load. */
  #known?: RankedDay<unknown>;
  #today?: Day;

  protected override willUpdate(): void {
    const dealt = this.#loader.current.results?.dealt;
    this.#known = dealt ?? this.#known;
    if (dealt && dealt.endsIn > 0) this.#today = dealt.day;
  }

  protected override render(): TemplateResult {
    return html`<div class="report">
      ${this.#known && this.#stepper(this.#known)} ${resultsView(this.words, this.#loader)}
      <generala-own-data
        .widget=${this.widget}
        .words=${this.words}
        .player=${this.player}
      ></generala-own-data>
    </div>`;
  }

  #stepper(known: RankedDay<unknown>): TemplateResult {
    const { words } = this;
    const day = this.turnedTo ?? known.day;
    const number = known.number + daysBetween(known.day, day);
    const turn = (days: number) => () => (this.turnedTo = addDays(day, days));
    return html`<div class="stepper">
      ${arrowButton(words.say('rankingEarlier'), { way: 'back', part: 'earlier-ranking', isAtEnd: number <= 1 }, turn(-1))}
      <strong aria-live="polite">${dayText(words, day, number)}</strong>
      ${arrowButton(words.say('rankingLater'), { way: 'on', part: 'later-ranking', isAtEnd: day === this.#today }, turn(1))}
    </div>`;
  }
}
