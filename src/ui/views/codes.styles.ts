import { css } from 'lit';

/** A code to show, with its QR code, and the labelled fields into which one is typed. */
export const codeStyles = css`
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5em;
    margin-top: 0.7em;
  }

  .line select {
    min-width: 6.5em;
  }

  .line.apart {
    margin-top: 1.2em;
    padding-top: 0.8em;
    border-top: 1px solid var(--_line);
  }

  .body .line .primary {
    min-width: 5.5em;
  }

  .labelled {
    display: grid;
    flex: 1 0 8em;
    gap: 0.2em;
    font-weight: 600;
  }

  .labelled input {
    width: 100%;
    font-weight: 400;
    height: 2.65em;
  }

  .typed-code {
    text-transform: uppercase;
  }

  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 0.7em;
    margin-top: 0.5em;
  }

  .invitation > div {
    display: grid;
    flex: 1 0 9.5em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }

  /* Dark on white in every theme, or a camera cannot read it. */
  .qr {
    width: clamp(8em, 38cqw, 10em);
    border-radius: calc(var(--_radius) / 4);
    color-scheme: only light;
    forced-color-adjust: none;
    shape-rendering: crispEdges;
  }

  .qr rect {
    fill: #fff;
  }

  .qr path {
    fill: #000;
  }

  .body .code {
    margin: 0;
    font:
      700 clamp(1em, 4.6cqw, 1.5em) / 1.1 ui-monospace,
      monospace;
    user-select: all;
  }
`;
