const isField = ({ target }: Event): boolean => (target as Element).matches('input, select, textarea');

/** What the page has put in a slot is the page's own business. */
export const isSlotted = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Element).localName === 'slot');

/** Seen from the page, typing in a shadow root is a key press on no field, which would fire its shortcuts. */
export function keepTyping(event: KeyboardEvent): void {
  if (isField(event) && !isSlotted(event) && event.key !== 'Tab' && !event.ctrlKey && !event.metaKey)
    event.stopPropagation();
}

/** Keeps the widget's keys from the page. `pressShortcut` returns whether the key was one of them. */
export function handleKey(event: KeyboardEvent, pressShortcut?: (event: KeyboardEvent) => boolean): void {
  keepTyping(event);
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isSlotted(event)) return;
  const isShortcut = pressShortcut?.(event);
  const isPress = ['Enter', ' '].includes(event.key) && !isField(event);
  if (isShortcut || (isPress && event.repeat)) event.preventDefault();
  if (isShortcut || isPress) event.stopPropagation();
}

/** Safari ends a composition just before the Enter that confirms it, and marks that key only by this code. */
export const isPlainEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;
