import type { GameState } from '../../core/game/state.js';
import type { Move, Position } from '../../core/rules/position.js';
import { WIN_ERROR, type Hint, type Reason } from '../../core/strategy/hint.js';
import { VISIBLE_POINTS } from '../../core/strategy/judge.js';
import { moveTextAt, toTenths } from '../../ui/texts/move-text.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';

const REASON_TEXTS: Record<Reason['kind'], TextKey> = {
  make: 'hintAim',
  more: 'hintMore',
  sum: 'hintSum',
  save: 'hintSave',
  write: 'hintWrite',
  scratch: 'hintScratch',
  gamble: 'hintGamble',
  bank: 'hintBank',
  win: 'hintWin',
  none: 'hintMove',
};

/** A chance to win is shown in steps that are wider than its error. */
const WIN_STEP = 0.05;
/** Moves closer than this in chance to win are told apart by their points. */
const CLOSE_WIN = 0.005;
/** The characters that three lines of a phone's status line hold. */
const ROOM = 135;

function reasonText(words: Words, move: string, reason: Reason): string {
  return words.say(REASON_TEXTS[reason.kind], {
    move,
    ...('box' in reason && { box: reason.box }),
    ...('chance' in reason && { chance: words.percent(reason.chance) }),
  });
}

function runnerUpText(words: Words, move: string, loss: NonNullable<Hint['runnerUp']>): string {
  if (loss.win >= WIN_ERROR) {
    const chance = words.percent(Math.round(loss.win / WIN_STEP) * WIN_STEP);
    return words.say('hintNextWin', { move, cost: words.say('hintRoughly', { chance }) });
  }
  if (loss.win >= CLOSE_WIN || loss.points <= -VISIBLE_POINTS) return words.say('hintNextClose', { move });
  // Nothing is called about as good that the review would call a mistake.
  if (loss.points < VISIBLE_POINTS) return words.say(loss.isMistake ? 'hintNextClose' : 'hintTie', { move });
  return words.say('hintNext', { move, cost: words.points(toTenths(loss.points)) });
}

export function hintSentences(words: Words, state: GameState, hint: Hint): string[] {
  const { move, reason, runnerUp } = hint;
  const named = (each: Move) => moveTextAt(words, state.rules, state as Position, each);
  const advice = reasonText(words, named(move), reason);
  const safety = reason.kind === 'make' && reason.safe ? [words.say('hintSafe', { box: reason.safe })] : [];
  const next = runnerUp ? [runnerUpText(words, named(runnerUp.move), runnerUp)] : [];

  const whole = [advice, ...safety, ...next];
  // Two sentences are always shown. Where more do not fit, the next best matters least.
  const isCrowded = whole.length > 2 && whole.join(' ').length > ROOM;
  return isCrowded ? [advice, ...safety] : whole;
}
