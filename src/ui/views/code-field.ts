import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { onEnter, valueOf } from './fields.js';

/** A code in groups of four, to read aloud. */
export const spokenCode = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

export const codeField = (
  label: string,
  code: string,
  onInput: (code: string) => void,
  submit: () => void,
): TemplateResult =>
  html`<label class="labelled">
    ${label}
    <input
      class="typed-code"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      .value=${live(code)}
      @input=${(event: Event) => onInput(valueOf(event))}
      @keydown=${onEnter(submit)}
    />
  </label>`;
