import { oneOf, onOff, wholeNumber } from '../../browser/readers.js';
import { PRESETS, resolveRules, type Preset, type Rules } from '../../rules/rules.js';
import { RULE_FIELDS, RULE_SPECS } from '../../rules/specs.js';
import { setting } from './setting.js';
import { WidgetElement } from './widget-element.js';

const points = wholeNumber(RULE_SPECS.fullPoints.min, RULE_SPECS.fullPoints.max);
const bonus = wholeNumber(RULE_SPECS.servidaBonus.min, RULE_SPECS.servidaBonus.max);

/** An attribute for the preset and one for each rule. A rule that is not set is the preset's. */
export abstract class RulesElement extends WidgetElement implements Partial<Rules> {
  /**
   * A preset: `argentine`, `wild-ace`, `puerto-rican`, `high-stakes`, `tournament`, `family` or `obligada`.
   * @attr rules
   * @default argentine
   */
  @setting(oneOf(PRESETS), 'argentine') rules!: Preset;

  /** `natural`: only 1-5 and 2-6. `ace-high`: 3-4-5-6-1 too. `any`: any five different faces. @attr straights */
  @setting(oneOf(RULE_SPECS.straights.choices)) straights?: Rules['straights'];

  /** A 1 may replace the 2 of 1-5 or 2-6. @attr wild-ace */
  @setting(onOff) wildAce?: boolean;

  /** Five alike also counts as a Full. @attr five-as-full */
  @setting(onOff) fiveAsFull?: boolean;

  /** Points for an Escalera, 1 to 500. @attr escalera-points */
  @setting(points) escaleraPoints?: number;

  /** Points for a Full, 1 to 500. @attr full-points */
  @setting(points) fullPoints?: number;

  /** Points for a Poker, 1 to 500. @attr poker-points */
  @setting(points) pokerPoints?: number;

  /** Points for a Generala, 1 to 500. @attr generala-points */
  @setting(points) generalaPoints?: number;

  /** Points for a Doble Generala, 1 to 500. @attr doble-points */
  @setting(points) doblePoints?: number;

  /** Added to an Escalera, Full or Poker written from the first roll, 0 to 100. @attr servida-bonus */
  @setting(bonus) servidaBonus?: number;

  /** Number boxes get the servida bonus too, unless they score zero. @attr number-servida */
  @setting(onOff) numberServida?: boolean;

  /** Five alike on a first roll wins the game while Generala is open. @attr instant-win */
  @setting(onOff) instantWin?: boolean;

  /** Added to a served Generala when it does not win at once, 0 to 100. @attr generala-servida-bonus */
  @setting(bonus) generalaServidaBonus?: number;

  /** The card has a Doble Generala box. @attr doble */
  @setting(onOff) doble?: boolean;

  /** The card has a last box worth the sum of the dice. @attr chance */
  @setting(onOff) chance?: boolean;

  /** Boxes are filled strictly from the top. @attr obligada */
  @setting(onOff) obligada?: boolean;

  protected offeredRules(): Rules {
    const fields = Object.fromEntries(RULE_FIELDS.map((field) => [field, this[field]]));
    return resolveRules({ preset: this.rules, ...fields });
  }
}
