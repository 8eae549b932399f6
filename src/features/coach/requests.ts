import type { ReactiveController } from 'lit';
import { turnOf } from '../../core/game/record.js';
import { isChoosing } from '../../core/game/state.js';
import type { Face } from '../../core/rules/dice.js';
import type { GameWidget } from '../../ui/feature.js';

/** What the player has asked of the coach. It is noted at once, even if the solver has yet to load. */
export class CoachRequests implements ReactiveController {
  readonly #game: GameWidget<{ hints: boolean }>;
  #wantsOdds = false;
  /** A throw's dice are one array for as long as they lie, whatever is held. */
  #dice?: readonly Face[];

  constructor(game: GameWidget<{ hints: boolean }>) {
    this.#game = game;
    game.host.addController(this);
  }

  /** A game on a server has no coach. */
  get isOffered(): boolean {
    return this.#game.host.hints && !this.#game.isRemote;
  }

  get showsOdds(): boolean {
    return this.#wantsOdds && this.isOffered;
  }

  /** The dice about which a hint was asked, for as long as they are there to be played. */
  get askedAbout(): readonly Face[] | undefined {
    return this.#dice && this.#dice === this.#hintableDice ? this.#dice : undefined;
  }

  get #hintableDice(): readonly Face[] | undefined {
    const { match } = this.#game;
    return this.isOffered && isChoosing(match.state) ? turnOf(match.record).dice : undefined;
  }

  /** Returns whether there is a hint to give. */
  askForHint(): boolean {
    this.#dice = this.#hintableDice;
    this.#game.host.requestUpdate();
    return this.#dice !== undefined;
  }

  readonly toggleOdds = (): void => {
    this.#wantsOdds = !this.#wantsOdds;
    this.#game.host.requestUpdate();
  };

  /** So that an undo, which brings the dice back, does not bring back the hint. */
  hostUpdate(): void {
    this.#dice = this.askedAbout;
  }
}
