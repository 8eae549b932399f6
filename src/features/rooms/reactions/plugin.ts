import { css, html } from 'lit';
import { finishedTurns } from '../../../core/game/record.js';
import {
  MOST_REACTIONS_A_TURN,
  REACTIONS,
  reactionsSentIn,
  type ReactionName,
} from '../../../core/protocol/reactions.js';
import type { ReadRoom } from '../../../core/protocol/room.js';
import type { GamePlugin, GameWidget } from '../../../ui/feature.js';
import { buttonParts } from '../../../ui/views/buttons.js';
import { peopleIn } from '../client/pending-moves.js';
import { EMOJI, reactionTexts } from '../reaction-wording.js';
import type { RoomNavigator } from '../room-navigator.js';

const SMILE = 'M12 3.5a8.5 8.5 0 1 0 .1 0M9 10v.5M15 10v.5M8.5 14q3.5 4 7 0';

const styles = css`
  .reactions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
    gap: 0.4em;
    margin-top: 0.7em;
  }

  .reactions .button {
    padding-inline: 0.3em;
  }

  .reactions :disabled {
    opacity: 0.5;
  }
`;

/** A few fixed things to say to the others in a room. The bar shows the latest. */
export function reactionsPlugin({ dialog }: GameWidget, navigator: RoomNavigator): GamePlugin {
  function isOffered(): boolean {
    const { room, you } = navigator.match?.client ?? {};
    // A server that knows nothing of slow games has no reactions either.
    return room?.turnDays !== undefined && room.status !== 'lobby' && you !== null && peopleIn(room) > 1;
  }

  function send(reaction: ReactionName): void {
    const { queue, room, you } = navigator.match!.client;
    const latestIn = ({ members }: ReadRoom) => members[you!].reaction?.version;
    const isDue = (now: ReadRoom) => latestIn(now) === latestIn(room!);
    dialog.close();
    void navigator.attempt(queue.add({ move: { type: 'react', reaction }, isDue }));
  }

  return {
    styles: [styles],
    panels: () => [
      {
        name: 'react',
        label: 'react',
        icon: SMILE,
        place: 'menu',
        order: 3,
        isOffered: isOffered(),
        open: () => ({ appliesTo: isOffered }),
      },
    ],
    panelContent({ name }, { words }) {
      if (name !== 'react') return undefined;
      const { record, client } = navigator.match!;
      const room = client.room!;
      const sent = reactionsSentIn(finishedTurns(record), room.members[client.you!].reaction);
      const isSpent = sent >= MOST_REACTIONS_A_TURN;
      const buttons = REACTIONS.map(
        (each) =>
          html`<button
            class="button"
            part=${buttonParts('reaction')}
            ?disabled=${isSpent}
            @click=${() => send(each)}
          >
            <span aria-hidden="true">${EMOJI[each]}</span> ${words.say(`reaction-${each}`)}
          </button>`,
      );
      const notes = [
        ...(isSpent ? [words.say('reactionsSpent', { most: MOST_REACTIONS_A_TURN })] : []),
        ...reactionTexts(words, room, record),
      ];
      const body = html`<div class="reactions">${buttons}</div>
        ${notes.map((text) => html`<p>${text}</p>`)}`;
      return { title: words.say('react'), body, isSmall: true };
    },
  };
}
