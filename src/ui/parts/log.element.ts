import { themeStyles } from '../base/theme.styles.js';
import { LogScroller } from '../game/log-scroller.js';
import { logStyles } from '../game/log.styles.js';
import { scrollingLogView } from '../game/log.view.js';
import type { GameProps } from '../props.js';
import { paperStyles } from '../views/paper.styles.js';
import { PartElement } from './part.element.js';
import { logPartStyles, partStyles } from './part.styles.js';

/**
 * Every roll of the game. It scrolls once it is higher than its `max-height`, which is 24em unless the page sets one.
 *
 * @tag generala-log
 * @csspart log - The list of turns.
 */
export class GeneralaLog extends PartElement {
  static override styles = [themeStyles, paperStyles, logStyles, partStyles, logPartStyles];

  constructor() {
    super();
    new LogScroller(this);
  }

  protected partView({ words, record }: GameProps): unknown {
    return scrollingLogView(words, record);
  }
}
