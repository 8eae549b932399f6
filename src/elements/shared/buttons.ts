import { html, type TemplateResult } from 'lit';

export const textButton = (label: string, onPress: () => unknown, classes = ''): TemplateResult =>
  html`<button class="button ${classes}" part="button" @click=${onPress}>${label}</button>`;

/** Handles a request from a die or a card. It is its owner's business, and goes no further. */
export const onRequest =
  <Detail>(handle: (detail: Detail) => unknown) =>
  (event: CustomEvent<Detail>): void => {
    event.stopPropagation();
    handle(event.detail);
  };
