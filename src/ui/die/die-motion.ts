/** Keyframes for the three things that move with a die. */
export interface DieMotion {
  /** Its place and size, in shares of its own width. */
  body: Keyframe[];
  /** How it is turned. */
  cube?: Keyframe[];
  shadow: Keyframe[];
}

export function moveDie(die: Element, motion: DieMotion, timing: KeyframeAnimationOptions): Animation[] {
  return Object.entries(motion).flatMap(
    ([name, frames]) =>
      die.shadowRoot?.querySelector(`.${name}`)?.animate(frames as Keyframe[], timing) ?? [],
  );
}

/** A roll on the spot. It is small while it turns every way, so that it touches no neighbour. */
export function rollInPlace(): DieMotion {
  const spin = Math.random() < 0.5 ? -1 : 1;
  const path = (height: number) => [
    { transform: `translateY(${-height}%) scale(0.5)`, easing: 'ease-in' },
    { transform: 'translateY(0) scale(0.6)', offset: 0.55, easing: 'ease-out' },
    { transform: 'translateY(0) scale(1)' },
  ];
  const turned = (x: number, y: number) => `rotateY(${y * spin}deg) rotateX(${x}deg)`;
  return {
    body: path(25),
    shadow: path(0),
    cube: [
      { transform: turned(630, 200) },
      { transform: turned(170, 0), offset: 0.55, easing: 'ease-out' },
      { transform: turned(0, 0) },
    ],
  };
}
