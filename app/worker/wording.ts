import type { RoomNotification } from 'generala-widget/engine';
import { language, texts } from '../texts/index.js';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function wordingOf({ type, room }: RoomNotification): { title: string; body: string } {
  const { seats, you, totals, winners, hoursLeft } = room;
  const nameOf = (seat: number) => seats[seat].name || (seats[seat].level ? texts.computer : `#${seat + 1}`);
  const others = [...seats.keys()].filter((seat) => seat !== you);
  const rivals = new Intl.ListFormat(language).format(new Set(others.map(nameOf)));
  const scores = totals
    .map((total, seat) => `${seat === you ? texts.you : nameOf(seat)} ${total}`)
    .join(' · ');
  if (type === 'turn') return { title: texts.turn(rivals), body: scores };
  if (type === 'reminder') return { title: texts.reminder(hoursLeft!), body: texts.against(rivals) };
  if (winners.length > 1) return { title: texts.draw, body: scores };
  return {
    title: winners[0] === you ? texts.won(rivals) : capitalised(texts.lost(nameOf(winners[0]))),
    body: scores,
  };
}
