import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_ROOM_NAME } from '../../../core/protocol/room.js';
import type { Words } from '../../../ui/texts/words.js';
import { textButton } from '../../../ui/views/buttons.js';
import { isPlainEnter, valueOf } from '../../../ui/views/fields.js';
import { problemText } from '../wording.js';
import type { Form, LobbyActions } from './props.js';

/** No `<form>`: a sandboxed frame would refuse to submit it. */
const onEnter = (submit: () => void) => (event: KeyboardEvent) => {
  if (isPlainEnter(event)) submit();
};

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

/** A room of one's own, or a friend's code. */
export function joinView(words: Words, form: Form, actions: LobbyActions, rules: unknown): TemplateResult {
  return html`<p>${words.say('roomIntro')}</p>
    <div class="line">
      ${ownNameField(words, form, actions, form.code.trim() ? actions.join : actions.open)}
    </div>
    <div class="buttons">${textButton(words, 'openRoom', actions.open, { classes: 'primary' })}</div>
    <div class="line apart">
      <label class="labelled">
        ${words.say('roomHaveCode')}
        <input
          class="typed-code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          .value=${live(form.code)}
          @input=${(event: Event) => actions.amend({ code: valueOf(event) })}
          @keydown=${onEnter(actions.join)}
        />
      </label>
      ${textButton(words, 'join', actions.join)}
    </div>
    ${problemView(words, form)} ${rules}`;
}
