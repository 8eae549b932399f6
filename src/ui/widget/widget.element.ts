import type { Seat } from '../../core/game/table.js';
import { PRESETS, type Preset } from '../../core/rules/rules.js';
import { LocalizedElement } from '../base/localized.element.js';
import { oneOf, onOff, seatList, text } from '../base/attribute-readers.js';
import { setting } from '../base/setting.js';
import { ruleAttributes, type RuleProperties } from './rule-attributes.js';
import type { WidgetController } from './widget-controller.js';

/** `@ruleAttributes` adds these. */
export interface WidgetElement extends RuleProperties {}

/** The attributes and methods that a game and a pad both have. */
@ruleAttributes
export abstract class WidgetElement extends LocalizedElement {
  /**
   * A preset: `argentine`, `wild-ace`, `puerto-rican`, `high-stakes`, `tournament`, `family` or `obligada`.
   * @default argentine
   */
  @setting(oneOf(PRESETS), 'argentine') rules!: Preset;

  /** 1 to 12 seats in turn order: `Ana, Beto, Tito:expert`. In a game, `:level` makes a seat a computer. */
  @setting(seatList) players?: Seat[] | string;

  /**
   * Visitors choose the seats, their names and the rules for a new game.
   * @default off
   */
  @setting(onOff, false) setup!: boolean;

  /**
   * When off, the widget never touches storage.
   * @default on
   */
  @setting(onOff, true) persist!: boolean;

  /** Keeps this widget's saves and history apart from others on the site. */
  @setting(text) storageKey?: string;

  protected abstract readonly controller: Pick<
    WidgetController,
    'newGame' | 'load' | 'showPanel' | 'dialog' | 'parts'
  >;

  /** Starts again with the same rules, seats and seed, without asking. */
  newGame(): void {
    this.controller.newGame();
  }

  /** Takes what `save` gave, or its JSON text. A bad record throws its cause, and the current game stays. */
  load(record: unknown): void {
    this.controller.load(record);
  }

  /** Opens a [panel](layouts.md#panels) by name, if it applies. */
  showPanel(name: string): boolean {
    return this.controller.showPanel(name);
  }

  /** Closes the open panel, if there is one. */
  closePanel(): void {
    this.controller.dialog.close();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.controller.parts.drawn();
    return isComplete;
  }
}
