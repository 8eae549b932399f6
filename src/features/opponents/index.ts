import type { Chunk } from '../../ui/base/chunk.js';
import { isSet } from '../../ui/base/setting.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';
import { levelFace } from '../../ui/views/faces.js';
import { readOpponent, rivalSeat } from './choice.js';

export const labels = { opponent: 'Against {name}' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    opponents: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

/** Where the page names no opponent, the player chooses one. */
export const opponents =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature =>
  (game) => {
    const { host } = game;
    const seatToFill = () =>
      isSet(host, 'opponent') || isSet(host, 'players') || game.isRemote
        ? undefined
        : rivalSeat(game.match.record.seats);

    /** A table with no save yet, such as each day's, starts with the opponent who was chosen last. */
    function seatChosen(): void {
      const [seat, level] = [seatToFill(), readOpponent(game.storage.store)];
      if (seat === undefined || !level || game.selection.config.hasSetup) return;
      if (!game.storage.saves.slotsAt(game.selection.sync.table).length && !game.match.record.turns.length)
        game.changeSeats({ type: 'setLevel', seat, level });
    }

    return {
      texts: [labels],
      lazy: new LazyPlugin(
        chunk,
        ({ opponentsPlugin }) => opponentsPlugin(game, seatToFill),
        // It has the result's offer of the next opponent.
        () => host.hasUpdated && seatToFill() !== undefined && game.match.state.result !== null,
      ),
      // Off this update, in the middle of which the page must hear of no change.
      onSelected: () => queueMicrotask(seatChosen),
      panels({ seats }) {
        const seat = seatToFill();
        if (seat === undefined) return [];
        const values = () => ({ name: game.words.name(seats, seat) });
        const open = () => ({ appliesTo: () => seatToFill() !== undefined });
        return [
          {
            name: 'opponent',
            label: 'opponent',
            values,
            icon: levelFace(seats[seat].level!),
            place: 'bar',
            order: 10,
            open,
          },
        ];
      },
    };
  };
