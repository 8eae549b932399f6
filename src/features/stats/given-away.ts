import { check, isList } from '../../core/check.js';
import type { Parse, Store } from '../../storage/store.js';

const NAME = 'given-away';
const FIGURES_KEPT = 200;

/** The points that a seat gave away in a game. They take the solver a while, so the latest are stored. */
type Figure = [id: string, seat: number, points: number];

const isFigure = (figure: unknown): figure is Figure =>
  isList(figure) &&
  typeof figure[0] === 'string' &&
  typeof figure[1] === 'number' &&
  typeof figure[2] === 'number';

const parseFigures: Parse<Figure[]> = (text) => {
  const list: unknown = JSON.parse(text);
  check(isList(list) && list.every(isFigure), 'a list', list, 'a list of figures');
  return list;
};

const figuresIn = (store: Store): Figure[] => store.read(NAME, parseFigures) ?? [];

export const givenAwayIn = (store: Store, id: string, seat: number): number | undefined =>
  figuresIn(store).find((figure) => figure[0] === id && figure[1] === seat)?.[2];

export function noteGivenAway(store: Store, id: string, seat: number, points: number): void {
  const figure: Figure = [id, seat, Math.round(points * 10) / 10];
  const others = figuresIn(store).filter((other) => other[0] !== id || other[1] !== seat);
  store.write(NAME, parseFigures, [figure, ...others].slice(0, FIGURES_KEPT));
}

export function forgetGivenAway(store: Store): void {
  store.write(NAME, parseFigures, undefined);
}
