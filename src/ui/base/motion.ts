export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Kept here because `getAnimations` forces a layout. */
const latest = new WeakMap<Element, Animation>();

/** Runs a Web Animation in place of the target's last one, unless the visitor asked for less motion. */
export function animate(target: Element | null | undefined, frames: Keyframe[], duration: number): void {
  if (!target || !duration || prefersStillness()) return;
  latest.get(target)?.cancel();
  latest.set(target, target.animate(frames, { duration }));
}
