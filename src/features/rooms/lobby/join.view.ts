import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_ROOM_NAME } from '../../../core/protocol/room.js';
import { TURN_DAYS } from '../../../core/protocol/slow.js';
import type { Words } from '../../../ui/texts/words.js';
import { textButton } from '../../../ui/views/buttons.js';
import { codeField } from '../../../ui/views/code-field.js';
import { onEnter, valueOf } from '../../../ui/views/fields.js';
import { problemText } from '../wording.js';
import type { Form, LobbyActions } from './props.js';

export const ownNameField = (
  words: Words,
  form: Form,
  actions: LobbyActions,
  submit: () => void,
): TemplateResult =>
  html`<label class="labelled">
    ${words.say('roomYourName')}
    <input
      class="own-name"
      autocomplete="nickname"
      autocapitalize="words"
      enterkeyhint="go"
      maxlength=${LONGEST_ROOM_NAME}
      .value=${live(form.name)}
      @input=${(event: Event) => actions.amend({ name: valueOf(event) })}
      @keydown=${onEnter(submit)}
    />
  </label>`;

/** The line is always there, so that a screen reader hears it fill. */
export const problemView = (words: Words, { problem, isBusy }: Form): TemplateResult =>
  html`<p class=${problem ? 'problem' : ''} role="status">
    ${problem ? problemText(words, problem) : isBusy ? words.say('roomConnecting') : ''}
  </p>`;

function turnDaysField(words: Words, { turnDays }: Form, actions: LobbyActions): TemplateResult {
  return html`<fieldset class="turn-days">
    <legend>${words.say('roomWhen')}</legend>
    ${[undefined, ...TURN_DAYS].map(
      (days) =>
        html`<label>
          <input
            type="radio"
            name="turn-days"
            value=${days ?? ''}
            .checked=${days === turnDays}
            @change=${() => actions.amend({ turnDays: days })}
          />
          ${days ? words.say('roomDays', { count: days }) : words.say('roomNow')}
        </label>`,
    )}
  </fieldset>`;
}

/** A room of one's own, or a friend's code. */
export function joinView(words: Words, form: Form, actions: LobbyActions, rules: unknown): TemplateResult {
  const { showDevices } = actions;
  // What is wrong with the link that led here comes first.
  const isAboutLink = form.problem === 'roomGone' && !form.code;
  const problem = problemView(words, form);
  return html`${isAboutLink ? problem : nothing}
    <p>${words.say('roomIntro')}</p>
    <div class="line">
      ${ownNameField(words, form, actions, form.code.trim() ? actions.join : actions.open)}
    </div>
    ${form.offersSlow ? turnDaysField(words, form, actions) : nothing}
    <div class="buttons">${textButton(words, 'openRoom', actions.open, { classes: 'primary' })}</div>
    <div class="line apart">
      ${codeField(words.say('roomHaveCode'), form.code, (code) => actions.amend({ code }), actions.join)}
      ${textButton(words, 'join', actions.join)}
    </div>
    ${isAboutLink ? nothing : problem} ${rules}
    ${
      form.offersSlow && showDevices
        ? html`<div class="buttons">
            ${textButton(words, 'roomOtherDevice', showDevices, { part: 'devices' })}
          </div>`
        : nothing
    }`;
}
