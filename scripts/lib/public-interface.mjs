import { readFileSync } from 'node:fs';
import ts from 'typescript';
import * as english from '../../dist/locales/en.js';
import { inProject } from './project.mjs';

export const SNAPSHOT = inProject('test/fixtures/public-interface.txt');

const readJson = (path) => JSON.parse(readFileSync(inProject(path), 'utf8'));

function manifestLines() {
  const elements = readJson('dist/custom-elements.json').modules.flatMap(({ declarations }) => declarations);
  return elements.flatMap(({ tagName, attributes, members, events, slots, cssParts, cssProperties }) => {
    const named = (kind, list = []) => list.map(({ name }) => `<${tagName}> ${kind} ${name}`);
    return [
      ...attributes.map(({ name, default: value = 'none' }) => `<${tagName}> attribute ${name} = ${value}`),
      ...named('member', members),
      ...named('event', events),
      ...named('slot', slots),
      ...named('part', cssParts),
      ...cssProperties.map(({ name, default: value }) => `custom property ${name} = ${value}`),
    ];
  });
}

const textLines = () =>
  Object.values(english)
    .flatMap(Object.entries)
    .flatMap(([key, text]) => [
      `strings.${key}`,
      ...(JSON.stringify(text).match(/\{\w+\}/g) ?? []).map((value) => `strings.${key} fills in ${value}`),
    ]);

/** A line for each export and for each of its properties. Types are spelled out, so inner names may change. */
function typeLines(program, file, entry) {
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    (symbol.declarations ?? []).every((it) => !it.getSourceFile().fileName.includes('node_modules'));
  const isHidden = ({ name, valueDeclaration }) =>
    /^#|Callback$|^observedAttributes$/.test(name) ||
    (valueDeclaration &&
      ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  const isObject = ({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  const nameOf = ({ name, flags }) => name + (flags & ts.SymbolFlags.Optional ? '?' : '');
  const resolved = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const typeOf = (symbol) =>
    symbol.flags & ts.SymbolFlags.Type
      ? checker.getDeclaredTypeOfSymbol(symbol)
      : checker.getTypeOfSymbol(symbol);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const names = new Map(exported.map((symbol) => [typeOf(resolved(symbol)), symbol.name]));

  function linesOf(type, path) {
    if (names.has(type) && path !== names.get(type)) return [`${path}: ${names.get(type)}`];
    if (type.isUnion()) {
      const plain = type.types.filter((each) => !isObject(each)).map((each) => checker.typeToString(each));
      const objects = type.types.filter(isObject).flatMap((each) => linesOf(each, path));
      return plain.length ? [`${path}: ${plain.sort().join(' | ')}`, ...objects] : objects;
    }
    if (checker.isArrayLikeType(type)) return linesOf(checker.getTypeArguments(type)[0], `${path}[]`);
    if (!isObject(type)) return [`${path}: ${checker.typeToString(type)}`];
    if (type.symbol && !type.symbol.name.startsWith('__') && !isOurs(type.symbol)) {
      const inner = type.typeArguments?.slice(0, 1).flatMap((each) => linesOf(each, `${path}<>`)) ?? [];
      return [`${path}: ${type.symbol.name}`, ...inner];
    }
    const calls = type
      .getCallSignatures()
      .flatMap((call) => [
        ...call.parameters.flatMap((it, index) => linesOf(checker.getTypeOfSymbol(it), `${path}(${index})`)),
        ...linesOf(call.getReturnType(), `${path}()`),
      ]);
    const properties = type.getProperties().filter((it) => isOurs(it) && !isHidden(it));
    return [...calls, ...properties.flatMap((it) => propertyLines(it, `${path}.${nameOf(it)}`))];
  }

  // A text's forms and a listener's overloads would take thousands of lines.
  const propertyLines = (symbol, path) =>
    /^Strings\.|\.strings\?$|EventListener$/.test(path)
      ? [path]
      : linesOf(checker.getTypeOfSymbol(symbol), path);

  return exported
    .flatMap((symbol) => [symbol.name, ...linesOf(typeOf(resolved(symbol)), symbol.name)])
    .map((line) => `${entry} ${line}`);
}

/** Everything public in the built package, as sorted lines of one fact each. */
export function publicInterface() {
  const { exports } = readJson('package.json');
  const typed = ['elements', 'engine'].map((entry) => [inProject(exports[`./${entry}`].types), entry]);
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };
  const program = ts.createProgram(
    typed.map(([file]) => file),
    options,
  );
  const lines = [
    ...Object.keys(exports).map((path) => `package export ${path}`),
    ...manifestLines(),
    ...textLines(),
    ...typed.flatMap(([file, entry]) => typeLines(program, file, entry)),
  ];
  return [...new Set(lines)].sort();
}

export const pinnedInterface = () => readFileSync(SNAPSHOT, 'utf8').trim().split('\n');
