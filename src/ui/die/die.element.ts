import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { FACES, type Face } from '../../core/rules/dice.js';
import { BaseElement } from '../base/base.element.js';
import { emit } from '../base/events.js';
import { animate } from '../base/motion.js';
import { onOff, wholeNumber } from '../base/readers.js';
import { reads } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import type { Words } from '../texts/words.js';
import { icon } from '../views/icons.js';
import { pipsPath } from '../views/pips.js';
import { dieStyles } from './die.styles.js';

const BLANK_FACE = 'M50 36 64 50 50 64 36 50z';

/**
 * One die, as a toggle button. It only asks: whoever owns the game sets `held`.
 *
 * @tag generala-die
 * @fires {CustomEvent<{ held: boolean }>} generala-toggle - A press asks for this state.
 */
export class GeneralaDie extends BaseElement {
  static override styles = [themeStyles, dieStyles];

  /** The face, 1 to 6. With none the die is unrolled. */
  @property() @reads(wholeNumber(1, 6)) value?: Face;

  /**
   * The die is kept.
   * @default off
   */
  @property() @reads(onOff, false) held!: boolean;

  /**
   * The die cannot be pressed.
   * @default off
   */
  @property() @reads(onOff, false) disabled!: boolean;

  /** The four sides are seen only in flight, so they are not drawn before the first throw. */
  @state() private hasSides = false;

  /** Throws the die onto its `value`, unless the visitor asked for less motion. */
  tumble(milliseconds = 650): void {
    this.hasSides = true;
    const turn = () => (Math.random() < 0.5 ? -1 : 1) * (270 + Math.random() * 270);
    const [x, y, z] = [turn(), turn(), turn() / 4];
    const at = (left: number, height: number) =>
      `translate(${-70 * left}%, ${-height}%) rotateX(${x * left}deg) rotateY(${y * left}deg) rotate(${z * left}deg)`;
    const frames = [
      { transform: at(1, 55), easing: 'ease-in' },
      { transform: at(0.45, 0), offset: 0.35, easing: 'ease-out' },
      { transform: at(0.2, 20), offset: 0.58, easing: 'ease-in' },
      { transform: at(0.03, 0), offset: 0.8, easing: 'ease-out' },
      { transform: at(0, 0) },
    ];
    animate(
      this.shadowRoot?.querySelector('.cube') ?? null,
      frames,
      milliseconds * (0.8 + Math.random() * 0.2),
    );
  }

  /** Focuses the die. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('button')?.focus(options);
  }

  /** Presses the die. */
  override click(): void {
    this.shadowRoot?.querySelector('button')?.click();
  }

  protected renderContent(words: Words): TemplateResult {
    const { value, held } = this;
    // Opposite faces add up to seven, and the far one shows its back.
    const sides = value && this.hasSides ? FACES.filter((face) => face !== value && face !== 7 - value) : [];
    const faces = sides.length ? [value, ...sides, (7 - value!) as Face] : [value];
    return html`<button
      class="holdable ${value ? '' : 'unrolled'}"
      aria-label=${value ? words.say('die', { face: value }) : words.say('dieUnrolled')}
      aria-pressed=${held}
      ?disabled=${this.disabled}
      @click=${() => emit(this, 'toggle', { held: !this.held })}
    >
      <span class="cube">
        ${faces.map(
          (face) =>
            html`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
              <path class="halo" d=${face ? pipsPath(face) : nothing} />
              <path d=${face ? pipsPath(face) : BLANK_FACE} />
            </svg>`,
        )}
      </span>
      ${held ? icon('check') : nothing}
    </button>`;
  }
}
