import { css } from 'lit';

export const statsStyles = css`
  .report .streak {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.8em;
    padding: 0.5em 0.8em;
    border-radius: calc(var(--_radius) / 2.5);
    background: var(--_tint);
  }

  .report .rivalries th[scope='row'] {
    width: 60%;
  }

  .report .rivalries td {
    color: var(--_pen);
    font: italic 700 1.1em var(--_display-font);
  }

  .report .share {
    display: block;
    width: 100%;
    height: 0.3em;
    margin-block: 0.1em 0.15em;
    border-radius: 0.15em;
    background: var(--_line);
    fill: var(--_accent);
  }

  .report .people td {
    color: var(--_pen);
    font-size: 0.93em;
    white-space: nowrap;
  }

  .report .people tr > :not(:first-child) {
    padding-inline-start: 0.65em;
  }

  .report .people th[scope='col'] {
    font-size: 0.75em;
  }

  .report .people th[scope='row'] {
    width: 100%;
    overflow-wrap: anywhere;
  }

  .report .people th:has(.person) {
    padding: 0;
  }

  .report .person {
    display: flex;
    align-items: center;
    width: 100%;
    min-width: var(--_target);
    min-height: var(--_target);
    color: var(--_pen);
    font-weight: 600;
    line-height: 1.15;
    text-align: start;
  }

  .report .person .chevron {
    flex: none;
    width: 0.9em;
  }

  .report .ranking {
    margin-top: 0.6em;
    font-size: 0.9em;
  }

  .report .past-sheet {
    margin-top: 0.5em;
    overflow-x: auto;
  }

  .report .past-sheet tr > * {
    padding-inline: 0.4em;
    white-space: nowrap;
  }

  .report .past-sheet tr > :not(:first-child) {
    border-inline-start: 1px solid var(--_line);
    color: var(--_pen);
    text-align: center;
  }

  .report .past-sheet tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    padding-inline-start: 0;
    background: var(--_paper);
  }

  .report .past-sheet tr:last-child > * {
    font-weight: 700;
  }

  .report .trends {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    gap: 0.6em 1em;
    margin-top: 0.3em;
  }

  .report figure {
    display: grid;
    align-content: space-between;
    gap: 0.3em;
  }

  .report figcaption small {
    display: block;
  }

  .report figure svg {
    width: 100%;
    max-height: 6em;
    border-bottom: 1px solid var(--_soft-ink);
    fill: color-mix(in srgb, var(--_pen) 60%, var(--_paper));
  }

  .report .last-bar {
    fill: var(--_pen);
  }

  .report .rule-set {
    align-items: center;
    gap: 0.6em;
  }

  .report .rule-set select {
    min-height: var(--_target);
    text-overflow: ellipsis;
  }

  .report .other-rules {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
    margin-block: 0.4em;
  }

  .report .other-rules p {
    flex: 1 0 9em;
  }

  .report .past-games li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin-top: 0.3em;
  }

  .report .past-games .tool {
    width: var(--_target);
    height: var(--_target);
    margin-inline-end: -0.5em;
    color: var(--_soft-ink);
  }

  .report .deleting {
    grid-column: 1 / -1;
    padding: 0 0 0.5em 0.6em;
    border-inline-start: 3px solid var(--_slip);
  }

  .report .past-game {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.5em;
    width: 100%;
    min-height: var(--_target);
    padding-block: 0.3em;
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_line);
    text-align: start;
    overflow-wrap: anywhere;
  }

  .report .past-win {
    border-color: var(--_accent);
    background: var(--_tint);
  }

  .report .past-game b {
    max-width: 9em;
  }

  .report .past-score {
    color: var(--_pen);
    font: italic 700 1.05em/1.2 var(--_display-font);
    text-align: end;
  }

  .report .past-game small {
    grid-area: 2 / 1 / 3 / 3;
  }

  .report .past-game .chevron {
    grid-area: 1 / 3 / 3;
    color: var(--_soft-ink);
  }

  .report :is(.file-news, .deletion-news) {
    scroll-margin-block: 3em;
    outline: 0;
    font-weight: 600;
    text-align: center;
  }

  .report .file-news small {
    display: block;
    overflow-wrap: anywhere;
  }

  .report .clearing {
    margin-top: 1em;
    border-top: 1px solid var(--_line);
  }

  .report .clearing .button {
    width: 100%;
    margin-top: 0.6em;
  }

  .report .asking small {
    color: var(--_ink);
  }

  .report :is(.asking .button, .destroys) {
    border-color: var(--_slip);
    box-shadow: inset 0 0 0 2px var(--_slip);
  }
`;
