import * as chunk from '../../features/ranking/plugin.js';
import { RankingElement } from '../../features/ranking/ranking.element.js';
import * as es from '../../locales/es.js';
import * as pt from '../../locales/pt.js';
import { bundled } from '../../ui/base/chunk.js';

export class GeneralaRanking extends RankingElement {
  protected static override locales = { es: bundled(es), pt: bundled(pt) };
  protected static override chunk = bundled(chunk);
}
