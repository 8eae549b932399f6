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
    const isNamed = () => isSet(host, 'opponent') || isSet(host, 'players');
    const seatToFill = () => (isNamed() || game.isRemote ? undefined : rivalSeat(game.match.record.seats));

    /**
     * A table with no save yet, such as each day's, starts with the opponent who was chosen last. A page that names
     * the default shares its table with pages that name none, and gets its own back.
     */
    function seatOpponent(): void {
      const { storage, selection, match, describedTable } = game;
      const [seat, chosen] = [rivalSeat(match.record.seats), readOpponent(storage.store)];
      if (seat === undefined || !chosen || match.record.turns.length || host.setup || game.isRemote) return;
      const isNew = !storage.saves.slotsAt(selection.sync.table).length;
      const hasChosen = match.record.seats[seat].level === chosen;
      const level = isNamed() ? hasChosen && describedTable.seats.at(seat)?.level : isNew && chosen;
      if (level) game.changeSeats({ type: 'setLevel', seat, level });
    }

    let checked: string | undefined;
    host.addController({
      hostUpdated() {
        const key = `${game.match.record.id} ${isNamed()}`;
        // Off this update, in the middle of which the page must hear of no change.
        if (key !== checked) queueMicrotask(seatOpponent);
        checked = key;
      },
    });

    return {
      texts: [labels],
      lazy: new LazyPlugin(
        chunk,
        ({ opponentsPlugin }) => opponentsPlugin(game, seatToFill),
        // It has the result's offer of the next opponent.
        () => host.hasUpdated && seatToFill() !== undefined && game.match.state.result !== null,
      ),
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
