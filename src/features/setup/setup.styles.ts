import { css } from 'lit';

export const setupStyles = css`
  .rule {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.6em;
    min-height: 2.9em;
    border-bottom: 1px solid var(--_line);
  }

  .rule :is(input, select) {
    flex: none;
    width: 5em;
  }

  .rule select {
    width: auto;
    max-width: 100%;
  }

  .rule:has(select) {
    flex-wrap: wrap;
  }

  .rule [type='checkbox'] {
    width: 1.5em;
    height: 1.5em;
    accent-color: var(--_pen);
  }

  [aria-invalid='true'] {
    border: 3px double var(--_ink);
  }
`;
