import { html, noChange, type ElementPart, type TemplateResult } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import { nameKey } from '../../core/game/name-key.js';
import type { Seat } from '../../core/game/table.js';
import { LEVELS, type Level } from '../../core/rules/level.js';
import { fieldsEnglish } from '../texts/fields.js';
import { isNumberedName } from '../texts/free-names.js';
import { ruleNamesEnglish } from '../texts/rule-names.js';
import type { Words } from '../texts/words.js';
import { buttonParts } from './buttons.js';
import { icon, type IconName } from './icons.js';

/** What any panel with fields says. As one list they make one chunk. */
export const formTexts = [fieldsEnglish, ruleNamesEnglish];

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const option = (value: string, label: string, isChosen: boolean): TemplateResult =>
  html`<option value=${value} .selected=${isChosen}>${label}</option>`;

/** Puts a text in a field, unless that is what is being typed there: setting it would break a composition. */
export const showing = directive(
  class extends Directive {
    render(_text: string): symbol {
      return noChange;
    }

    override update({ element }: ElementPart, [text]: [string]): symbol {
      const field = element as HTMLInputElement;
      if (field.value.trim() !== text.trim()) field.value = text;
      return noChange;
    }
  },
);

/** Safari ends a composition just before the Enter that confirms it, and marks that key only by this code. */
const isPlainEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;

/** No `<form>`: a sandboxed frame would refuse to submit it. */
export const onEnter = (submit: () => void) => (event: KeyboardEvent) => {
  if (isPlainEnter(event)) submit();
};

/** Enter goes to the next name, and from the last to the panel's main button, which it does not press. */
function goToNextName(event: KeyboardEvent): void {
  if (!isPlainEnter(event)) return;
  event.preventDefault();
  const field = event.target as HTMLElement;
  const stops = [...field.closest('.body')!.querySelectorAll<HTMLElement>('.name, .primary')];
  stops[stops.indexOf(field) + 1]?.focus();
}

export function nameField(
  words: Words,
  seats: readonly Seat[],
  seat: number,
  onName: (name: string) => void,
) {
  return html`<input
    class="name"
    aria-label=${words.say('seatName', { number: seat + 1 })}
    placeholder=${words.name(seats.with(seat, { ...seats[seat], name: '' }), seat)}
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="next"
    maxlength="200"
    ${showing(seats[seat].name)}
    @input=${(event: Event) => onName(valueOf(event))}
    @keydown=${goToNextName}
  />`;
}

export function levelField(
  words: Words,
  seats: readonly Seat[],
  seat: number,
  onLevel: (level: Level | null) => void,
) {
  return html`<select
    aria-label=${words.say('seatLevel', { number: seat + 1 })}
    @change=${(event: Event) => onLevel((valueOf(event) as Level) || null)}
  >
    ${[null, ...LEVELS].map((each) => option(each ?? '', words.say(each ?? 'person'), each === seats[seat].level))}
  </select>`;
}

const SEAT_ICONS = { removeSeat: 'close', moveUp: 'up', moveDown: 'down' } satisfies Record<string, IconName>;

export const seatButton = (
  words: Words,
  name: keyof typeof SEAT_ICONS,
  seat: number,
  onPress: (() => unknown) | false,
): TemplateResult =>
  html`<button
    class="tool"
    part=${buttonParts(name)}
    aria-label=${words.say(name, { number: seat + 1 })}
    ?disabled=${!onPress}
    @click=${onPress || undefined}
  >
    ${icon(SEAT_ICONS[name])}
  </button>`;

/** Points out a name that two seats have. The line is always there, so that a screen reader hears it fill. */
export function equalNamesView(words: Words, seats: readonly Seat[]): TemplateResult {
  const names = seats.map(({ name }, seat) => nameKey(name || words.name(seats, seat)));
  const twin = names.findIndex((name, seat) => names.lastIndexOf(name) !== seat);
  return html`<p class="problem" role="status">
    ${twin < 0 ? '' : words.say('equalNames', { name: words.plainName(seats, twin) })}
  </p>`;
}

/** The names used before that are not at the table, after those of the people who `left` this game. */
export function knownNamesView(
  words: Words,
  known: readonly string[],
  seats: readonly Seat[],
  onPick: (name: string) => void,
  left: readonly string[] = [],
) {
  const names = [...left, ...known.filter((name) => !isNumberedName(words, name))];
  const keys = [...seats.map(({ name }) => name), ...names].map(nameKey);
  const absent = names
    .filter((name, index) => keys.indexOf(nameKey(name)) === seats.length + index)
    .slice(0, 12);
  if (!absent.length) return undefined;
  return html`<div class="chips" role="group" aria-labelledby="known">
    <small id="known">${words.say('knownNames')}</small>
    ${absent.map(
      (name) =>
        html`<button class="button" part=${buttonParts('knownName')} @click=${() => onPick(name)}>
          ${words.name([{ name, level: null }], 0)}
        </button>`,
    )}
  </div>`;
}
