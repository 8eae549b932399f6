import type { Action } from '../views/buttons.js';
import { pageSlotOf } from './keys.js';

/** A second press this soon is a bounce, by whatever device. */
const BOUNCE_MS = 280;
/** A second tap this soon on the same spot was on its way before the first one's result could be seen. */
export const LATE_TAP_MS = 700;
const SAME_SPOT_PX = 16;

export const targetsOf = (event: Event): Element[] =>
  event.composedPath().filter((node) => 'matches' in node) as Element[];

/** The button that a press landed on, in whichever shadow root. */
const buttonOf = (event: Event): Element | undefined =>
  targetsOf(event).find(({ localName }) => localName === 'button');

/**
 * A capturing click listener that swallows a press which cannot have been meant for what it landed on. Controls
 * with the class `repeatable` may be pressed again at once, and those with `paced` as soon as they are released.
 * A die, which is `holdable`, is repeatable for a key or a script and paced for a finger.
 */
export class PressGuard {
  readonly capture = true;
  /** Off where nothing is animated, so that there is nothing to wait for. */
  readonly #awaitsLateTaps: () => boolean;
  readonly #blockedUntil = new Map<string, number>();
  readonly #seen = new WeakSet<Event>();
  #last?: { button: Element; time: number; x: number; y: number };

  constructor(awaitsLateTaps: () => boolean) {
    this.#awaitsLateTaps = awaitsLateTaps;
  }

  /** Ignores presses inside `selector` for a while. It needs a tag, since a page may use the same class names. */
  block(selector: string, milliseconds: number): void {
    this.#blockedUntil.set(
      selector,
      Math.max(performance.now() + milliseconds, this.#blockedUntil.get(selector) ?? 0),
    );
  }

  /** Whether a press counts that came by no button of ours, but by a key or the page's own control. */
  admits({ name, restarts, isRepeatable }: Action): boolean {
    const selector = `button.${restarts ? 'restarts' : name}`;
    const isBlocked = performance.now() < (this.#blockedUntil.get(selector) ?? 0);
    // After a refused press too, so that a held key's quick repeats do not count in turn.
    if (!isRepeatable) this.block(selector, BOUNCE_MS);
    return !isBlocked;
  }

  handleEvent(event: MouseEvent): void {
    // A part inside another part passes the guard twice.
    if (pageSlotOf(event) || this.#seen.has(event)) return;
    this.#seen.add(event);
    if (this.#isBlocked(event) || this.#isSecondHalf(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const button = buttonOf(event);
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const repeatable = event.detail ? '.repeatable' : '.repeatable, .holdable';
    this.#last = button && !button.matches(repeatable) ? { button, time, x, y } : undefined;
  }

  #isBlocked(event: MouseEvent): boolean {
    const now = performance.now();
    return [...this.#blockedUntil].some(
      ([selector, until]) => now < until && targetsOf(event).some((target) => target.matches(selector)),
    );
  }

  #isSecondHalf(event: MouseEvent): boolean {
    const last = this.#last;
    if (!last) return false;
    const elapsed = event.timeStamp - last.time;
    const isSameButton = buttonOf(event) === last.button;
    const isSameSpot =
      event.detail > 0 && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    if (elapsed < BOUNCE_MS) return isSameButton || isSameSpot;
    const isPaced = isSameButton && last.button.matches('.paced, .holdable');
    return elapsed < LATE_TAP_MS && isSameSpot && !isPaced && this.#awaitsLateTaps();
  }
}
