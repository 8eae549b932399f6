import { initialState, Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../core/check.js';
import type { Table } from '../../core/game/table.js';
import { fairFace, randomNumber } from '../../core/game/throw-dice.js';
import { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice } from '../../core/time-slices.js';
import { reportOnce } from '../../ui/base/events.js';
import type { GameWidget } from '../../ui/feature.js';
import type { SingleTry } from '../../ui/puzzle/puzzle.element.js';
import { warmFormats } from '../../ui/texts/warm-up.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { noteAnswer, readDrillLog } from './drill-log.js';
import { nextSet, type Drill } from './drill-set.js';
import { drillHeading, nextButton, overviewView } from './drills.view.js';
import { findingsFor, type Findings } from './own-games.js';

/** Not the page's `rollDie` or the seed, whose dice belong to the game. */
const rollDie = () => fairFace(randomNumber);

/** Sets of five positions, with an overview before and after each. It only reads the table. */
export class DrillsPanel extends PanelElement<GameWidget> {
  @property({ attribute: false }) table!: Table;

  @state() private findings?: Findings;
  /** Start was pressed, and the set is not finished. */
  @state() private isPlaying = false;
  @state() private drills?: Drill[];
  @state() private index = 0;
  /** Whether each answer of the latest set was right. */
  @state() private results: boolean[] = [];

  /** Held so that what is solved is not freed between positions. */
  #tables?: SolverTables;

  constructor() {
    super();
    const onError = (error: unknown) => reportOnce(this.widget.host, messageOf(error));
    new Task(this, {
      args: () => [this.isConnected && !this.findings],
      task: ([isDue], { signal }) => (isDue ? this.#readGames(signal) : initialState),
      onComplete: (findings: Findings) => (this.findings = findings),
      onError,
    });
    new Task(this, {
      args: () => [this.isConnected && this.isPlaying && !this.drills && this.findings] as const,
      task: ([findings], { signal }) => (findings ? this.#chooseDrills(findings, signal) : initialState),
      onComplete: (drills: Drill[]) => {
        this.drills = drills;
        this.results = [];
        this.#goTo(0);
      },
      onError,
    });
  }

  protected override render(): TemplateResult {
    const { words, findings, isPlaying, results } = this;
    const drill = this.drills?.[this.index];
    return html`<div class="report fluid">
      ${drill ? keyed(drill, this.#puzzle(drill)) : overviewView({ words, findings, results, isWaiting: isPlaying }, this.#start)}
    </div>`;
  }

  #puzzle(drill: Drill): TemplateResult {
    const { words, widget, index, results } = this;
    const singleTry: SingleTry = {
      onJudged: (isRight) => {
        noteAnswer(widget.storage.store, drill.rules, drill.position, isRight);
        this.results = [...this.results, isRight];
        this.#refocus();
      },
      next: nextButton(words, () => this.#goTo(index + 1)),
    };
    return html`<generala-puzzle-panel
      .widget=${widget}
      .words=${words}
      .puzzle=${drill}
      .heading=${drillHeading(words, drill, index, results)}
      .singleTry=${singleTry}
    ></generala-puzzle-panel>`;
  }

  async #readGames(signal: AbortSignal): Promise<Findings> {
    // The panel opens first.
    await warmFormats(this.words, signal);
    await nextSlice(signal);
    this.#tables = SolverTables.for(this.table.rules);
    return findingsFor(this.#tables, this.widget.storage, this.table, signal);
  }

  async #chooseDrills(findings: Findings, signal: AbortSignal): Promise<Drill[]> {
    await nextSlice(signal);
    const log = readDrillLog(this.widget.storage.store, this.table.rules);
    const drills = await nextSet(this.#tables!, findings, log, rollDie, signal);
    await nextSlice(signal);
    return drills;
  }

  readonly #start = (): void => {
    this.isPlaying = true;
  };

  #goTo(index: number): void {
    this.index = index;
    if (index === this.drills?.length) {
      this.drills = undefined;
      this.isPlaying = false;
    }
    this.#refocus();
  }

  /** The control that was pressed has gone. The solver may have taken a while, so the page may have the focus. */
  #refocus(): void {
    const { host, dialog } = this.widget;
    const { activeElement, body } = host.ownerDocument;
    if (host.matches(':focus-within') || activeElement === body) dialog.refocus();
  }
}
