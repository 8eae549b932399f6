import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Day } from '../../core/days/day.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { calendarView, monthOf } from './calendar.view.js';
import type { Progress, Schedule } from './source.js';

/** The calendar, which opens at this month. */
export class CalendarPanel extends PanelElement {
  @property({ attribute: false }) schedule!: Schedule;
  @property({ attribute: false }) progress!: Progress;
  @property({ attribute: false }) isRanked = false;
  @property({ attribute: false }) pick!: (day: Day) => void;

  @state() private month?: string;

  protected override render(): TemplateResult {
    const { words, schedule, progress, isRanked, pick, month = monthOf(schedule.today) } = this;
    return calendarView({
      words,
      schedule,
      progress,
      isRanked,
      pick,
      month,
      turnTo: (other) => (this.month = other),
    });
  }
}
