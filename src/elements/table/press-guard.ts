const GUARD_MS = 280;
const SAME_SPOT_PX = 10;

/** The button that a press landed on, in whichever shadow root. */
export const buttonOf = (event: Event): Element | undefined =>
  (event.composedPath() as Element[]).find(({ localName }) => localName === 'button');

/**
 * A capturing click listener that swallows the second half of a double tap: on the same button, or on
 * whatever the first half put under the finger. Controls with the class `repeatable` are left alone.
 */
export class PressGuard {
  readonly capture = true;
  #last?: { button: EventTarget | undefined; time: number; x: number; y: number };

  handleEvent(event: MouseEvent): void {
    const button = buttonOf(event);
    const last = this.#last;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    if (last && time - last.time < GUARD_MS) {
      const isSameSpot = event.detail > 0 && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
      if (button === last.button || isSameSpot) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    this.#last = button && !button.classList.contains('repeatable') ? { button, time, x, y } : undefined;
  }
}
