import { isBlank, type Widgets } from './widgets.js';

export type Screen = 'play' | 'today' | 'friends' | 'pad';

const WIDGET_OF = { play: 'game', today: 'today', friends: 'game', pad: 'pad' } as const;

/** What is on show, as layers over the first screen: a game or the list of games, a room, and a panel. */
export class Screens {
  /** Undefined on the first screen. */
  current: Screen | undefined;

  readonly #widgets: Widgets;
  readonly #panels = new Map<EventTarget | null, string | null>();
  #wasAtList = false;

  constructor(widgets: Widgets) {
    this.#widgets = widgets;
    addEventListener('generala-panel', ({ target, detail }) => this.#panels.set(target, detail.panel));
  }

  get depth(): number {
    return this.current ? 1 + Number(this.#isInRoom) + Number(this.#hasPanelOnTop) : 0;
  }

  /** A link has opened what it leads to already. */
  show(screen: Screen, isFromLink = false): void {
    if (screen !== this.current && this.current) this.closeAll();
    this.current = screen;
    if (screen === 'friends' && !isFromLink && !this.#isInRoom) this.#widgets.game.showPanel('my-games');
    if (screen === 'play' && !this.#isInRoom && isBlank(this.#widgets.game.state))
      this.#widgets.game.showPanel('setup');
  }

  closeTop(): void {
    if (this.#hasPanelOnTop) this.#widget!.closePanel();
    else if (this.#isInRoom) void this.#widgets.game.leaveRoom();
    else this.closeAll();
  }

  closeAll(): void {
    if (this.#isInRoom) void this.#widgets.game.leaveRoom();
    this.#widget?.closePanel();
    this.current = undefined;
    this.#wasAtList = false;
  }

  /** Follows what the widgets have done by themselves, and shows the one that is current. */
  update(): void {
    const { game } = this.#widgets;
    // A game goes back to a live room that was not left.
    if (!this.current && game.can('leave')) this.current = 'friends';
    if (this.current === 'friends' && !this.#isInRoom && !this.#panels.get(game)) {
      if (this.#wasAtList) this.current = undefined;
      else game.showPanel('my-games');
    }
    this.#wasAtList = this.#isAtList;
    for (const widget of [game, this.#widgets.today, this.#widgets.pad])
      widget.hidden = widget !== this.#widget;
    document.querySelector('main')!.toggleAttribute('data-screen', this.current !== undefined);
  }

  get #widget() {
    return this.current && this.#widgets[WIDGET_OF[this.current]];
  }

  /** Unlike `state.room`, this is so before the server has answered. */
  get #isInRoom(): boolean {
    return this.#widget === this.#widgets.game && this.#widgets.game.can('leave');
  }

  /** With friends is the panel My games, and so that is no layer of its own there. */
  get #isAtList(): boolean {
    return (
      this.current === 'friends' && !this.#isInRoom && this.#panels.get(this.#widgets.game) === 'my-games'
    );
  }

  get #hasPanelOnTop(): boolean {
    return Boolean(this.#widget && this.#panels.get(this.#widget)) && !this.#isAtList;
  }
}
