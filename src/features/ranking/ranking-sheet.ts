import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { messageOf } from '../../core/check.js';
import { reportOnce } from '../../ui/base/events.js';
import { playerOf, type PlayerSettings } from '../../ui/base/player-controller.js';
import { standingEnglish } from '../../ui/texts/standing.js';
import { addEnglish, type Words } from '../../ui/texts/words.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import { spreadStyles } from '../../ui/views/spread.styles.js';
import { RankingLoader } from './ranking-loader.js';
import { rankingElementStyles, rankingStyles } from './ranking.styles.js';
import { dayText, resultsView } from './results.view.js';
import { english } from './texts.js';

/** The part of `<generala-ranking>` that is loaded later. `owner` gives the element whose server and player it shows. */
export class RankingSheet {
  readonly styles = [reportStyles, spreadStyles, rankingStyles, rankingElementStyles];

  readonly #loader: RankingLoader;

  constructor(host: ReactiveElement, owner: () => (ReactiveElement & PlayerSettings) | undefined) {
    const player = () => owner() && playerOf(owner()!);
    this.#loader = new RankingLoader(host, () => [host.isConnected ? player() : undefined, undefined]);
    addEnglish(standingEnglish, english);
    host.addController({
      hostUpdated: () => {
        const { failure } = this.#loader.current;
        if (failure) reportOnce(host, messageOf(failure));
      },
    });
  }

  view(words: Words): TemplateResult {
    const dealt = this.#loader.current.results?.dealt;
    const title = words.say('rankingToday');
    return html`<div class="sheet report" part="ranking" role="group" aria-label=${title}>
      <p class="masthead">
        <strong>${title}</strong> <span>${dealt && dayText(words, dealt.day, dealt.number)}</span>
      </p>
      ${resultsView(words, this.#loader)}
    </div>`;
  }
}
