import { isChoosing } from '../../core/game/state.js';
import type { Move } from '../../core/rules/position.js';
import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';
import { CoachRequests } from './requests.js';

export const labels = { hint: 'Hint', odds: 'Odds' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    coach: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

declare module '../../ui/feature.js' {
  interface FeatureMethods {
    hint(): Promise<Move | null>;
  }
}

const ICONS = {
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4',
  odds: 'M18 5 6 19M7.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M16.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
};

/** Hints and odds. Nothing is loaded or solved until one of them is asked for. */
export const coach =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature<{ hints: boolean }> =>
  (game) => {
    const requests = new CoachRequests(game);
    const lazy = new LazyPlugin(
      chunk,
      ({ CoachPlugin }) => new CoachPlugin(game, requests),
      () => requests.showsOdds || requests.askedAbout !== undefined,
    );
    async function hint(): Promise<Move | null> {
      game.settle();
      if (!requests.askForHint()) return null;
      game.dismissQuestion();
      // The game itself reports a chunk that fails to load.
      const plugin = lazy.start() ?? (await lazy.load().catch(() => undefined));
      return plugin?.hint() ?? null;
    }
    return {
      texts: [labels],
      lazy,
      methods: { hint },
      actions(state) {
        const { isOffered, showsOdds, toggleOdds } = requests;
        return [
          {
            name: 'odds',
            label: 'odds',
            icon: ICONS.odds,
            place: 'menu',
            order: 55,
            isOffered,
            isPressed: showsOdds,
            run: toggleOdds,
          },
          {
            name: 'hint',
            label: 'hint',
            icon: ICONS.hint,
            place: 'turn',
            order: 3,
            isOffered,
            isEnabled: isChoosing(state),
            run: hint,
          },
        ];
      },
      additions: ({ words }) =>
        requests.askedAbout && !lazy.plugin && !game.chunks.hasFailed
          ? { remark: [words.say('thinking')] }
          : undefined,
    };
  };
