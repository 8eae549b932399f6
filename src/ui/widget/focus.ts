/** The focused element under a root, looking into shadow roots. */
export function focusedIn(root: DocumentOrShadowRoot): HTMLElement | null {
  const active = root.activeElement as HTMLElement | null;
  return (active?.shadowRoot && focusedIn(active.shadowRoot)) ?? active;
}

/** Whether focus is on something that can still be used. Browsers take a frame to notice that it is not. */
export function holdsFocus(root: ShadowRoot): boolean {
  const active = root.activeElement;
  if (!active || active.closest('[inert], [hidden], dialog:not([open])')) return false;
  return !focusedIn(root)!.matches(':disabled');
}

/** Focuses the first candidate that will have it, without scrolling the page. */
export function focusFirst(root: ShadowRoot, candidates: (HTMLElement | null | undefined)[]): void {
  for (const candidate of candidates) {
    candidate?.focus({ preventScroll: true });
    if (holdsFocus(root)) return;
  }
}
