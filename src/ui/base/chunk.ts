import { messageOf } from '../../core/check.js';
import { learnEnglish } from '../texts/words.js';

/** What a first turn in English does not need. An entry either bundles it all, or says how to fetch each. */
export interface Pieces {
  es: typeof import('../../locales/es.js');
  pt: typeof import('../../locales/pt.js');
  solver: typeof import('../../features/coach/fetched.js');
  sound: typeof import('../../features/sound/synthesizer.js');
  pad: typeof import('../../features/scorepad/fetched.js');
  daily: typeof import('../../features/daily/fetched.js');
  rooms: typeof import('../../features/rooms/fetched.js');
  study: typeof import('../../features/stats/fetched.js');
  panels: typeof import('../panels/fetched.js');
}

export type PieceName = keyof Pieces;
export type Sources = { [Name in PieceName]: () => Promise<Pieces[Name]> };

export class MissingPiece extends Error {}

const arrived: Partial<Pieces> = {};
let sources: Sources;

/** The pieces that are here. */
export const pieces: Readonly<Partial<Pieces>> = arrived;

function receive(come: Partial<Pieces>): void {
  Object.assign(arrived, come);
  for (const piece of Object.values(come)) if ('english' in piece) learnEnglish(piece.english);
}

export function bundlePieces(all: Pieces): void {
  receive(all);
}

export function fetchPiecesFrom(given: Sources): void {
  sources = given;
}

export async function fetchPiece<Name extends PieceName>(name: Name): Promise<Pieces[Name]> {
  try {
    if (!arrived[name]) receive({ [name]: await sources[name]() });
    return arrived[name]!;
  } catch (cause) {
    throw new MissingPiece(`a part of the widget, "${name}", did not load: ${messageOf(cause)}`, { cause });
  }
}
