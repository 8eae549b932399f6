import { themeStyles } from '../base/theme.styles.js';
import type { GameContext } from '../game/game-controller.js';
import { LogScroller } from '../game/log-scroller.js';
import { logStyles } from '../game/log.styles.js';
import { emptyLogView, scrollingLogView } from '../game/turn.view.js';
import { PartElement } from './part.element.js';
import { logPartStyles, partStyles } from './part.styles.js';

/**
 * Every roll of the game. It scrolls once it is higher than its `max-height`, which is 24em unless the page sets one.
 *
 * @tag generala-log
 * @csspart log - The list of turns.
 */
export class GeneralaLog extends PartElement {
  static override styles = [themeStyles, logStyles, partStyles, logPartStyles];

  constructor() {
    super();
    new LogScroller(this);
  }

  protected partView({ props: { words, record }, inPlay }: GameContext): unknown {
    return scrollingLogView(
      words,
      record.turns.length ? inPlay?.logView(words, record) : emptyLogView(words),
    );
  }
}
