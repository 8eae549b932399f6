import type { Tool } from '../../features/help/help.view.js';
import { logView } from '../game/log.view.js';
import type { GameActions, GameProps } from '../game/props.js';
import type { PanelContent } from './panel.js';
import { tablePanel } from './table-panels.js';

function toolsOf({ offers, pace, isFullScreen, room }: GameProps): Tool[] {
  const isThere: Record<Tool, boolean> = {
    undo: offers.undo,
    odds: offers.hints,
    hint: offers.hints,
    log: true,
    stats: true,
    seats: !room?.inside,
    normal: pace !== 'instant',
    sound: true,
    fullScreen: isFullScreen !== undefined,
    newGame: !room?.inside,
  };
  return (Object.keys(isThere) as Tool[]).filter((tool) => isThere[tool]);
}

/** The panel that is open over a game. */
export function gamePanel(props: GameProps, actions: GameActions): PanelContent | undefined {
  const { words, panel, study } = props;
  switch (panel?.name) {
    case 'log':
      return { title: words.say('log'), body: logView(words, props.record) };
    case 'share':
      return { title: words.say('share'), body: props.dailyTable?.panelBody, isSmall: true };
    case 'room':
      return props.room?.panel ?? { title: words.say('invite'), body: undefined };
    case 'review':
    case 'stats':
      return study ?? { title: words.say(panel.name), body: undefined };
    default:
      return tablePanel(props, actions, toolsOf(props));
  }
}
