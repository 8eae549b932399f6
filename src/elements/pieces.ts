import { messageOf } from '../rules/check.js';

/** What a first turn in English does not need. An entry either bundles it all, or says how to fetch each. */
export interface Pieces {
  es: typeof import('../i18n/es.js');
  pt: typeof import('../i18n/pt.js');
  solver: typeof import('../strategy/solving.js');
  sound: typeof import('../browser/sound.js');
  pad: typeof import('./scorepad/fetched.js');
  panels: typeof import('./panels/fetched.js');
}

export type PieceName = keyof Pieces;
export type Sources = { [Name in PieceName]: () => Promise<Pieces[Name]> };

export class MissingPiece extends Error {}

const arrived: Partial<Pieces> = {};
let sources: Sources;

/** The pieces that are here. */
export const pieces: Readonly<Partial<Pieces>> = arrived;

export function bundlePieces(all: Pieces): void {
  Object.assign(arrived, all);
}

export function fetchPiecesFrom(given: Sources): void {
  sources = given;
}

export async function fetchPiece<Name extends PieceName>(name: Name): Promise<Pieces[Name]> {
  try {
    return (arrived[name] ??= await sources[name]());
  } catch (cause) {
    throw new MissingPiece(`a part of the widget, "${name}", did not load: ${messageOf(cause)}`, { cause });
  }
}
