import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { FACES, type Face } from '../../core/rules/dice.js';
import { emit } from '../base/events.js';
import { LocalizedElement } from '../base/localized.element.js';
import { animate } from '../base/motion.js';
import { PartLink, type PartContext } from '../base/part-link.js';
import { onOff, text, wholeNumber } from '../base/attribute-readers.js';
import { elementView, type Look } from '../base/root.view.js';
import { setting } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import { dieEnglish } from '../texts/die.js';
import { addEnglish, type Words } from '../texts/words.js';
import { icon } from '../views/icons.js';
import { pipsPath } from '../views/pips.js';
import { dieStyles } from './die.styles.js';

const BLANK_FACE = 'M50 36 64 50 50 64 36 50z';

/** What a die shows, and what a press on it does. */
export interface DieProps {
  value?: Face;
  held: boolean;
  disabled: boolean;
  toggle: () => void;
  /** A hint says to hold it. */
  isHinted?: boolean;
  isFiveAlike?: boolean;
}

export interface DieContext extends PartContext {
  /** Undefined for a die that is only a picture. */
  dieProps?: (die: DieElement) => DieProps | undefined;
}

/**
 * One die, as a toggle button. In a game it shows one of the five. Alone it reports a press, and your script sets
 * `held`.
 *
 * @tag generala-die
 * @fires {CustomEvent<{ held: boolean }>} generala-toggle - A die that stands alone was pressed.
 * @csspart die - The die.
 * @csspart held - The same, while it is held.
 */
export class DieElement extends LocalizedElement {
  static override styles = [themeStyles, dieStyles];

  /** The face, 1 to 6. With none the die is unrolled. */
  @setting(wholeNumber(1, 6)) value?: Face;

  /**
   * The die is kept.
   * @default off
   */
  @setting(onOff, false) held!: boolean;

  /**
   * The die cannot be pressed.
   * @default off
   */
  @setting(onOff, false) disabled!: boolean;

  /** The id of the game that it belongs to, if it is not in that game's `layout`. */
  @setting(text) for?: string;

  /**
   * Which of a game's five dice it shows, from 0.
   * @default its place in the page
   */
  @setting(wholeNumber(0, 4)) index?: number;

  /** The four sides are seen only in flight, so they are not drawn before the first throw. */
  @state() private hasSides = false;

  readonly #link = new PartLink<DieContext>(this, { canStandAlone: true });

  constructor() {
    super();
    addEnglish(dieEnglish);
  }

  protected override get widgetLook(): Look | undefined {
    return this.#link.context;
  }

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

  protected override render(): TemplateResult {
    const { value, held, disabled, look } = this;
    const own = { value, held, disabled, toggle: () => emit(this, 'toggle', { held: !this.held }) };
    return elementView(look, this.#dieView(look.words, this.#link.context?.dieProps?.(this) ?? own));
  }

  #dieView(words: Words, { value, held, disabled, toggle, isHinted, isFiveAlike }: DieProps): TemplateResult {
    // Opposite faces add up to seven, and the far one shows its back.
    const sides = value && this.hasSides ? FACES.filter((face) => face !== value && face !== 7 - value) : [];
    const faces = sides.length ? [value, ...sides, (7 - value!) as Face] : [value];
    // In a row of dice the element itself is the part.
    const part = this.classList.contains('generala-inner') ? nothing : held ? 'die held' : 'die';
    return html`<span class="marks ${isHinted ? 'hinted' : ''} ${isFiveAlike ? 'five-alike' : ''}"></span
      ><button
        part=${part}
        class="holdable ${value ? '' : 'unrolled'}"
        aria-label=${value ? words.say('die', { face: value }) : words.say('dieUnrolled')}
        aria-pressed=${held}
        ?disabled=${disabled}
        @click=${toggle}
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
