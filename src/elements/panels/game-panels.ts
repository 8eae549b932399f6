import { nothing } from 'lit';
import type { GameActions, GameScene } from '../game/scene.js';
import type { PanelContent } from './panel.js';
import { tablePanel } from './table-panels.js';

/** The panel that is open over a game. */
export function gamePanel(scene: GameScene, actions: GameActions): PanelContent | undefined {
  const { words, panel, study } = scene;
  switch (panel?.name) {
    case 'log':
      // The log is always in the dialog, and this panel only shows it.
      return { title: words.say('log'), body: nothing };
    case 'review':
    case 'stats':
      return study ?? { title: words.say(panel.name), body: undefined };
    default:
      return tablePanel(scene, actions);
  }
}
