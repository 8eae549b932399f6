import type { PadRecord } from '../../core/pad/record.js';
import { departureToUndo } from '../../core/pad/seat-changes.js';
import { leadersOf, openBoxes } from '../../core/rules/card.js';
import type { Words } from '../../ui/texts/words.js';
import type { PadProps } from './props.js';

/** What an undo of `record` takes back, or took. Undefined if there is nothing to undo. */
export function undoText(
  words: Words,
  record: PadRecord,
  tense: 'padUndoes' | 'padUndone',
): string | undefined {
  const departure = departureToUndo(record);
  if (departure) {
    const seats = record.seats.toSpliced(departure.seat, 0, { name: departure.name, level: null });
    return words.say(`${tense}Departure`, {
      name: words.name(seats, Math.min(departure.seat, seats.length - 1)),
    });
  }
  const entry = record.entries.at(-1);
  if (!entry) return undefined;
  const name = words.name(record.seats, entry.seat);
  if ('instantWin' in entry) return words.say(`${tense}Instant`, { name });
  const { box, points } = entry;
  const overwritten = record.entries.findLast(
    (other, index, { length }): other is typeof entry =>
      index < length - 1 && other.seat === entry.seat && 'box' in other && other.box === box,
  );
  if (points === null || typeof overwritten?.points === 'number')
    return words.say(`${tense}Clear`, { name, box });
  return points ? words.say(tense, { name, box, points }) : words.say(`${tense}Scratch`, { name, box });
}

/** The evening's wins, once there are any. */
export function tallyText({ words, wins }: PadProps): string | undefined {
  if (!wins?.length) return undefined;
  const counts = wins.map(({ name, count }) => words.say('tallyEntry', { name, count }));
  return words.say('tally', { wins: words.list(counts) });
}

/** What matters most beside whose turn it is. */
function remark(props: PadProps): string {
  const { words, state, undone } = props;
  const { seats, seat, cards, totals, rules } = state;
  const open = cards.map((card) => openBoxes(card, rules));
  const [leader] = leadersOf(cards);
  const [first, second] = [...totals].sort((a, b) => b - a);
  const behind = open[seat].length - Math.min(...open.map(({ length }) => length));
  if (undone) return undoText(words, undone, 'padUndone')!;
  if (behind > 1) return words.say('catchingUp', { count: behind });
  if (rules.obligada) return words.say('due', { box: open[seat][0] });
  if (first > second)
    return words.say('leads', { name: words.name(seats, leader), points: words.points(first - second) });
  return tallyText(props) ?? words.say('pickBox');
}

export function statusOf(props: PadProps): string[] {
  const { words, state } = props;
  return state.result
    ? [words.say('gameOver')]
    : [words.about('turn', state.seats, state.seat), remark(props)];
}
