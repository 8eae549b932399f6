const CHECK_MS = 100;
const MOST_CHECKS = 30;

/** Optimisers that delay scripts shadow `readyState` to say "loading", and hold back or rename the event. */
const isParsing = (): boolean => Reflect.get(Document.prototype, 'readyState', document) === 'loading';

/** Runs `action` now, or once the page is parsed, so that scripts below the element can be listening. */
export function afterParsing(action: () => void): void {
  if (!isParsing()) return action();
  let checks = 0;
  let hasRun = false;
  const run = () => {
    clearInterval(timer);
    if (hasRun) return;
    hasRun = true;
    action();
  };
  const timer = setInterval(() => (!isParsing() || ++checks >= MOST_CHECKS) && run(), CHECK_MS);
  document.addEventListener('DOMContentLoaded', run, { once: true });
}
