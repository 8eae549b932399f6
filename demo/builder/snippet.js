import { resolveRules } from 'generala-widget/engine';
import { PRESETS } from '../../dist/rules/rules.js';
import { RULE_SPECS } from '../../dist/rules/specs.js';

const ESCAPES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const attributeText = (attributes) =>
  attributes
    .map(([name, value]) =>
      value === true ? ` ${name}` : ` ${name}="${String(value).replace(/[&"<>]/g, (sign) => ESCAPES[sign])}"`,
    )
    .join('');

/** The attributes that make these rules out of this preset. */
export function ruleAttributes(rules, preset) {
  const base = resolveRules({ preset });
  const changes = Object.entries(rules).filter(([rule, value]) => value !== base[rule]);
  const named = preset === 'argentine' ? [] : [['rules', preset]];
  return [...named, ...changes.map(([rule, value]) => [RULE_SPECS[rule].attribute, value])];
}

/** Another preset takes the place of the chosen one only if it needs fewer attributes. */
const fewestRuleAttributes = (rules, chosen) =>
  [chosen, ...PRESETS].map((preset) => ruleAttributes(rules, preset)).sort((a, b) => a.length - b.length)[0];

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
  const list = JSON.stringify(seats).replaceAll('<', '\\u003c');
  return `<script>document.currentScript.previousElementSibling.players = ${list};</script>`;
}

/** The shortest HTML and CSS that give this table. */
export function snippetFor({ tag, preset, rules, seats, settings, colours }) {
  // The attribute cannot hold a name with one of its own separators.
  const needsScript = seats.some(({ name }) => /[,;:]/.test(name));
  const attributes = [
    ...fewestRuleAttributes(rules, preset),
    ...(needsScript ? [] : seatAttributes(tag, seats)),
    ...settings,
  ];
  const declarations = colours.map(([property, colour]) => `    ${property}: ${colour};`);
  return [
    '<script src="generala.js"></script>',
    `<${tag}${attributeText(attributes)}></${tag}>`,
    ...(needsScript ? [seatScript(seats)] : []),
    ...(colours.length ? ['<style>', `  ${tag} {`, ...declarations, '  }', '</style>'] : []),
  ].join('\n');
}
