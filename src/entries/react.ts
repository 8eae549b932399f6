import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Box } from '../core/rules/card.js';
import type { GeneralaButton } from '../ui/parts/button.element.js';
import type { GeneralaDice } from '../ui/parts/dice.element.js';
import type { GeneralaLog } from '../ui/parts/log.element.js';
import type { GeneralaResult } from '../ui/parts/result.element.js';
import type { GeneralaStatus } from '../ui/parts/status.element.js';
import type {
  GameEvents,
  GeneralaDie,
  GeneralaGame,
  GeneralaRanking,
  GeneralaScorecard,
  GeneralaScorepad,
  ScorepadEvents,
} from './elements.js';

/** `allowUndo` as `allow-undo`. */
type Kebab<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** An attribute can spell a switch or a number as text. */
type Spelled<Value> =
  Value | (Value extends boolean ? '' | 'true' | 'false' : Value extends number ? `${number}` : never);

type OwnKey<Element> = Exclude<
  keyof Element & string,
  keyof import('lit').LitElement | 'state' | 'adoptedCallback'
>;
type Setting<Element> = {
  [Key in OwnKey<Element>]: Element[Key] extends (...values: never[]) => unknown ? never : Key;
}[OwnKey<Element>];

type Props<Element extends HTMLElement, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & {
  [Key in Setting<Element> as Key | Kebab<Key>]?: Spelled<Element[Key]>;
} & { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'generala-game': Props<GeneralaGame, GameEvents>;
      'generala-scorepad': Props<GeneralaScorepad, ScorepadEvents>;
      'generala-status': Props<GeneralaStatus, object>;
      'generala-dice': Props<GeneralaDice, object>;
      'generala-button': Props<GeneralaButton, object>;
      'generala-result': Props<GeneralaResult, object>;
      'generala-log': Props<GeneralaLog, object>;
      'generala-ranking': Props<GeneralaRanking, Pick<GameEvents, 'generala-error'>>;
      'generala-scorecard': Props<GeneralaScorecard, { 'generala-pick': CustomEvent<{ box: Box }> }>;
      'generala-die': Props<GeneralaDie, { 'generala-toggle': CustomEvent<{ held: boolean }> }>;
    }
  }
}
