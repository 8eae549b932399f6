import { html, nothing } from 'lit';
import { lastPersonsBox, type GameRecord } from '../../core/game/record.js';
import type { GameCommand } from '../../core/match/game-match.js';
import type { GamePlugin, GameWidget } from '../feature.js';
import { answerButtons } from '../views/buttons.js';
import { ICONS } from '../views/icons.js';
import { undoText } from './narration.js';

/** Dice that were rolled after the box go with it, and cannot be had again. */
const losesRolls = (record: GameRecord): boolean => lastPersonsBox(record) < record.turns.length - 1;

/** The button Undo, and the question before it throws more away than a box. */
export function undoPlugin(
  game: GameWidget<{ allowUndo: boolean }> & { press(command: GameCommand): void },
): GamePlugin {
  const isOffered = () => game.host.allowUndo && !game.isRemote;
  const isEnabled = () => game.match.can({ type: 'undo' });
  const undo = () => {
    game.dialog.close();
    game.press({ type: 'undo' });
  };
  const open = () => {
    const { id } = game.match.record;
    const box = lastPersonsBox(game.match.record);
    return {
      appliesTo: () =>
        isOffered() &&
        isEnabled() &&
        game.match.record.id === id &&
        lastPersonsBox(game.match.record) === box,
    };
  };
  return {
    actions: () => [
      {
        name: 'undo',
        label: 'undo',
        icon: ICONS.undo,
        place: 'turn',
        order: 1,
        isOffered: isOffered(),
        isEnabled: isEnabled(),
        tip: (words) => (isEnabled() ? undoText(words, game.match.record, 'undoes') : undefined),
        run: () => game.showPanel('undo') || undo(),
      },
    ],
    panels: () => [
      {
        name: 'undo',
        label: 'undo',
        isOffered: isOffered(),
        isEnabled: isEnabled() && losesRolls(game.match.record),
        open,
      },
    ],
    panelContent({ name }, { words }) {
      if (name !== 'undo') return undefined;
      const { record } = game.match;
      const body = html`<p>${undoText(words, record, 'undoes')}</p>
        ${record.assisted ? nothing : html`<p>${words.say('undoAssists')}</p>`}
        ${answerButtons(words, 'undo', game.dialog.close, undo)}`;
      return { title: words.say('undo'), body, isSmall: true };
    },
  };
}
