import { nothing, type PropertyValues, type ReactiveElement } from 'lit';
import type { UserToken } from '../../client/user-token.js';
import { onOff, serverAddress, text, textOrFunction } from '../../ui/base/attribute-readers.js';
import { reportOnce } from '../../ui/base/events.js';
import { LocalizedElement } from '../../ui/base/localized.element.js';
import { PartLink } from '../../ui/base/part-link.js';
import type { PlayerSettings } from '../../ui/base/player-controller.js';
import { elementView, type Look } from '../../ui/base/root.view.js';
import { setting } from '../../ui/base/setting.js';
import { themeStyles } from '../../ui/base/theme.styles.js';
import type { GameContext } from '../../ui/game/game-controller.js';
import { tableEnglish } from '../../ui/texts/table.js';
import { addEnglish } from '../../ui/texts/words.js';
import { controlStyles } from '../../ui/widget/controls.styles.js';
import type { RankingChunk } from './index.js';
import type { RankingSheet } from './ranking-sheet.js';

/**
 * Today's ranking, anywhere on a page. It takes the server and the player of its game, or else its own.
 *
 * @tag generala-ranking
 * @fires {CustomEvent<{ message }>} generala-error - A setting was invalid, or the ranking could not be read.
 * @csspart ranking - The sheet.
 * @csspart ranking-row - Each player's row.
 * @csspart ranking-own - The reader's own row.
 */
export abstract class RankingElement extends LocalizedElement {
  static override styles = [themeStyles, controlStyles];

  /** The entry supplies it. */
  protected static chunk: RankingChunk;

  /** The id of the game that it belongs to, if it is not in that game's `layout`. */
  @setting(text) for?: string;

  /** With no game, the address of the [server](server.md). */
  @setting(serverAddress) server?: string;

  /** With no game, the [signed-in visitor](players.md) whose row is marked. */
  @setting(textOrFunction) userToken?: UserToken;

  /** With no game, the `storage-key` under which this browser's guest is found. */
  @setting(text) storageKey?: string;

  /**
   * When off, it never touches storage, and so marks no guest's row.
   * @default on
   */
  @setting(onOff, true) persist!: boolean;

  readonly #chunk = (this.constructor as typeof RankingElement).chunk;
  readonly #link = new PartLink<GameContext>(this, { canStandAlone: () => this.server !== undefined });
  #sheet?: RankingSheet;

  constructor() {
    super();
    addEnglish(tableEnglish);
    this.chunks.add(() => this.#chunk);
  }

  protected override get widgetLook(): Look | undefined {
    const { context } = this.#link;
    // It has nothing to press that an open panel would have to stop.
    return context && { ...context, isInert: false };
  }

  get #owner(): (ReactiveElement & PlayerSettings) | undefined {
    return this.#link.context?.host ?? (this.for ? undefined : this);
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { module } = this.#chunk;
    this.#sheet ??= module && new module.RankingSheet(this, () => this.#owner);
    this.addStyles(this.#sheet?.styles ?? []);
    if (this.#link.context && !this.#owner?.server) reportOnce(this, 'its game has no "server" to rank it');
  }

  protected override render(): unknown {
    return this.#sheet && this.#owner?.server
      ? elementView(this.look, this.#sheet.view(this.look.words))
      : nothing;
  }
}
