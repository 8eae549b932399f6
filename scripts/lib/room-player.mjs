// The protocol, as a program that is not the widget would speak it.

export const BOXES = 'ones twos threes fours fives sixes escalera full poker generala doble chance'.split(
  ' ',
);

/** The seat in turn and its next move: three rolls with a hold between them, and then the first open box. */
export function nextMove({ record: { turns, seats } }) {
  const turn = turns.at(-1)?.box === null ? turns.at(-1) : undefined;
  const index = turn ? turns.length - 1 : turns.length;
  const seat = index % seats.length;
  if (!turn) return { seat, move: { type: 'roll' } };
  const { throws } = turn;
  if (throws.length === 3) {
    const written = turns.filter((_, each) => each % seats.length === seat).map(({ box }) => box);
    return { seat, move: { type: 'score', box: BOXES.find((box) => !written.includes(box)) } };
  }
  const held = [0, 1, 2, 3, 4].map((die) => die < throws.length);
  return {
    seat,
    move: throws.at(-1).held.join() === held.join() ? { type: 'roll' } : { type: 'hold', held },
  };
}

/** Cuts an event stream's text into messages, and hands each one's data to `onData`. */
export function eventReader(onData) {
  let rest = '';
  return (text) => {
    const events = (rest + text).split('\n\n');
    rest = events.pop();
    for (const event of events) if (event.startsWith('data: ')) onData(event.slice('data: '.length));
  };
}
