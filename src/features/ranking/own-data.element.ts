import { initialState, Task } from '@lit/task';
import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { askProfile } from '../../client/daily-api.js';
import type { Player } from '../../client/player.js';
import { messageOf } from '../../core/check.js';
import { emit } from '../../ui/base/events.js';
import { answerButtons, textButton } from '../../ui/views/buttons.js';
import { PanelElement } from '../../ui/widget/panel.element.js';

/** A question appears where its button was, so a press this soon was meant for that. */
const QUESTION_SEEN_MS = 1000;

/** Who the player is in rankings, and the way to be erased. */
export class OwnData extends PanelElement {
  @property({ attribute: false }) player!: Player;

  /** The question is about one player, and lapses when another takes their place. */
  @state() private asked?: Player;
  @state() private outcome?: 'erased' | 'eraseFailed';

  readonly #profile = new Task(this, {
    args: () => [this.player, this.isConnected] as const,
    task: ([player, isConnected]) => (isConnected ? askProfile(player) : initialState),
  });

  protected override render(): unknown {
    const { words, outcome } = this;
    const content = this.#profile.render({
      complete: (profile) => profile && this.#profileView(profile.name),
    });
    if (!content && !outcome) return nothing;
    return html`<div class="own-data">
      ${content} ${outcome ? html`<p role="alert" tabindex="-1">${words.say(outcome)}</p>` : nothing}
    </div>`;
  }

  #profileView(name: string): unknown {
    const { words } = this;
    if (this.asked === this.player) {
      return html`<p class="question" tabindex="-1">${words.say('eraseQuestion')}</p>
        ${answerButtons(
          words,
          'eraseMe',
          () => this.#ask(undefined),
          () => this.#erase(),
        )}`;
    }
    return html`<p>${words.compose('rankingOwnName', { name: html`<bdi>${name}</bdi>` })}</p>
      ${textButton(words, 'eraseMe', () => this.#ask(this.player))}`;
  }

  async #ask(player: Player | undefined): Promise<void> {
    [this.asked, this.outcome] = [player, undefined];
    this.widget.pressGuard.block('div.own-data button.primary', QUESTION_SEEN_MS);
    await this.#focus('.question, button');
  }

  async #erase(): Promise<void> {
    try {
      await this.player.erase();
      this.outcome = 'erased';
    } catch (error) {
      this.outcome = 'eraseFailed';
      emit(this.widget.host, 'error', { message: messageOf(error) });
    }
    await this.#focus('[role=alert]');
  }

  /** The button that had the focus is gone. */
  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    this.querySelector('.own-data')?.scrollIntoView({ block: 'nearest' });
  }
}
