import { html, type TemplateResult } from 'lit';
import type { GameState } from '../../core/game/state.js';
import type { PadState } from '../../core/pad/record.js';
import { ALL_BOXES, type Box } from '../../core/rules/card.js';
import { onRequest } from '../views/buttons.js';

const PARTS = [
  'box',
  'servida',
  'seat',
  'label',
  'total',
  'button',
  'button-sheet',
  ...ALL_BOXES.map((box) => `box-${box}`),
].join();

/** The card as part of a game or a pad, in its host's colours. Its words and marks reach it as context. */
export const cardView = (
  { state, colorScheme }: { state: PadState & Partial<GameState>; colorScheme: string },
  disabled: boolean,
  onPick: (picked: { seat: number; box: Box }) => unknown,
): TemplateResult =>
  html`<generala-scorecard
    class="on-table"
    part="scorecard"
    exportparts=${PARTS}
    .colorScheme=${colorScheme}
    .rules=${state.rules}
    .seats=${state.seats}
    .cards=${state.cards}
    .seat=${state.seat}
    .dice=${state.dice}
    .roll=${state.roll}
    ?disabled=${disabled}
    @generala-pick=${onRequest(onPick)}
  ></generala-scorecard>`;
