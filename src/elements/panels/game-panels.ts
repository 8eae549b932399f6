import { logView } from '../game/log.view.js';
import type { GameActions, GameScene } from '../game/scene.js';
import type { Tool } from './help.js';
import type { PanelContent } from './panel.js';
import { tablePanel } from './table-panels.js';

function toolsOf({ offers, pace, isFullScreen, room }: GameScene): Tool[] {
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
export function gamePanel(scene: GameScene, actions: GameActions): PanelContent | undefined {
  const { words, panel, study } = scene;
  switch (panel?.name) {
    case 'log':
      return { title: words.say('log'), body: logView(words, scene.record) };
    case 'share':
      return { title: words.say('share'), body: scene.occasion?.panelBody, isSmall: true };
    case 'room':
      return scene.room?.panel ?? { title: words.say('invite'), body: undefined };
    case 'review':
    case 'stats':
      return study ?? { title: words.say(panel.name), body: undefined };
    default:
      return tablePanel(scene, actions, toolsOf(scene));
  }
}
