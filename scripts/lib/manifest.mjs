import { create, ts } from '@custom-elements-manifest/analyzer';

import { readdirSync, readFileSync } from 'node:fs';
import * as exported from '../../dist/entries/elements.js';
import { RULE_SPECS } from '../../dist/core/rules/specs.js';
import { inProject } from './project.mjs';

const sources = () =>
  readdirSync(inProject('src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => ({ file, text: readFileSync(inProject('src', file), 'utf8') }));

/** A public custom property is one that a stylesheet reads under a comment. */
function themeProperties() {
  const documented = /\/\* ([^*]+) \*\/\s+[\w-]+: var\(\s*(--generala-[\w-]+),\s*([^;]+)\);/g;
  const styles = sources().filter(({ file }) => file.endsWith('.styles.ts'));
  const properties = styles.flatMap(({ text }) =>
    [...text.matchAll(documented)].map(([, description, name, fallback]) => ({
      name,
      description,
      default: plainValue(fallback.trim()),
    })),
  );
  return properties.sort((a, b) => a.name.localeCompare(b.name));
}

/** What a value comes to when the page sets nothing. */
function plainValue(value) {
  const plainer = value.replace(/var\(--[\w-]+, ([^()]+)\)/, '$1');
  return plainer === value ? value : plainValue(plainer);
}

const LIFECYCLE = ['styles', 'addEventListener', 'removeEventListener', 'observedAttributes', 'settings'];

const isPublic = ({ name, privacy }) =>
  !privacy && !name.startsWith('#') && !LIFECYCLE.includes(name) && !name.endsWith('Callback');

const GLOBAL_ATTRIBUTES = [
  {
    name: 'lang',
    description:
      '`en`, `es` or `pt`, with or without a region. Any other is English, unless `strings` supplies it.',
    default: 'the nearest `lang` above',
  },
  { name: 'id', description: 'The name by which the `for` of a part finds this game.' },
];

/** The comment above each row of `RULE_SPECS` describes its rule. */
function ruleMembers() {
  const source = readFileSync(inProject('src/core/rules/specs.ts'), 'utf8');
  return Object.entries(RULE_SPECS).map(([name, { attribute, type, choices, min, max }]) => {
    const [, meaning] = source.match(new RegExp(`/\\*\\* (.+)\\. \\*/\\s+${name}:`));
    const text =
      choices?.map((choice) => `'${choice}'`).join(' | ') ?? (type === 'switch' ? 'boolean' : type);
    const description = type === 'number' ? `${meaning}, ${min} to ${max}.` : `${meaning}.`;
    return { kind: 'field', name, attribute, type: { text: `${text} | undefined` }, description };
  });
}

const attributeOf = ({ name, attribute, type, description, default: fallback }) => ({
  name: attribute,
  fieldName: name,
  type,
  description,
  default: fallback,
});

/** The analyser cannot see what `@setting` and `@ruleAttributes` add, nor `lang`. The built class knows. */
function describeElement(element) {
  const name = `Generala${element.tagName.replace(/^generala-(.)/, (_, first) => first.toUpperCase())}`;
  const { settings, observedAttributes } = exported[name];
  const declared = element.members
    .filter(isPublic)
    .map((member) => ({ ...member, attribute: settings.get(member.name) || undefined }));
  const members = [...declared, ...ruleMembers().filter((rule) => settings.has(rule.name))];
  return {
    ...element,
    name,
    superclass: { name: 'LitElement', package: 'lit' },
    members,
    // The analyser also lists each `dispatchEvent` whose name it cannot read.
    events: (element.events ?? []).filter(({ name }) => name),
    attributes: [
      ...members.filter(({ attribute }) => attribute).map(attributeOf),
      ...GLOBAL_ATTRIBUTES.filter((it) => observedAttributes.includes(it.name)),
    ],
    cssProperties: themeProperties(),
  };
}

/** The custom elements manifest, from the JSDoc of the elements and the comments of their stylesheets. */
export function buildManifest() {
  const analysed = create({
    modules: sources().map(({ file, text }) =>
      ts.createSourceFile(
        `dist/${file.replace(/\.ts$/, '.js')}`,
        text,
        ts.ScriptTarget.ES2022,
        true,
        ts.ScriptKind.TS,
      ),
    ),
  });
  const elements = analysed.modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) =>
      JSON.parse(JSON.stringify(element, (key, value) => (key === 'inheritedFrom' ? undefined : value))),
    )
    .map(describeElement);
  const declaration = ({ name }) => ({ name, module: 'dist/entries/elements.js' });
  return {
    schemaVersion: analysed.schemaVersion,
    modules: [
      {
        kind: 'javascript-module',
        path: 'dist/entries/elements.js',
        declarations: elements,
        exports: elements.map((element) => ({
          kind: 'js',
          name: element.name,
          declaration: declaration(element),
        })),
      },
      {
        kind: 'javascript-module',
        path: 'dist/entries/index.js',
        declarations: [],
        exports: elements.map((element) => ({
          kind: 'custom-element-definition',
          name: element.tagName,
          declaration: declaration(element),
        })),
      },
    ],
  };
}
