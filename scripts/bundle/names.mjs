import ts from 'typescript';

const ENTRY = 'src/index.ts';
/** Plain data that is stored, or whose keys are read as text, though no export leads to it. */
const STORED_TYPES = ['Stats'];
const PLATFORM_NAMES_IN_XSTATE = ['abort', 'signal', 'log'];

const isOwn = (node) => !/node_modules/.test(node.getSourceFile().fileName);
const isInternal = (symbol) => symbol.getJsDocTags().some(({ name }) => name === 'internal');
const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Protected || ts.isPrivateIdentifier(node.name);

function walk(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

/** Every property name that a page can reach from the entry's exports, or find in storage. */
function publicNames(program) {
  const checker = program.getTypeChecker();
  const names = new Set();
  const seen = new Set();
  const follow = (type) => {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(follow);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(follow);
    for (const property of type.getProperties()) {
      const declaration = property.declarations?.[0];
      if (declaration && (!isOwn(declaration) || isInternal(property) || isHidden(declaration))) continue;
      names.add(property.name);
      follow(checker.getTypeOfSymbol(property));
    }
  };
  for (const exported of checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(ENTRY)),
  )) {
    follow(checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(exported)));
  }
  for (const file of program.getSourceFiles().filter(isOwn)) {
    for (const { name } of file.statements) {
      if (STORED_TYPES.includes(name?.text)) follow(checker.getTypeAtLocation(name));
    }
  }
  return names;
}

/** The types that a property's name is looked up in. */
function holdersOf(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return [checker.getTypeAtLocation(node.expression)];
  if (ts.isClassElement(node) || ts.isBindingElement(node)) return [checker.getTypeAtLocation(node.parent)];
  if (ts.isObjectLiteralElement(node)) return [checker.getContextualType(node.parent)].filter(Boolean);
  return [];
}

/** Every property name that the source shares with the platform or with Lit. */
function foreignNames(program) {
  const checker = program.getTypeChecker();
  const names = new Set();
  const isXState = (node) => /node_modules.xstate/.test(node.getSourceFile().fileName);
  const isForeignIn = (type, name) => {
    if (type.isUnion()) return type.types.some((each) => isForeignIn(each, name));
    const holder = checker.getApparentType(type);
    const declarations = holder.getProperty(name)?.declarations ?? [];
    const supertypes = holder.isClassOrInterface() ? checker.getBaseTypes(holder) : [];
    return (
      declarations.some((node) => !isOwn(node) && !isXState(node)) ||
      supertypes.some((each) => isForeignIn(each, name))
    );
  };
  for (const file of program.getSourceFiles().filter(isOwn)) {
    walk(file, (node) => {
      const name = (node.propertyName ?? node.name)?.text;
      if (name && holdersOf(node, checker).some((type) => isForeignIn(type, name))) names.add(name);
    });
  }
  return names;
}

/** Names that the bundle spells as text: in a string, in a `{placeholder}` or in a Lit property binding. */
function spelledNames(code) {
  const names = new Set();
  walk(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest), (node) => {
    if (!ts.isStringLiteralLike(node) && !ts.isTemplateLiteralToken(node)) return;
    names.add(node.text);
    for (const [, inText, bound] of node.text.matchAll(/\{(\w+)\}|\.(\w+)="?$/g)) names.add(inText ?? bound);
  });
  return names;
}

/** The members of the source's classes and interfaces. Keys of plain tables may be looked up by any text. */
function memberNames(program) {
  const names = new Set();
  for (const file of program.getSourceFiles().filter(isOwn)) {
    walk(file, (node) => {
      if ((ts.isClassElement(node) || ts.isTypeElement(node)) && node.name) names.add(node.name.getText());
    });
  }
  return names;
}

/** The properties that the bundled modules of a dependency read. */
const readBy = (dependency, { modules }) =>
  Object.entries(modules)
    .filter(([id]) => dependency.test(id))
    .flatMap(([, { code }]) => code?.match(/(?<=\.)[\w$]+/g) ?? []);

/** Every member of the language's own objects. */
const languageNames = (program) =>
  program
    .getSourceFiles()
    .filter(({ fileName }) => /lib\.es/.test(fileName))
    .flatMap(({ text }) => text.match(/(?<=^ +(readonly )?)\w+(?=\??[:(<])/gm) ?? []);

/** The property names that are the bundle's own business, which the minifier may shorten. */
export function internalNames(code, chunk) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([ENTRY], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const ofXState = readBy(/node_modules.xstate/, chunk);
  // The dependencies have no types to ask, so Lit keeps all its names, and XState those of the platform.
  const ofPlatform = new Set([...languageNames(program), ...PLATFORM_NAMES_IN_XSTATE]);
  const kept = new Set([
    ...publicNames(program),
    ...foreignNames(program),
    ...spelledNames(code),
    ...readBy(/node_modules.@?lit/, chunk),
    ...ofXState.filter((name) => ofPlatform.has(name)),
  ]);
  return [...new Set([...memberNames(program), ...ofXState])].filter(
    (name) => /^\w+$/.test(name) && !kept.has(name),
  );
}
