import { html, nothing, type TemplateResult } from 'lit';
import { FACES, type Face } from '../../core/rules/dice.js';
import { emit } from '../base/events.js';
import { LocalizedElement } from '../base/localized.element.js';
import { prefersStillness } from '../base/motion.js';
import { PartLink, type PartContext } from '../base/part-link.js';
import { onOff, text, wholeNumber } from '../base/attribute-readers.js';
import { elementView, type Look } from '../base/root.view.js';
import { setting } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import { TimedValue } from '../base/timed-value.js';
import { dieEnglish } from '../texts/die.js';
import { addEnglish, type Words } from '../texts/words.js';
import { icon } from '../views/icons.js';
import { pipsPath } from '../views/pips.js';
import { moveDie, rollInPlace } from './die-motion.js';
import { dieStyles } from './die.styles.js';

const BLANK_FACE = 'M50 36 64 50 50 64 36 50z';

/** All six, from the front to the back. Opposite faces add up to seven. */
const sidesOf = (front: Face): Face[] => [
  front,
  ...FACES.filter((face) => face !== front && face !== 7 - front),
  (7 - front) as Face,
];

const faceView = (face: Face | undefined): TemplateResult =>
  html`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    <path class="halo" d=${face ? pipsPath(face) : nothing} />
    <path d=${face ? pipsPath(face) : BLANK_FACE} />
  </svg>`;

/** What a die shows, and what a press on it does. */
export interface DieProps {
  value?: Face;
  held: boolean;
  disabled: boolean;
  toggle: () => void;
  /** A hint says to hold it. */
  isHinted?: boolean;
  isFiveAlike?: boolean;
  /** It is on its way to `value`, which is not told yet. */
  isRolling?: boolean;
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

  readonly #isTumbling = new TimedValue<true>(this);
  readonly #link = new PartLink<DieContext>(this, { canStandAlone: () => true });

  constructor() {
    super();
    addEnglish(dieEnglish);
  }

  protected override get widgetLook(): Look | undefined {
    return this.#link.context;
  }

  /** Throws the die onto its `value`, unless the visitor asked for less motion. */
  tumble(milliseconds = 650): void {
    if (!milliseconds || prefersStillness()) return;
    this.#isTumbling.show(true, milliseconds);
    moveDie(this, rollInPlace(), { duration: milliseconds });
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

  #dieView(words: Words, props: DieProps): TemplateResult {
    const { value, held, disabled, toggle, isHinted, isFiveAlike, isRolling } = props;
    const faces = value && (isRolling || this.#isTumbling.value) ? sidesOf(value) : [value];
    // In a row of dice the element itself is the part.
    const part = this.classList.contains('generala-inner') ? nothing : held ? 'die held' : 'die';
    const label = isRolling ? 'dieRolling' : value ? 'die' : 'dieUnrolled';
    return html`<span class="marks ${isHinted ? 'hinted' : ''} ${isFiveAlike ? 'five-alike' : ''}"></span
      ><button
        part=${part}
        class="holdable ${value ? '' : 'unrolled'}"
        aria-label=${words.say(label, { face: value })}
        aria-pressed=${held}
        ?disabled=${disabled}
        @click=${toggle}
      >
        <span class="shadow"></span>
        <span class="body ${faces.length > 1 ? 'turning' : ''}"
          ><span class="cube"><span class="faces">${faces.map(faceView)}</span></span></span
        >
        ${held ? icon('check') : nothing}
      </button>`;
  }
}
