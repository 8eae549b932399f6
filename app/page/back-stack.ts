import type { Screen, Screens } from './screens.js';

interface Entry {
  depth: number;
  screen?: Screen;
}

export const currentEntry = (): Entry => (history.state as Entry | null) ?? { depth: 0 };

/** Keeps one entry of the browser's history for each layer on show, so that Back closes the top one. */
export class BackStack {
  readonly #screens: Screens;
  #isGoingBack = false;

  constructor(screens: Screens, onChange: () => void) {
    this.#screens = screens;
    addEventListener('popstate', () => {
      if (!this.#isGoingBack) this.#followVisitor();
      this.#isGoingBack = false;
      onChange();
    });
  }

  /** After the layers have changed. */
  update(): void {
    if (this.#isGoingBack) return;
    const { depth, current: screen } = this.#screens;
    const entry = currentEntry();
    if (depth < entry.depth) {
      this.#isGoingBack = true;
      return history.go(depth - entry.depth);
    }
    // The first screen's entry keeps no link, which a reload there would follow again.
    const address = location.href;
    if (!entry.depth && location.search) history.replaceState(null, '', location.pathname);
    if (entry.depth && entry.screen !== screen) history.replaceState({ ...entry, screen }, '');
    for (let next = entry.depth + 1; next <= depth; next++)
      history.pushState({ depth: next, screen }, '', address);
  }

  #followVisitor(): void {
    const { depth, screen } = currentEntry();
    if (!screen) this.#screens.closeAll();
    else if (!this.#screens.current) this.#screens.show(screen);
    else if (depth < this.#screens.depth) this.#screens.closeTop();
  }
}
