import * as es from '../../locales/es.js';
import * as pt from '../../locales/pt.js';
import { bundled } from '../../ui/base/chunk.js';
import { DieElement } from '../../ui/die/die.element.js';

export class GeneralaDie extends DieElement {
  protected static override locales = {
    es: bundled({ die: es.die }),
    pt: bundled({ die: pt.die }),
  };
}
