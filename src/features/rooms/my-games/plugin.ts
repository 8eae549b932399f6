import { html } from 'lit';
import { define } from '../../../ui/base/define.js';
import type { GamePlugin, GameWidget } from '../../../ui/feature.js';
import type { Action } from '../../../ui/views/buttons.js';
import { ICONS } from '../../../ui/views/icons.js';
import type { RoomNavigator } from '../room-navigator.js';
import { MyGamesPanel } from './my-games.element.js';
import { myGamesStyles } from './my-games.styles.js';

/** The list of the player's rooms, and the way from one of their turns to the next. */
export function myGamesPlugin(game: GameWidget, navigator: RoomNavigator): GamePlugin {
  const { list } = navigator;
  define({ 'generala-my-games-panel': MyGamesPanel });

  /** The list is read again when this changes. A live room's turns come too often for that. */
  function stage(): string | undefined {
    const { match } = navigator;
    if (!match?.client.room) return undefined;
    const { id, status, turnDays } = match.client.room;
    const { you } = match.client;
    return [id, status, you, turnDays && match.state.seat === you].join();
  }

  let known: string | undefined;
  game.host.addController({
    hostUpdated() {
      if (stage() !== known) void list.refresh();
      known = stage();
    },
  });

  const show = () => game.showPanel('my-games');

  /** The list says why, if that fails. */
  async function open(id: string): Promise<void> {
    const from = navigator.match;
    if ((await navigator.attempt(navigator.join(id))) && navigator.match === from) show();
  }

  return {
    styles: [myGamesStyles],
    actions({ phase, result }) {
      const client = navigator.match?.client;
      const others = list.rooms?.filter(({ id }) => id !== client?.id) ?? [];
      const waiting = others.filter(({ yourTurn }) => yourTurn);
      const next = waiting.find(({ turnDays }) => turnDays);
      const isSlow = client?.hasSlowSeat ?? false;
      const isFree = isSlow && phase === 'opponent';
      const myGames: Action = { name: 'my-games', label: 'myGames', run: show };
      return [
        ...(others.length || isSlow
          ? [{ ...myGames, icon: ICONS.people, place: 'menu', order: 2, count: waiting.length } as const]
          : []),
        { ...myGames, place: 'main', order: 30, isOffered: isFree },
        {
          name: 'next-game',
          label: 'nextGame',
          place: result ? 'result' : 'main',
          order: 15,
          isOffered: next !== undefined && (isFree || (isSlow && result !== null)),
          run: () => open(next!.id),
        },
      ];
    },
    panelContent({ name }, { words }) {
      if (name !== 'my-games') return undefined;
      const body = html`<generala-my-games-panel
        .widget=${game}
        .words=${words}
        .navigator=${navigator}
        .rooms=${list.rooms}
        .failure=${list.failure}
      ></generala-my-games-panel>`;
      return { title: words.say('myGames'), body, isForm: true };
    },
  };
}
