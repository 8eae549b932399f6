import { html, nothing, type TemplateResult } from 'lit';
import { PERSON, readSeats, tableKey, type Seat } from '../../game/table.js';
import { LEVELS, type Level } from '../../rules/level.js';
import { MAX_SEATS } from '../../rules/position.js';
import { presetOf, PRESETS, resolveRules, rulesKey, type Rules } from '../../rules/rules.js';
import { buttonParts, textButton } from '../shared/buttons.js';
import { icon } from '../shared/icons.js';
import type { TableActions, TableScene } from '../table/scene.js';
import type { PanelNamed } from './panel.js';

type Setup = PanelNamed<'setup'>;

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

const option = (value: string, label: string, isChosen: boolean): TemplateResult =>
  html`<option value=${value} .selected=${isChosen}>${label}</option>`;

function seatRow({ words, hasDice }: TableScene, actions: TableActions, { seats }: Setup, seat: number) {
  const { name, level } = seats[seat];
  const number = seat + 1;
  const change = (part: Partial<Seat>) =>
    actions.amend<Setup>((now) => ({
      seats: now.seats.map((each, index) => (index === seat ? { ...each, ...part } : each)),
    }));
  const remove = () =>
    actions.amend<Setup>((now) => (now.seats.length > 1 ? { seats: now.seats.toSpliced(seat, 1) } : {}));
  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same key would press the button that gets the focus next.
    event.preventDefault();
    actions.startSetup();
  };
  return html`<div class="fields">
    <input
      aria-label=${words.say('seatName', { number })}
      placeholder=${words.name(seats.with(seat, { name: '', level }), seat)}
      autocomplete="off"
      maxlength="200"
      .value=${name}
      @input=${(event: Event) => change({ name: valueOf(event) })}
      @keydown=${startOnEnter}
    />
    ${
      hasDice
        ? html`<select
            aria-label=${words.say('seatLevel', { number })}
            @change=${(event: Event) => change({ level: (valueOf(event) as Level) || null })}
          >
            ${[null, ...LEVELS].map((each) => option(each ?? '', words.say(each ?? 'person'), each === level))}
          </select>`
        : nothing
    }
    <button
      class="tool"
      part=${buttonParts('removeSeat')}
      aria-label=${words.say('removeSeat', { number })}
      ?disabled=${seats.length === 1}
      @click=${remove}
    >
      ${icon('close')}
    </button>
  </div>`;
}

/** Seats, names, levels and rules for a new game. No `<form>`: a sandboxed frame would refuse to submit it. */
export function setupView(scene: TableScene, actions: TableActions, setup: Setup): TemplateResult {
  const { words, offered, record, isUnderway } = scene;
  const { seats, rules } = setup;
  const houseRules = [offered.rules, record.rules].find((each) => !presetOf(each));
  const chooseRules = (event: Event) => {
    const preset = PRESETS.find((name) => name === valueOf(event));
    actions.amend<Setup>(() => ({ rules: preset ? resolveRules({ preset }) : houseRules }));
  };
  const addSeat = () =>
    actions.amend<Setup>((now) => ({ seats: [...now.seats, PERSON].slice(0, MAX_SEATS) }));
  const isChosen = (each: Rules) => rulesKey(each) === rulesKey(rules);
  const isSameTable = tableKey({ rules, seats: readSeats(seats), seed: record.seed }) === tableKey(record);
  return html`<h3>${words.say('seats')}</h3>
    ${seats.map((_, seat) => seatRow(scene, actions, setup, seat))}
    ${seats.length < MAX_SEATS ? textButton(words, 'addSeat', addSeat, { classes: 'repeatable' }) : nothing}
    <h3 id="rules">${words.say('rules')}</h3>
    <div class="fields">
      <select aria-labelledby="rules" @change=${chooseRules}>
        ${houseRules ? option('house', words.say('houseRules'), isChosen(houseRules)) : nothing}
        ${PRESETS.map((preset) => option(preset, words.say(preset), isChosen(resolveRules({ preset }))))}
      </select>
    </div>
    ${isUnderway && isSameTable ? html`<p>${words.say('abandon')}</p>` : nothing}
    <div class="buttons">${textButton(words, 'start', actions.startSetup, { classes: 'primary' })}</div>`;
}
