import type { GameCommand, GameMatch } from '../../core/match/game-match.js';
import { ChunkError, type Chunk } from '../base/chunk.js';
import type { GamePlugin } from '../feature.js';
import type { TextKey } from '../texts/strings.js';
import type { Action } from '../views/buttons.js';
import { ICONS } from '../views/icons.js';
import type { Pacing } from './pacing.js';
import type { InPlay } from './table.view.js';

const SPEED_LABELS = { slow: 'speedSlow', normal: 'speedNormal', fast: 'speedFast' } as const;

interface TurnDeps {
  readonly match: GameMatch;
  readonly isRemote: boolean;
  readonly pacing: Pacing;
  readonly inPlay: Chunk<InPlay>;
  press(command: GameCommand): void;
  showToast(text: TextKey): void;
}

/** The buttons and the panel that every game has. */
export const turnPlugin = (game: TurnDeps): GamePlugin => ({
  actions({ phase }) {
    const { match, pacing } = game;
    const canRoll = match.can({ type: 'roll' });
    const opens = canRoll && !match.record.turns.length && match.record.seats[0].level;
    const { pace } = pacing;
    const speed: Action[] =
      pace === 'instant'
        ? []
        : [
            {
              name: 'speed',
              label: SPEED_LABELS[pace],
              icon: ICONS[pace],
              place: 'menu',
              order: 60,
              isRepeatable: true,
              isSetting: true,
              run: () => game.showToast(SPEED_LABELS[pacing.nextSpeed()]),
            },
          ];
    return [
      {
        name: 'roll',
        label: match.stall?.cause instanceof ChunkError ? 'retry' : opens ? 'start' : 'roll',
        isEnabled: canRoll,
        run: () => game.press({ type: 'roll' }),
      },
      // By the state on show, so that it does not give away a throw that ends the game.
      {
        name: 'skip',
        label: 'skip',
        isEnabled: !game.isRemote && phase === 'opponent',
        run: () => game.press({ type: 'skip' }),
      },
      ...speed,
    ];
  },
  panels: () => [{ name: 'log', label: 'log', icon: ICONS.log, place: 'menu', order: 20 }],
  panelContent: ({ name }, { words, record }) =>
    name === 'log'
      ? { title: words.say('log'), body: game.inPlay.module?.logView(words, record) }
      : undefined,
});
