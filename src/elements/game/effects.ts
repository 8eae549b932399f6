import { playSound } from '../../browser/sound.js';
import type { News } from '../../game/state.js';
import type { GeneralaDie } from '../die/die.js';
import { animate } from '../shared/motion.js';

const CUP_THROW: Keyframe[] = [
  { transform: 'none' },
  { transform: 'translateY(-10%) rotate(-14deg)', offset: 0.12 },
  { transform: 'translate(8%, -8%) rotate(68deg)', offset: 0.4, easing: 'ease-in-out' },
  { transform: 'none' },
];

/** The cup tips, and the dice that were not held tumble out. */
export function animateNews(root: ParentNode, news: News, flight: number): void {
  if (news.type !== 'roll' || !flight) return;
  animate(root.querySelector('.cup'), CUP_THROW, flight);
  root.querySelectorAll<GeneralaDie>('generala-die').forEach((die, index) => {
    if (!news.detail.held[index]) die.tumble(flight);
  });
}

export function soundNews({ type, detail }: News): void {
  if (type === 'roll') playSound('roll');
  if (type === 'score') playSound(detail.servida ? 'servida' : 'pen');
  if (type === 'end' && detail.instant) playSound('fanfare');
}
