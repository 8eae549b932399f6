import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import { dateFormat } from '../../ui/texts/dates.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts } from '../../ui/views/buttons.js';
import { icon } from '../../ui/views/icons.js';
import { arrowButton } from '../../ui/views/report-controls.js';
import { ownSpreadView } from './own-spread.view.js';
import type { Progress, Schedule } from './source.js';

export interface CalendarProps {
  words: Words;
  /** As `2026-12`. */
  month: string;
  schedule: Schedule;
  progress: Progress;
  /** Practice then has other dice than the day had. */
  isRanked: boolean;
  turnTo: (month: string) => void;
  pick: (day: Day) => void;
}

export const monthOf = (day: Day): string => day.slice(0, 7);

const weekdayOf = (day: Day): number => new Date(day).getUTCDay();

/** Monday, where the browser does not know the language's own. */
function firstWeekday({ locale }: Words): number {
  const known: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale);
  return known.getWeekInfo?.().firstDay ?? 1;
}

function dayView({ words, schedule, progress, pick }: CalendarProps, day: Day, date: string): TemplateResult {
  const { today, firstDay } = schedule;
  const total = progress.days[day] as Progress['days'][Day] | undefined;
  const [kind, sign, said] =
    total === undefined
      ? ['', nothing, '']
      : total === null
        ? ['begun', '…', words.say('dayUnfinished')]
        : total === 'unknown'
          ? ['played', icon('check'), words.say('dayPlayed')]
          : ['played', words.number(total), words.points(total)];
  const isOpen = day <= today && (total !== undefined || day >= (firstDay ?? today));
  const content = html`<span aria-hidden="true">${words.number(Number(day.slice(8)))}</span>
    <b aria-hidden="true">${sign}</b><span class="unseen">${said ? `${date}: ${said}` : date}</span>`;
  if (!isOpen) return html`<div class="day ${kind}">${content}</div>`;
  return html`<button
    class="day ${kind}"
    part=${buttonParts('day')}
    aria-current=${day === today ? 'date' : nothing}
    @click=${() => pick(day)}
  >
    ${content}
  </button>`;
}

/** A month of days, each with its total. */
export function calendarView(props: CalendarProps): TemplateResult {
  const { words, month, schedule, progress, turnTo } = props;
  const { today, firstDay } = schedule;
  const first = `${month}-01`;
  const start = addDays(first, -((weekdayOf(first) - firstWeekday(words) + 7) % 7));
  const days = Array.from({ length: 42 }, (_, index) => addDays(start, index));
  const [earliest] = [today, firstDay ?? today, ...Object.keys(progress.days)].sort();
  const [weekday, date] = [
    dateFormat(words, { weekday: 'narrow' }),
    dateFormat(words, { dateStyle: 'long' }),
  ];
  const back = { way: 'back', part: 'earlierMonth', isAtEnd: month <= monthOf(earliest) } as const;
  const on = { way: 'on', part: 'laterMonth', isAtEnd: month >= monthOf(today) } as const;
  return html`<div class="calendar">
    <div class="months">
      ${arrowButton(words.say('earlierMonth'), back, () => turnTo(monthOf(addDays(first, -1))))}
      <h3 aria-live="polite">${dateFormat(words, { month: 'long', year: 'numeric' })(first)}</h3>
      ${arrowButton(words.say('laterMonth'), on, () => turnTo(monthOf(addDays(first, 31))))}
    </div>
    <div class="days">
      ${days.slice(0, 7).map((day) => html`<small aria-hidden="true">${weekday(day)}</small>`)}
      ${days.map((day) => (monthOf(day) === month ? dayView(props, day, date(day)) : html`<span></span>`))}
    </div>
    ${firstDay && firstDay < today ? html`<p>${words.say(props.isRanked ? 'calendarRankedNote' : 'calendarNote')}</p>` : nothing}
    ${ownSpreadView(words, progress)}
  </div>`;
}
