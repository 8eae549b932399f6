import { css } from 'lit';

/** The fields of any panel that has some. */
export const fieldStyles = css`
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-block: 0.4em;
  }

  .fields input {
    flex-basis: 4.6em;
  }

  .fields select {
    flex-basis: 6.4em;
  }

  input,
  select {
    flex: 1;
    width: 0;
    height: 2.45em;
    padding: 0 0.4em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 2.5);
    color: inherit;
    background: var(--_paper);
    font: inherit;
    /* Under 16px a phone zooms the page when the field is focused. */
    font-size: max(1em, 16px);
  }

  ::placeholder {
    color: var(--_soft-ink);
    opacity: 1;
  }

  .fields .tool {
    width: 2.5em;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    margin-top: 0.5em;
  }

  .chips .button {
    padding-inline: 0.7em;
  }

  .body [role='status'] {
    margin: 0.2em 0 0;
  }

  .problem {
    font-weight: 700;
  }
`;
