import { resolveRules } from 'generala-widget/engine';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { RULE_SPECS } from '../../dist/core/rules/specs.js';

const ESCAPES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/** All ASCII, so that accents survive a page with no charset. */
const escaped = (text) =>
  String(text).replace(/[&"<>]|[^ -~]/gu, (sign) => ESCAPES[sign] ?? `&#${sign.codePointAt(0)};`);

const attributeText = (attributes) =>
  attributes.map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escaped(value)}"`)).join('');

/** The `players` attribute cannot hold a name with one of these. */
export const SEPARATORS = /[,;:]/g;

/** The attributes that make these rules out of this preset. */
export function ruleAttributes(rules, preset) {
  const base = resolveRules({ preset });
  const changes = Object.entries(rules).filter(([rule, value]) => value !== base[rule]);
  const named = preset === 'argentine' ? [] : [['rules', preset]];
  return [...named, ...changes.map(([rule, value]) => [RULE_SPECS[rule].attribute, value])];
}

/** Another preset takes the place of the chosen one only if it needs fewer attributes. */
export const nearestPreset = (rules, chosen) =>
  [chosen, ...PRESETS].sort((a, b) => ruleAttributes(rules, a).length - ruleAttributes(rules, b).length)[0];

/** A daily game has no instant win unless the attribute is there, so it is left out. */
export const shortestRules = ({ rules, preset, isDaily }) =>
  ruleAttributes(rules, nearestPreset(rules, preset)).filter(([name]) => !isDaily || name !== 'instant-win');

function seatAttributes(tag, seats) {
  const [first, rival] = seats;
  const isUnnamed = seats.length <= 2 && !first.level && seats.every(({ name }) => !name);
  if (isUnnamed && tag === 'generala-scorepad' && rival) return [];
  if (isUnnamed && tag === 'generala-game' && rival?.level !== null) {
    return rival?.level === 'classic' ? [] : [['opponent', rival?.level ?? 'none']];
  }
  // An empty entry would be skipped, so a person with no name is a bare colon.
  const entries = seats.map(({ name, level }) => (level ? `${name}:${level}` : name || ':'));
  return [['players', entries.join(', ')]];
}

function seatScript(seats) {
  const list = JSON.stringify(seats).replace(
    /<|[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `<script>document.currentScript.previousElementSibling.players = ${list};</script>`;
}

/** A table is tallest in a narrow column, where its card cannot fold. */
const frameHeight = ({ rules, seats }) => (rules.chance || seats.length > 2 ? 800 : 720);

function iframeSnippet(choices, attributes) {
  const { tag, colours } = choices;
  // A frame that inherits a dark page's scheme is painted opaque. `normal` leaves the table to the visitor's choice.
  const scheme = new Map(attributes).has('color-scheme') ? 'light' : 'normal';
  const address = new URL('../embed.html', location.href);
  address.search = new URLSearchParams([
    ...(tag === 'generala-scorepad' ? [['element', 'scorepad']] : []),
    ...attributes,
    ...colours.map(([name, colour]) => [name, colour.slice(1)]),
  ]);
  return `<iframe${attributeText([
    ['src', address],
    ['title', 'Generala'],
    ['allow', 'clipboard-write; web-share; fullscreen; screen-wake-lock'],
    ['style', `width: 100%; height: ${frameHeight(choices)}px; border: 0; color-scheme: ${scheme}`],
  ])}></iframe>`;
}

/** On the element itself, so that two tables on a page keep their own colours. */
export const styleFor = (colours) =>
  colours.map(([name, colour]) => `--generala-${name}: ${colour}`).join('; ');

/** The shortest HTML that gives this table. */
export function snippetFor(choices) {
  const { tag, seats, settings, colours, slots, isIframe } = choices;
  const needsScript = seats.some(({ name }) => name.match(SEPARATORS));
  const attributes = [
    ...shortestRules(choices),
    ...(needsScript ? [] : seatAttributes(tag, seats)),
    ...settings,
  ];
  if (isIframe) return iframeSnippet(choices, attributes);
  if (colours.length) attributes.push(['style', styleFor(colours)]);
  const content = slots.map(([slot, text]) => `\n  <span slot="${slot}">${escaped(text)}</span>`).join('');
  return [
    '<script src="generala.js"></script>',
    `<${tag}${attributeText(attributes)}>${content && `${content}\n`}</${tag}>`,
    ...(needsScript ? [seatScript(seats)] : []),
  ].join('\n');
}
