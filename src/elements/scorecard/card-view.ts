import { html, type TemplateResult } from 'lit';
import type { PadState } from '../../game/pad.js';
import type { GameState } from '../../game/state.js';
import { boxesOf, type Box } from '../../rules/card.js';
import type { WidgetElement } from '../base/widget-element.js';
import { onRequest } from '../shared/buttons.js';
import type { Marks } from './scorecard.js';

/** The card as part of a game or a pad, in its host's language and colours. */
export const cardView = (
  host: WidgetElement,
  state: PadState & Partial<GameState>,
  marks: Marks,
  disabled: boolean,
  onPick: (picked: { seat: number; box: Box }) => unknown,
): TemplateResult =>
  html`<generala-scorecard
    part="scorecard"
    exportparts=${['box', 'servida', ...boxesOf(state.rules).map((box) => `box-${box}`)].join()}
    lang=${host.words.locale}
    .colorScheme=${host.colorScheme}
    .strings=${host.strings}
    .rules=${state.rules}
    .seats=${state.seats}
    .cards=${state.cards}
    .seat=${state.seat}
    .dice=${state.dice}
    .roll=${state.roll}
    .marks=${marks}
    ?disabled=${disabled}
    @generala-pick=${onRequest(onPick)}
  ></generala-scorecard>`;
