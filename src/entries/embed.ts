import { RULE_SPECS } from '../core/rules/specs.js';

// The script of `embed.html`. Anyone can write its address, so it takes only what is listed here.

const SHARED = ['rules', 'players', 'setup', 'persist', 'storage-key', 'lang', 'color-scheme'];
const GAME_ONLY = [
  'opponent',
  'seed',
  'pace',
  'hints',
  'allow-undo',
  'sound',
  'daily',
  'daily-start',
  'time-zone',
  'share',
  'share-name',
];
/** Otherwise a link to this page alone could make it share any address. A page that frames it can do that anyway. */
const FRAMED_ONLY = parent === window ? [] : ['share-url'];
const COLOURS = [
  'table',
  'table-ink',
  'rim',
  'paper',
  'ink',
  'pen',
  'accent',
  'accent-ink',
  'die',
  'pip',
  'cup',
];
const EVENTS = [
  'start',
  'roll',
  'hold',
  'score',
  'end',
  'change',
  'error',
  'hint',
  'panel',
  'share',
  'daily',
];

const asked = new URLSearchParams(location.search);
const isPad = asked.get('element') === 'scorepad';
const element = document.createElement(isPad ? 'generala-scorepad' : 'generala-game');

// A sandboxed frame cannot learn its parent's origin, and nothing here is secret from the page that framed it.
const post = (type: string, detail: unknown): void =>
  parent.postMessage({ type: `generala-${type}`, detail }, '*');

for (const name of [
  ...SHARED,
  ...Object.values(RULE_SPECS).map(({ attribute }) => attribute),
  ...(isPad ? [] : [...GAME_ONLY, ...FRAMED_ONLY]),
]) {
  const value = asked.get(name);
  if (value !== null) element.setAttribute(name, value);
}

for (const name of COLOURS) {
  // In an address `#` starts the fragment, so a hexadecimal colour may leave it out.
  const colour = asked.get(name)?.replace(/^([\da-f]{3,8})$/i, '#$1');
  if (colour === undefined) continue;
  // `CSS.supports` passes anything with `var()` in it, so only plain colour notation gets that far.
  const isColour =
    /^(#?\w+|(rgb|hsl|oklch)a?\([\w\s.,%/-]*\))$/i.test(colour) && CSS.supports('color', colour);
  if (isColour) element.style.setProperty(`--generala-${name}`, colour);
  else post('error', { message: `${name} must be a colour, such as 1c5a40` });
}

for (const type of EVENTS)
  element.addEventListener(`generala-${type}`, (event) => post(type, (event as CustomEvent).detail));
new ResizeObserver(() =>
  post('resize', { height: Math.ceil(element.getBoundingClientRect().height) }),
).observe(element);

/** The colour scheme that the page gives this frame. Across origins there is no telling, so it is the default. */
function schemeOfFrame(): string {
  if (!frameElement) return 'normal';
  const { colorScheme } = getComputedStyle(frameElement);
  const meta = parent.document.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  return colorScheme === 'normal' && meta ? meta.content : colorScheme;
}

// A browser paints a frame opaque when its colour scheme differs from the one that the page gives it.
const matchScheme = () => (document.documentElement.style.colorScheme = schemeOfFrame());
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', matchScheme);
matchScheme();

document.documentElement.lang = element.lang || 'en';
document.querySelector('main')!.append(element);
