import * as es from '../../locales/es.js';
import * as pt from '../../locales/pt.js';
import { bundled } from '../../ui/base/chunk.js';
import { ScorecardElement } from '../../ui/scorecard/scorecard.element.js';

export class GeneralaScorecard extends ScorecardElement {
  protected static override locales = {
    es: bundled({ table: es.table }),
    pt: bundled({ table: pt.table, zero: pt.zero }),
  };
}
