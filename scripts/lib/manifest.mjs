import { create, ts } from '@custom-elements-manifest/analyzer';
import { readdirSync, readFileSync } from 'node:fs';
import { inProject } from './project.mjs';

const sources = () =>
  readdirSync(inProject('src/elements'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `elements/${file.replaceAll('\\', '/')}`)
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

const LIFECYCLE = ['styles', 'addEventListener', 'removeEventListener', 'observedAttributes'];

const isPublic = ({ name, privacy }) => !privacy && !name.startsWith('#') && !LIFECYCLE.includes(name);

const LANG = {
  name: 'lang',
  description:
    '`en`, `es` or `pt`, with or without a region. Any other is English, unless `strings` supplies it.',
  default: 'the nearest `lang` above',
};

/** As `@setting` does, an attribute is named after its property. */
export const attributeFor = (property) => property.replace(/[A-Z]/g, '-$&').toLowerCase();

const describeAttribute = (attribute) =>
  attribute.name === 'lang' ? LANG : { ...attribute, name: attributeFor(attribute.fieldName) };

const describeMember = (member) =>
  member.attribute ? { ...member, attribute: attributeFor(member.name) } : member;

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
  const cssProperties = themeProperties();
  const elements = analysed.modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) =>
      JSON.parse(JSON.stringify(element, (key, value) => (key === 'inheritedFrom' ? undefined : value))),
    )
    .map((element) => ({
      ...element,
      superclass: { name: 'LitElement', package: 'lit' },
      members: element.members.filter(isPublic).map(describeMember),
      // The analyser also lists each `dispatchEvent` whose name it cannot read.
      events: element.events.filter(({ name }) => name),
      attributes: element.attributes.map(describeAttribute),
      cssProperties,
    }));
  const declaration = ({ name }) => ({ name, module: 'dist/elements.js' });
  return {
    schemaVersion: analysed.schemaVersion,
    modules: [
      {
        kind: 'javascript-module',
        path: 'dist/elements.js',
        declarations: elements,
        exports: elements.map((element) => ({
          kind: 'js',
          name: element.name,
          declaration: declaration(element),
        })),
      },
      {
        kind: 'javascript-module',
        path: 'dist/index.js',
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
