import { css } from 'lit';

/** The bodies of the fetched panels. */
export const panelStyles = css`
  .strips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

  table small {
    display: block;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font: inherit;
    color: inherit;
  }

  th,
  td {
    padding: 0.3em 0;
    border-bottom: 1px solid var(--_line);
    font-weight: 600;
    text-align: start;
    overflow-wrap: normal;
  }

  td {
    padding-inline-start: 0.4em;
    text-align: end;
  }

  td .strip {
    width: min(6em, 27cqw);
    max-width: none;
  }

  .legend {
    display: flex;
    gap: 0.6em;
  }

  kbd {
    display: inline-block;
    min-width: 2.8em;
    margin-inline-end: 0.3em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 4);
    font: inherit;
    text-align: center;
  }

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

  .sheet {
    margin-top: 0.8em;
    overflow-x: auto;
  }

  .sheet :is(th, td) {
    height: 2.4em;
    padding: 0 0.3em;
    font-size: 0.87em;
    text-align: center;
  }

  .sheet td {
    border-inline-start: 1px solid var(--_line);
    color: var(--_pen);
  }

  .sheet tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    border-inline-start: 0;
    background: var(--_paper);
    font-weight: 400;
    text-align: start;
  }

  .sheet button {
    width: 100%;
    min-width: 2.6em;
    height: 2.9em;
  }
`;
