/** Calls back when `target` changes size. An observer from another window than the target's reports false loops. */
export function watchSize(target: Element, onResize: () => void): ResizeObserver {
  const observer = new (target.ownerDocument.defaultView ?? window).ResizeObserver(onResize);
  observer.observe(target);
  return observer;
}
