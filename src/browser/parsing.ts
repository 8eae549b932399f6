/** Runs `action` now, or once the page is parsed, so that scripts below the element can be listening. */
export function afterParsing(action: () => void): void {
  if (document.readyState === 'loading')
    document.addEventListener('DOMContentLoaded', action, { once: true });
  else action();
}
