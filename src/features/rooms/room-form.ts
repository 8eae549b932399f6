import type { ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import { emit } from '../../ui/base/events.js';
import { isRefused, Refused } from './client/api.js';
import { NoSuchCode } from './room-navigator.js';
import type { Form } from './room-scene.js';

function problemOf(error: unknown): Form['problem'] {
  if (error instanceof NoSuchCode) return 'roomBadCode';
  if (isRefused(error, 404)) return 'roomGone';
  if (isRefused(error, 429)) return 'roomBusy';
  return error instanceof Refused ? 'roomRefused' : 'roomUnreachable';
}

/** What is typed in the panel, and how the last press there went. */
export class RoomForm {
  value: Form;

  readonly #host: ReactiveElement;
  /** Counts fresh starts, so that a request from before one leaves no mark. */
  #resets = 0;

  constructor(host: ReactiveElement, name: string) {
    this.#host = host;
    this.value = { name, code: '', level: 'classic', isBusy: false };
  }

  readonly amend = (change: Partial<Form>): void => {
    this.value = { ...this.value, problem: undefined, ...change };
    this.#host.requestUpdate();
  };

  /** Keeps only the level. */
  reset(name: string): void {
    this.#resets++;
    this.amend({ name, code: '', isBusy: false, sent: undefined });
  }

  /** Shows why `work` fails, if it does. */
  async attempt(work: Promise<unknown>): Promise<void> {
    const resets = this.#resets;
    try {
      await work;
    } catch (error) {
      if (resets !== this.#resets) return;
      this.amend({ problem: problemOf(error) });
      emit(this.#host, 'error', { message: messageOf(error) });
    }
  }

  /** Asks for a seat, once however often it is pressed. The others need a name to go by. */
  async submit(work: (name: string) => Promise<unknown>): Promise<void> {
    const { name, isBusy } = this.value;
    if (isBusy) return;
    if (!name.trim()) {
      this.#host.renderRoot.querySelector<HTMLElement>('.own-name')?.focus();
      return this.amend({ problem: 'roomNeedsName' });
    }
    this.amend({ isBusy: true });
    await this.attempt(work(name));
    this.amend({ isBusy: false, problem: this.value.problem });
  }
}
