import { seedOfDay } from '../../storage/daily/day-seeds.js';
import { CHALLENGE_PARAMETER } from '../../ui/base/page-address.js';
import { copy, share, shareableAddress, shareNameOf, type Message } from '../../ui/base/sharing.js';
import { TimedValue } from '../../ui/base/timed-value.js';
import type { GameWidget } from '../../ui/feature.js';
import { codeOf } from './challenge-code.js';
import type { DailySettings, DailyTable } from './daily-table.js';
import type { DailyStatus } from './status.js';
import { shareText } from './wording.js';

const COPIED_MS = 4000;

/** Shares or copies a result. */
export class Sharer {
  readonly #game: GameWidget<DailySettings>;
  readonly #table: DailyTable;
  readonly #copied: TimedValue<true>;

  constructor(game: GameWidget<DailySettings>, table: DailyTable) {
    this.#game = game;
    this.#table = table;
    this.#copied = new TimedValue(game.host);
  }

  get name(): string {
    return shareNameOf(this.#game.host, this.#game.words);
  }

  /** The text has just gone to the clipboard. */
  get isCopied(): boolean {
    return this.#copied.value === true;
  }

  message(status: DailyStatus): Message {
    const { host, words } = this.#game;
    const code = this.#code(status);
    // With no code the link leads to today's game.
    const isSameDice = code !== undefined || !status.day || status.day === this.#table.today;
    return {
      text: shareText(words, status, this.name, isSameDice),
      url: shareableAddress(host, CHALLENGE_PARAMETER, code),
    };
  }

  async send(how: 'share' | 'copy', status: DailyStatus): Promise<void> {
    const way = await (how === 'copy' ? copy : share)(this.#game.host, this.message(status));
    if (way === 'copied') this.#copied.show(true, COPIED_MS);
    if (way === 'byHand') this.#game.showPanel('share');
  }

  /** A ranked try has none, since no seed gives its dice. */
  #code({ day, result, shown }: DailyStatus): string | undefined {
    const { series, rules: ownRules, source } = this.#table;
    if (result && source?.isRanked) return undefined;
    const { state, seat, total } = result ?? shown;
    const { seed, rules } = state ?? { seed: seedOfDay(series, day!), rules: ownRules };
    return seed === null ? undefined : codeOf({ seed, rules, seat, total });
  }
}
