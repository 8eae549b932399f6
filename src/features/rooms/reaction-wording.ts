import { finishedTurns, type GameRecord } from '../../core/game/record.js';
import type { ReactionName } from '../../core/protocol/reactions.js';
import type { ReadRoom } from '../../core/protocol/room.js';
import type { Words } from '../../ui/texts/words.js';

export const EMOJI: Record<ReactionName, string> = {
  applause: '👏',
  luck: '🍀',
  ouch: '🙈',
  laugh: '😄',
  hello: '👋',
  goodGame: '🤝',
};

/** Those of the last round, so that everyone has had a turn in which to see each. The latest is first. */
export function reactionTexts(words: Words, { members }: ReadRoom, record: GameRecord): string[] {
  const oldest = finishedTurns(record) - members.length;
  return members
    .flatMap(({ reaction }, seat) => (reaction && reaction.turn > oldest ? { ...reaction, seat } : []))
    .sort((a, b) => b.version - a.version)
    .map(({ name, seat }) =>
      words.say('reacted', {
        name: words.name(record.seats, seat),
        reaction: `${EMOJI[name]} ${words.say(`reaction-${name}`)}`,
      }),
    );
}
