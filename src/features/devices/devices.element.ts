import { initialState, Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Player } from '../../client/player.js';
import { messageOf } from '../../core/check.js';
import { DEVICE_CODE_MINUTES, deviceCodeIn, MOST_DEVICES } from '../../core/protocol/device-code.js';
import { emit } from '../../ui/base/events.js';
import { DEVICE_PARAMETER } from '../../ui/base/page-address.js';
import { shareableAddress } from '../../ui/base/sharing.js';
import { TimedValue } from '../../ui/base/timed-value.js';
import type { TextKey } from '../../ui/texts/strings.js';
import { answerButtons, textButton } from '../../ui/views/buttons.js';
import { codeField, spokenCode } from '../../ui/views/code-field.js';
import { qrView } from '../../ui/views/qr.view.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { askCode, countDevices, signOutOthers } from './api.js';
import { problemOf } from './wording.js';

/** How often to look whether the code on show has brought a device. */
const CHECK_MS = 3000;
/** A question appears where its button was, so a press this soon was meant for that. */
const QUESTION_SEEN_MS = 1000;

/** Shows a code or takes one, and signs other devices out. */
export class DevicesPanel extends PanelElement {
  @property({ attribute: false }) player!: Player;
  /** A code that came in a link. Anyone can send one, so the player is asked first. */
  @property({ attribute: false }) linkedCode?: string;

  @state() private step?: 'start' | 'askLink' | 'askSignOut' | 'linked';
  @state() private typed = '';
  @state() private message?: TextKey;

  /** With how many devices there were when it was made. */
  readonly #code = new TimedValue<{ code: string; devices: number }>(this);
  readonly #nextCheck = new TimedValue<true>(this);
  #isBusy = false;

  readonly #devices: Task<readonly [Player, boolean], number> = new Task(this, {
    args: () => [this.player, this.isConnected] as const,
    task: ([player, isConnected]) => (isConnected ? countDevices(player) : initialState),
    onComplete: (devices) => {
      if (this.#code.value && devices > this.#code.value.devices) this.#goTo('start', 'deviceLinked');
    },
  });

  protected override willUpdate(): void {
    this.step ??= this.linkedCode ? 'askLink' : 'start';
  }

  protected override updated(): void {
    if (this.#code.value && !this.#nextCheck.value)
      this.#nextCheck.show(true, CHECK_MS, () => void this.#devices.run());
  }

  protected override render(): TemplateResult {
    const { words, message } = this;
    return html`<div class="devices">
      ${this.#stepView()}
      <p class="problem" role="status">${message ? words.say(message, { most: MOST_DEVICES }) : ''}</p>
      ${this.step === 'start' ? this.#othersView() : nothing}
    </div>`;
  }

  #stepView(): TemplateResult {
    const { words, step, widget } = this;
    const back = () => this.#goTo('start');
    const question = (text: TextKey, answer: TextKey, confirm: () => unknown) =>
      html`<p class="question" tabindex="-1">${words.say(text)}</p>
        ${answerButtons(words, answer, back, confirm)}`;
    if (step === 'askLink') return question('deviceAsk', 'linkDevice', () => this.#link(this.linkedCode!));
    if (step === 'askSignOut') return question('deviceAskSignOut', 'signOutOthers', () => this.#signOut());
    if (step === 'linked') {
      return html`<p class="question" tabindex="-1">${words.say('deviceLinked')}</p>
        <div class="buttons">
          ${textButton(words, 'myGames', () => widget.showPanel('my-games'), { classes: 'primary' })}
        </div>`;
    }
    const link = () => void this.#link(this.typed);
    return html`<p>${words.say('devicesIntro')}</p>
      ${this.#codeView()}
      <div class="line apart">
        ${codeField(words.say('deviceHaveCode'), this.typed, (typed) => (this.typed = typed), link)}
        ${textButton(words, 'linkDevice', link)}
      </div>`;
  }

  #codeView(): TemplateResult {
    const { words } = this;
    const code = this.#code.value?.code;
    if (!code)
      return html`<div class="buttons">
        ${textButton(words, 'showCode', () => this.#showCode(), { classes: 'primary' })}
      </div>`;
    return html`<div class="invitation">
      ${qrView(shareableAddress(this.widget.host, DEVICE_PARAMETER, code), words.say('deviceQr'))}
      <div>
        <small>${words.say('deviceCode')}</small>
        <p class="code question" part="code" tabindex="-1">${spokenCode(code)}</p>
        <small>${words.say('deviceCodeLasts', { count: DEVICE_CODE_MINUTES })}</small>
      </div>
    </div>`;
  }

  #othersView(): unknown {
    const count = (this.#devices.value ?? 1) - 1;
    if (!count) return nothing;
    const ask = () => {
      this.widget.pressGuard.block('div.devices button.primary', QUESTION_SEEN_MS);
      this.#goTo('askSignOut');
    };
    return html`<p>${this.words.say('deviceOthers', { count })}</p>
      <div class="buttons">${textButton(this.words, 'signOutOthers', ask)}</div>`;
  }

  #showCode(): Promise<void> {
    return this.#attempt(async () => {
      const code = await askCode(this.player);
      const devices = await countDevices(this.player);
      this.#goTo('start');
      this.#code.show({ code, devices }, DEVICE_CODE_MINUTES * 60_000);
    });
  }

  async #link(typed: string): Promise<void> {
    const code = deviceCodeIn(typed);
    if (!code) return void (this.message = 'deviceWrongCode');
    await this.#attempt(() => this.player.link(code).then(() => this.#goTo('linked')));
  }

  #signOut(): Promise<void> {
    return this.#attempt(() => signOutOthers(this.player).then(() => this.#goTo('start', 'deviceSignedOut')));
  }

  /** Once, however often it is pressed. */
  async #attempt(work: () => Promise<void>): Promise<void> {
    if (this.#isBusy) return;
    [this.#isBusy, this.message] = [true, undefined];
    try {
      await work();
    } catch (error) {
      this.message = problemOf(error);
      emit(this.widget.host, 'error', { message: messageOf(error) });
    }
    this.#isBusy = false;
  }

  #goTo(step: DevicesPanel['step'], message?: TextKey): void {
    [this.step, this.message] = [step, message];
    this.#code.clear();
    // The button that had the focus is gone.
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('.question, button')?.focus());
  }
}
