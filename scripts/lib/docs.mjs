import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createSolver, resolveRules } from '../../dist/engine.js';
import { computerMachine } from '../../dist/core/game/computer.js';
import { gameMachine } from '../../dist/core/game/machine.js';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { RULE_SPECS } from '../../dist/core/rules/specs.js';
import { connectionMachine } from '../../dist/client/connection.js';
import { queueMachine } from '../../dist/client/move-queue.js';
import { diagramOf } from './diagram.mjs';
import { buildManifest } from './manifest.mjs';
import { inProject } from './project.mjs';

export const DOC_PAGES = [
  'README.md',
  ...readdirSync(inProject('docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

const code = (text) => `\`${text}\``;
const oneLine = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function table(headers, rows) {
  const line = (cells) => `| ${cells.map(oneLine).join(' | ')} |`;
  return rows.length ? [headers, headers.map(() => '-'), ...rows].map(line).join('\n') : '';
}

const elements = buildManifest().modules[0].declarations;
const game = elements.find(({ tagName }) => tagName === 'generala-game');
const standard = resolveRules();
const isRule = ({ fieldName }) => fieldName in standard;
const valueText = (value) => ({ true: 'on', false: 'off' })[value] ?? String(value);

function memberRow({ kind, name, parameters = [], type, return: result, readonly, description }) {
  const list = parameters.map((it) => it.name + (it.optional || it.default ? '?' : '')).join(', ');
  const typeText = (type ?? result.type).text.replace(' | undefined', '');
  return [
    code(kind === 'method' ? `${name}(${list})` : name),
    code(typeText),
    (readonly ? 'Read-only. ' : '') + description,
  ];
}

const detailOf = ({ text }) => code(text.replace(/^CustomEvent<(.*)>$/, '$1'));

/** An element's tables, each with its headers and rows. Rules and `for` have sections of their own. */
const tablesOf = ({ attributes, members, events, slots = [], cssParts = [] }) => [
  {
    headers: ['Attribute', 'Default', 'Meaning'],
    rows: attributes
      .filter((it) => !isRule(it) && it.name !== 'for')
      .map((it) => [code(it.name), it.default ?? 'none', it.description]),
  },
  { headers: ['Member', 'Type', 'Meaning'], rows: members.filter((it) => !it.attribute).map(memberRow) },
  {
    headers: ['Event', 'Detail', 'When'],
    rows: events.map((it) => [code(it.name), detailOf(it.type), it.description]),
  },
  {
    headers: ['Slot', 'Holds'],
    rows: slots.map((it) => [it.name ? code(it.name) : 'Default', it.description]),
  },
  { headers: ['CSS part', 'On'], rows: cssParts.map((it) => [code(it.name), it.description]) },
];

const listOf = (items) => new Intl.ListFormat('en-GB').format(items);

/** A row that the game's section has word for word is only named. */
function elementReference(element) {
  const gameRows = element === game ? [] : tablesOf(game).flatMap(({ rows }) => rows.map(String));
  const isShared = (row) => gameRows.includes(String(row));
  const tables = tablesOf(element);
  const shared = tables.flatMap(({ headers: [kind], rows }) => {
    const names = rows.filter(isShared).map(([name]) => name);
    const noun = kind.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
    return names.length ? `the ${noun}${names.length > 1 ? 's' : ''} ${listOf(names)}` : [];
  });
  const introduction = [
    element.description,
    element.attributes.some(isRule) && 'It takes [an attribute for each rule](rules.md#single-rules).',
    element.attributes.some(({ name }) => name === 'for') &&
      'It takes [`for`](layouts.md#place-a-part-outside-the-game).',
    shared.length && `As on the game, it has ${shared.join('; ')}.`,
  ];
  return [
    oneLine(introduction.filter(Boolean).join(' ')),
    ...tables.map(({ headers, rows }) =>
      table(
        headers,
        rows.filter((row) => !isShared(row)),
      ),
    ),
  ].join('\n\n');
}

async function presetRow(preset) {
  const rules = resolveRules({ preset });
  const changes = Object.entries(rules)
    .filter(([rule, value]) => value !== standard[rule])
    .map(([rule, value]) => `${code(RULE_SPECS[rule].attribute)} ${valueText(value)}`);
  return [code(preset), changes.join(', '), (await createSolver(rules).expectedPoints({})).toFixed(4)];
}

const SECTIONS = {
  ...Object.fromEntries(elements.map((element) => [element.tagName, () => elementReference(element)])),
  rules: () =>
    table(
      ['Attribute', 'Standard', 'Meaning'],
      game.attributes
        .filter(isRule)
        .map((it) => [code(it.name), valueText(standard[it.fieldName]), it.description]),
    ),
  presets: async () =>
    table(
      ['Preset', 'Differs from the standard', 'Expected points'],
      await Promise.all(PRESETS.map(presetRow)),
    ),
  properties: () =>
    table(
      ['Property', 'Default in light', 'Sets'],
      game.cssProperties.map((it) => [code(it.name), code(it.default), it.description]),
    ),
  statechart: () => diagramOf(gameMachine),
  computer: () => diagramOf(computerMachine),
  connection: () => diagramOf(connectionMachine),
  queue: () => diagramOf(queueMachine),
};

/** A page of the manual as it should be, with each generated section written afresh. */
export async function freshPage(page) {
  const filepath = inProject(page);
  let text = readFileSync(filepath, 'utf8');
  for (const [section, name] of [...text.matchAll(/<!-- generated: ([\w-]+) -->.*?<!-- end -->/gs)]) {
    const fresh = `<!-- generated: ${name} -->\n\n${await SECTIONS[name]()}\n\n<!-- end -->`;
    text = text.replace(section, () => fresh);
  }
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}
