import type { DieMotion } from '../../die/die-motion.js';

// A die's way from the cup to its place. Lengths are in widths of a die, from that place, and `time` runs from 0 to 1.
//
// A turning cube needs 1.73 widths, and neighbours stand 1.1 apart. So a die first runs along a lane above the row,
// small because it is far away. It grows only in its own column, where it rolls straight towards the player.

/** Where the cup's mouth is. */
export const MOUTH_Y = -1.5;
const LANE_Y = -1.12;
const LANE_SIZE = 0.52;
/** When it has reached its column, and when its place. It then rocks once. */
const IN_COLUMN = 0.5;
const IN_PLACE = 0.86;
const KEYFRAMES = 28;

const between = (from: number, to: number, share: number): number => from + (to - from) * share;
const shareOf = (time: number, start: number, end: number): number =>
  Math.min(1, Math.max(0, (time - start) / (end - start)));
const easeOut = (share: number): number => 1 - (1 - share) ** 2;
const easeInOut = (share: number): number => share * share * (3 - 2 * share);
const arc = (share: number): number => 4 * share * (1 - share);

/** Two bounces, and then the rise of a cube that rolls over its edge. */
const heightAt = (time: number): number =>
  0.3 * arc(shareOf(time, 0.14, 0.42)) +
  0.14 * arc(shareOf(time, 0.42, 0.62)) +
  0.05 * arc(shareOf(time, 0.62, IN_PLACE));

/** `mouthX` is where the cup's mouth is. */
export function pathFromCup(mouthX: number): DieMotion {
  const side = mouthX > 0 ? -1 : 1;
  const [yaw, spin, pitch] = [
    side * between(200, 340, Math.random()),
    between(-130, 130, Math.random()),
    between(430, 600, Math.random()),
  ];
  const poses = Array.from({ length: KEYFRAMES + 1 }, (_, frame) => {
    const time = frame / KEYFRAMES;
    const across = easeOut(shareOf(time, 0, IN_COLUMN));
    const down = easeInOut(shareOf(time, IN_COLUMN - 0.06, IN_PLACE));
    const wobble = 1 - easeOut(shareOf(time, 0, IN_COLUMN + 0.14));
    return {
      x: mouthX * (1 - across),
      y: between(MOUTH_Y, LANE_Y, easeOut(shareOf(time, 0, 0.14))) * (1 - down),
      height: heightAt(time),
      size: between(
        LANE_SIZE * easeOut(shareOf(time, 0, 0.1)),
        1,
        easeInOut(shareOf(time, IN_COLUMN, IN_PLACE)),
      ),
      turns: `rotate(${spin * wobble}deg) rotateY(${-yaw * wobble}deg) rotateX(${pitch * (1 - shareOf(time, 0, IN_PLACE)) ** 1.25 - 11 * arc(shareOf(time, IN_PLACE, 1))}deg)`,
    };
  });
  const at = (x: number, y: number, size: number) => `translate(${100 * x}%, ${100 * y}%) scale(${size})`;
  return {
    body: poses.map(({ x, y, height, size }) => ({ transform: at(x, y - height, size) })),
    cube: poses.map(({ turns }) => ({ transform: turns })),
    shadow: poses.map(({ x, y, height, size }) => ({
      transform: at(x, y + (1 - size) * 0.25, size * (1 + height)),
      opacity: 1 - height,
    })),
  };
}
