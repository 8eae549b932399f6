const isField = (event: Event): boolean => {
  const target = event.composedPath()[0] as HTMLElement;
  return target.matches('input, select, textarea') || target.isContentEditable;
};

/** The slot through which an event reached its listener, if it began in what the page put there. */
export function pageSlotOf(event: Event): string | undefined {
  const path = event.composedPath() as HTMLSlotElement[];
  const below = path.slice(0, path.indexOf(event.currentTarget as HTMLSlotElement));
  return below.findLast(({ localName, name }) => localName === 'slot' && name)?.name;
}

/** Seen from the page, typing in a shadow root is a key press on no field, which would fire its shortcuts. */
export function keepTyping(event: KeyboardEvent): void {
  if (isField(event) && !pageSlotOf(event) && event.key !== 'Tab' && !event.ctrlKey && !event.metaKey)
    event.stopPropagation();
}

/**
 * Keeps the widget's keys from the page. `pressShortcut` returns whether the key was one of them. Shortcuts work
 * in a page's layout too, but its own fields and buttons keep their keys.
 */
export function handleKey(event: KeyboardEvent, pressShortcut?: (event: KeyboardEvent) => boolean): void {
  keepTyping(event);
  const slot = pageSlotOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (slot && (slot !== 'layout' || isField(event) || event.defaultPrevented)) return;
  const isShortcut = pressShortcut?.(event);
  const isPress = ['Enter', ' '].includes(event.key) && !isField(event) && !slot;
  if (isShortcut || (isPress && event.repeat)) event.preventDefault();
  if (isShortcut || isPress) event.stopPropagation();
}
