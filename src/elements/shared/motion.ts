/** Runs a Web Animation, unless the visitor asked for less motion. */
export function animate(target: Element | null, frames: Keyframe[], duration: number): void {
  if (!duration || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const running of target?.getAnimations() ?? []) running.cancel();
  target?.animate(frames, { duration });
}
