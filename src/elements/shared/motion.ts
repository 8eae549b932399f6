export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Runs a Web Animation, unless the visitor asked for less motion. */
export function animate(target: Element | null, frames: Keyframe[], duration: number): void {
  if (!duration || prefersStillness()) return;
  for (const running of target?.getAnimations() ?? []) running.cancel();
  target?.animate(frames, { duration });
}
