import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameRecord } from '../../core/game/record.js';
import { heldFaces } from '../../core/rules/dice.js';
import { replay, type PlayedTurn } from '../../core/rules/turns.js';
import { instantWinKey, writtenText } from '../texts/sentences.js';
import type { Words } from '../texts/words.js';
import { diceStrip } from '../views/pips.js';
import { emptyLogView } from './turn.view.js';

function turnView(words: Words, record: GameRecord, turn: PlayedTurn, index: number): TemplateResult {
  const { seats } = record;
  const { seat, throws, written, cards } = turn;
  const name = words.name(seats, seat);
  const wonAtOnce = index === record.turns.length - 1 && replay(record).result?.instant;
  const unwritten = wonAtOnce
    ? words.say('logInstant', { name, instantWin: words.say(instantWinKey(cards[seat])) })
    : name;
  return html`${seat ? nothing : html`<p class="log-round">${words.say('logRound', { round: index / seats.length + 1 })}</p>`}
    <div class="entry">
      <p>${written ? writtenText(words, seats, seat, written) : unwritten}</p>
      <ol>
        ${throws.map(({ dice, held }, roll) => {
          // What was held after the last throw was never rolled on.
          if (roll === throws.length - 1) return html`<li>${diceStrip(words, dice)}</li>`;
          const kept = heldFaces(dice, held);
          const note = words.say(kept.length ? 'kept' : 'keptNone', { dice: words.dice(kept) });
          return html`<li>${diceStrip(words, dice, held)} <small>${note}</small></li>`;
        })}
      </ol>
    </div>`;
}

/** Every turn: each throw, what was kept, and what was written. Only a turn that changed is drawn again. */
export function logView(words: Words, record: GameRecord): TemplateResult {
  const { turns } = replay(record);
  if (!turns.length) return emptyLogView(words);
  return html`<div class="log" part="log">
    ${turns.map((turn, index) =>
      guard([words, record.seats, record.turns[index]], () => turnView(words, record, turn, index)),
    )}
  </div>`;
}
