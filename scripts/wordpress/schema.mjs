import { RULE_SPECS } from '../../dist/core/rules/specs.js';
import { choiceLabel, PANELS, placeOf, wordingOf } from './wording.mjs';

const ELEMENTS = ['game', 'scorepad', 'ranking'];

/**
 * The free texts that an author may set. Any other, such as `server` or `share-url`, may be an address or a credential, and stays
 * the site's until it is listed here. A room's id becomes part of an address.
 */
const AUTHORS_TEXTS = {
  players: {},
  seed: {},
  'daily-start': { pattern: '^\\d{4}-\\d\\d-\\d\\d$' },
  'time-zone': {},
  'share-name': {},
  'storage-key': {},
  id: {},
  room: { pattern: '^[\\w-]+$' },
};

/** Plain notation only: no `url()`, no `var()`, and nothing that ends a declaration. */
const COLOUR_PATTERN = '^(#[\\da-f]{3,8}|[a-z]+|(rgb|hsl|oklch)a?\\([\\w .,%/-]*\\))$';

/** The manifest gives a list's type by its name, and spells its words in the first sentence. */
const choicesIn = (description) =>
  [...description.split('. ')[0].matchAll(/`([a-z-]+)`/g)].map(([, word]) => word);

/** What kind of control an attribute of the manifest gets, if authors may set it. */
function kindOf({ name, fieldName, type, description, default: fallback }) {
  if (fieldName in RULE_SPECS) {
    const { type, choices, min, max } = RULE_SPECS[fieldName];
    return { type, choices, min, max, rule: fieldName };
  }
  if (name in AUTHORS_TEXTS) return { type: 'text', ...AUTHORS_TEXTS[name] };
  // It promises a service worker, which only the site can add.
  if (name === 'notifications') return undefined;
  if (type?.text.startsWith('boolean')) return { type: 'switch', default: fallback === 'on' };
  const choices = choicesIn(description);
  if (name === 'lang' || choices.includes(fallback)) return { type: 'choice', choices, default: fallback };
}

function withWording([name, control]) {
  const {
    unset,
    panel = control.type === 'colour' ? 'colours' : 'more',
    ...texts
  } = wordingOf(name, control.rule);
  const choices = control.choices?.map((value) => ({ value, label: choiceLabel(value) }));
  const choosing = unset ? { default: '', choices: [{ value: '', label: unset }, ...choices] } : { choices };
  return [name, { ...control, ...texts, ...choosing, panel }];
}

/** What an author may set, for the block's controls and for the PHP that checks a block or shortcode. */
export function buildSchema(manifest) {
  const declared = (element) =>
    manifest.modules[0].declarations.find(({ tagName }) => tagName === `generala-${element}`);
  const controls = { element: { type: 'choice', choices: ELEMENTS, default: 'game', elements: [] } };
  for (const element of ELEMENTS) {
    for (const attribute of declared(element).attributes) {
      const kind = kindOf(attribute);
      if (kind) (controls[attribute.name] ??= { ...kind, elements: [] }).elements.push(element);
    }
  }
  for (const { name, default: fallback } of declared('game').cssProperties) {
    if (!/^(#|color-mix)/.test(fallback)) continue;
    controls[name.replace('--generala-', '')] = {
      type: 'colour',
      pattern: COLOUR_PATTERN,
      elements: ELEMENTS,
    };
  }
  const ordered = Object.entries(controls).sort(([one], [other]) => placeOf(one) - placeOf(other));
  return { panels: PANELS, controls: Object.fromEntries(ordered.map(withWording)) };
}

const BLOCK_TYPES = { switch: 'boolean', number: 'number' };

/** The `attributes` of `block.json`. */
export const blockAttributes = ({ controls }) =>
  Object.fromEntries(
    Object.entries(controls).map(([name, { type }]) => [name, { type: BLOCK_TYPES[type] ?? 'string' }]),
  );
