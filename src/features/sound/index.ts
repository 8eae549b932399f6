import { checkOneOf } from '../../core/check.js';
import type { Parse } from '../../storage/store.js';
import type { Chunk } from '../../ui/base/chunk.js';
import type { GameFeature } from '../../ui/feature.js';

export const labels = { sound: 'Sound' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    sound: typeof labels;
  }
}

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';
const ICONS = {
  on: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  off: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

const parseChoice: Parse<boolean> = (text) => {
  checkOneOf('sound', text, ['true', 'false']);
  return text === 'true';
};

/** Sound and vibration, with the button that switches them. A visitor's choice outranks the attribute. */
export const sound =
  (chunk: Chunk<typeof import('./synthesizer.js')>): GameFeature<{ sound: boolean }> =>
  (game) => {
    const { host } = game;
    const isOn = () => game.storage.store.read('sound', parseChoice) ?? host.sound;
    const run = () => {
      game.storage.store.write('sound', parseChoice, !isOn());
      game.cue('pen');
      host.requestUpdate();
    };
    game.chunks.add(() => host.hasUpdated && isOn() && chunk);
    return {
      texts: [labels],
      actions: () => [
        {
          name: 'sound',
          label: 'sound',
          icon: ICONS[isOn() ? 'on' : 'off'],
          place: 'menu',
          order: 70,
          isPressed: isOn(),
          isSetting: true,
          run,
        },
      ],
      onCue(cue, isOwn, delay) {
        if (isOn()) chunk.module?.playSound(cue, isOwn, delay);
      },
    };
  };
