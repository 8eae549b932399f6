import { moveDie } from '../../die/die-motion.js';
import { MOUTH_Y, pathFromCup } from './die-path.js';
import { restTimes } from './timing.js';

// The throw from the cup, which is a chunk of its own.

/** The share of the throw that each die spends out of the cup. */
const ROLLING = 0.5;
/** The cup's height while it pours, in widths of a die. */
const POURING_SIZE = { least: 1.35, most: 2.3 };
/** The cup's drawing: its width to its height, and how far its mouth is from its middle. */
const CUP = { aspect: 100 / 120, mouth: 42 / 120 };

const middleOf = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

/** The cup is shaken on its way to `mouth`, is upside down from `pours` to `isEmpty`, and is put back. */
function cupFrames(
  cup: DOMRect,
  mouth: { x: number; y: number },
  dieSize: number,
  pours: number,
  isEmpty: number,
): Keyframe[] {
  const drawn = Math.min(cup.height, cup.width / CUP.aspect);
  const height = Math.min(POURING_SIZE.most * dieSize, Math.max(POURING_SIZE.least * dieSize, drawn));
  const home = middleOf(cup);
  const [x, y] = [(mouth.x - home.x) / cup.width, (mouth.y - CUP.mouth * height - home.y) / cup.height];
  const pose = (offset: number, way: number, degrees: number, { lift = 0, opacity = 1 } = {}) => ({
    offset,
    opacity,
    transform: `translate(${100 * x * way}%, ${100 * (y * way - (lift * dieSize) / cup.height)}%) scale(${1 + (height / drawn - 1) * way}) rotate(${degrees}deg)`,
  });
  // To a place below the row it fades, since it would cross the dice as they are being read.
  const wayBack =
    home.y < mouth.y
      ? [pose(isEmpty + 0.24, 0.8, 0, { lift: 0.3 })]
      : [
          pose(isEmpty + 0.15, 1, 150, { lift: 0.45, opacity: 0 }),
          pose(isEmpty + 0.16, 0, 0, { opacity: 0 }),
        ];
  return [
    pose(0, 0, 0),
    pose(pours * 0.3, 0.4, 18),
    pose(pours * 0.55, 0.8, -12),
    pose(pours, 1, 170),
    pose((pours + isEmpty) / 2, 1, 188),
    pose(isEmpty, 1, 176, { lift: 0.1 }),
    ...wayBack,
    pose(1, 0, 0),
  ];
}

/** Pours these dice out over the middle of their row. Those with the longest way go first, so none overtakes. */
export function throwFromCup(cup: Element, row: Element[], thrown: Element[], duration: number): Animation[] {
  const [first, last] = [row[0], row.at(-1)!].map((die) => die.getBoundingClientRect());
  const size = first.width;
  const mouth = { x: (middleOf(first).x + middleOf(last).x) / 2, y: middleOf(first).y + MOUTH_Y * size };
  const ways = thrown
    .map((die) => ({ die, mouthX: (mouth.x - middleOf(die.getBoundingClientRect()).x) / size }))
    .sort((one, other) => Math.abs(other.mouthX) - Math.abs(one.mouthX));
  const leaves = restTimes(ways.length).map((rests) => rests - ROLLING);
  const frames = cupFrames(cup.getBoundingClientRect(), mouth, size, leaves[0], leaves.at(-1)! + 0.08);
  return [
    cup.animate(frames, duration),
    cup.previousElementSibling!.animate({ opacity: [1, 0, 0, 1], offset: [0, 0.1, 0.85, 1] }, duration),
    ...ways.flatMap(({ die, mouthX }, order) =>
      moveDie(die, pathFromCup(mouthX), {
        delay: leaves[order] * duration,
        duration: ROLLING * duration,
        fill: 'backwards',
      }),
    ),
  ];
}

/** The dice jump for joy, one after another. */
export function hop(dice: Element[]): void {
  const motion = {
    body: [{ transform: 'translateY(-22%)', offset: 0.4 }],
    shadow: [{ transform: 'scale(0.8)', opacity: 0.6, offset: 0.4 }],
  };
  dice.forEach((die, order) =>
    moveDie(die, motion, { delay: order * 70, duration: 380, iterations: 2, easing: 'ease-in-out' }),
  );
}
