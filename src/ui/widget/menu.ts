import type { ReactiveController, ReactiveElement } from 'lit';
import { targetsOf } from './press-guard.js';

/** Whether the bar's menu is open, and what closes it: a choice, Escape, a panel, or a press or the focus elsewhere. */
export class Menu implements ReactiveController {
  isOpen = false;

  readonly #host: ReactiveElement;
  /** A panel lies over the bar, or the page's own layout has replaced it. */
  readonly #isOutOfReach: () => boolean;

  constructor(host: ReactiveElement, isOutOfReach: () => boolean) {
    this.#host = host;
    this.#isOutOfReach = isOutOfReach;
    host.addController(this);
  }

  /** It is heard before an item acts, so a panel that the item opens gives the focus back to the menu's button. */
  readonly onPress = {
    capture: true,
    handleEvent: (event: Event): void => {
      const isOn = (selector: string) => targetsOf(event).some((target) => target.matches(selector));
      if (this.isOpen ? isOn('button.setting') : !isOn('button.opens-menu')) return;
      this.#buttons[0].focus({ preventScroll: true });
      this.#set(!this.isOpen);
    },
  };

  readonly onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node | null)) this.#set(false);
  };

  /** Returns whether the key was one of the open menu's. */
  readonly onKey = (event: KeyboardEvent): boolean => {
    const buttons = this.#buttons;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)!.focus();
    if (event.key !== 'Escape') return step !== undefined;
    buttons[0].focus();
    this.#set(false);
    return true;
  };

  hostUpdate(): void {
    if (this.#isOutOfReach()) this.isOpen = false;
  }

  hostDisconnected(): void {
    this.#set(false);
  }

  /** The menu's own, and then the items that the page has not hidden. */
  get #buttons(): HTMLElement[] {
    const [own, ...items] = this.#host.renderRoot.querySelectorAll<HTMLElement>('.menu-area button:enabled');
    return [own, ...items.filter(({ offsetWidth }) => offsetWidth)];
  }

  #set(isOpen: boolean): void {
    if (isOpen !== this.isOpen) this.#host.requestUpdate();
    this.isOpen = isOpen;
  }
}
