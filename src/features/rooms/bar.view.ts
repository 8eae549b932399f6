import { css, html, type TemplateResult } from 'lit';

/** One line and one button. Its height does not change with what it says, so nothing under it jumps. */
export const roomBar = (
  text: unknown,
  button: TemplateResult,
  isCovered: boolean,
  tone = '',
): TemplateResult =>
  html`<div class="room-bar ${tone}" part="room-bar" ?inert=${isCovered}>
    <p>${text}</p>
    ${button}
  </div>`;

export const roomBarStyles = css`
  .room-bar {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.2em 0.55em 0.2em 0.95em;
    border-bottom: 1px solid color-mix(in srgb, currentColor 22%, transparent);
    font-size: 0.87em;
    line-height: 1.1;
  }

  .room-bar p {
    flex: 1;
    text-wrap: balance;
  }

  .room-bar .button {
    flex: none;
    min-height: 2.4em;
  }

  /* A phone on its side has no height to spare for a full button. */
  @media (height < 31.25em) {
    .room-bar {
      padding-block: 0.1em;
    }

    .room-bar .button {
      min-height: 24px;
    }
  }
`;
