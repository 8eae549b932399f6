import { isHere } from '../../core/game/table.js';
import { LEVELS, type Level } from '../../core/rules/level.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import type { Panel } from '../../ui/dialog/panel.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { isPersonsWin } from '../../ui/game/cheers.js';
import { rivalSeat, writeOpponent } from './choice.js';
import { opponentsStyles } from './opponents.styles.js';
import { opponentsView, questionView } from './opponents.view.js';
import { english } from './texts.js';

/** After this many wins against one opponent, a win's result offers the next. */
const WINS_TO_MOVE_UP = 3;

/** With a `level` it is the question before a game in progress is given up for that opponent. */
type OpponentPanel = Panel & { level?: Level };

export function opponentsPlugin(game: GameWidget, seatToFill: () => number | undefined): GamePlugin {
  const { dialog } = game;

  /** Under any rules. */
  function winsByLevel(): Partial<Record<Level, number>> {
    const wins: Partial<Record<Level, number>> = {};
    for (const { seats, bySeat } of game.storage.history.tallies()) {
      const rival = rivalSeat(seats);
      if (rival === undefined || !isHere(seats[1 - rival])) continue;
      const level = seats[rival].level!;
      wins[level] = (wins[level] ?? 0) + bySeat[1 - rival].wins;
    }
    return wins;
  }

  function play(level: Level): void {
    game.settle();
    dialog.close();
    const seat = seatToFill();
    if (seat === undefined) return;
    const { tableNow, blankAt, sync } = game.selection;
    writeOpponent(game.storage.store, level);
    game.restart(blankAt({ ...tableNow, seats: tableNow.seats.with(seat, { name: '', level }) }), sync.table);
  }

  function choose(level: Level, press: Event): void {
    game.settle();
    const { record } = game.match;
    const question: OpponentPanel = { name: 'opponent', level };
    if (!isUnderway(game.storage.kind, record)) play(level);
    else if (record.seats.some((seat) => seat.level === level)) dialog.close();
    else dialog.push(question, press);
  }

  return {
    texts: [english],
    styles: [opponentsStyles],
    actions(state) {
      const seat = seatToFill();
      if (seat === undefined || !isPersonsWin(state)) return [];
      const beaten = state.seats[seat].level!;
      const next = LEVELS.at(LEVELS.indexOf(beaten) + 1);
      if (!next || (winsByLevel()[beaten] ?? 0) < WINS_TO_MOVE_UP) return [];
      const values = () => ({ name: game.words.say(`${next}Name`) });
      return [
        {
          name: 'next-opponent',
          label: 'nextOpponent',
          values,
          place: 'result',
          order: 15,
          restarts: true,
          run: () => play(next),
        },
      ];
    },
    panelContent({ name, level }: OpponentPanel, { words, record, loss }) {
      if (name !== 'opponent') return undefined;
      if (level) {
        const body = questionView(words, level, loss, dialog.back, () => play(level));
        return { title: words.say('newGame'), key: 'opponent-question', body, isSmall: true };
      }
      const current = record.seats.find((seat) => seat.level)?.level;
      return {
        title: words.say('opponentTitle'),
        body: opponentsView({ words, current, wins: winsByLevel(), choose }),
      };
    },
  };
}
