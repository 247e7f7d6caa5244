import { asObject } from '@codecharter/files';

// Turns the restrictions of one dependency-cruiser rule into a query.

export type Json = Readonly<Record<string, unknown>>;

/** Why a rule has no counterpart. */
export class NotConvertible extends Error {}

export const quoted = (text: string): string => `"${text.replace(/[\\"]/g, '\\$&').replace(/\s*[\r\n]\s*/g, ' ')}"`;

const inScope = (scope: string): string =>
  `i.TargetFile == null && i.PackageReferences.Any(r => r.Scope == "${scope}")`;
const IS_UNDECLARED = 'i.Resolution == "package" && !i.PackageReferences.Any()';
const DEPENDENCY_TYPES: ReadonlyMap<string, string> = new Map([
  ['local', 'i.Resolution == "source" || i.Resolution == "asset"'],
  ['core', 'i.Resolution == "builtin"'],
  ['npm', inScope('production')],
  ['npm-dev', inScope('development')],
  ['npm-peer', inScope('peer')],
  ['npm-optional', inScope('optional')],
  ['npm-no-pkg', IS_UNDECLARED],
  ['npm-unknown', IS_UNDECLARED],
  ['unknown', '!i.IsResolved'],
  ['type-only', 'i.IsTypeOnly'],
  ['type-import', 'i.Syntax.Kind == "ImportType"'],
  ['pre-compilation-only', 'i.IsErased'],
  ['dynamic-import', 'i.IsDynamic'],
  ['export', 'i.IsReExport'],
  ['require', 'i.Syntax.Kind == "InvocationExpression"'],
  ['aliased', 'i.IsAliased'],
]);
const FLAGS: ReadonlyMap<string, string> = new Map([
  ['couldNotResolve', '!i.IsResolved'],
  ['dynamic', 'i.IsDynamic'],
  ['preCompilationOnly', 'i.IsErased'],
  ['moreThanOneDependencyType', 'i.PackageReferences.Count > 1'],
  [
    'moreUnstable',
    'i.TargetFile.ImportedFiles.Count * i.File.ImportedBy.Count > i.File.ImportedFiles.Count * i.TargetFile.ImportedBy.Count',
  ],
]);
/** As dependency-cruiser spells a target once everything is installed. */
const TARGET = 'i.Resolution == "package" ? "node_modules/" + i.Name + "/" : i.TargetPath.Replace("node:", "")';

/** A pattern, or a list of which any may match. */
function patternOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const patterns = [value].flat();
  if (!patterns.every((each) => typeof each === 'string'))
    throw new NotConvertible('a path is not a string or a list of strings');
  return patterns.length === 0 ? undefined : patterns.join('|');
}

function requireOnly(part: string, restrictions: Json, known: readonly string[]): void {
  const other = Object.keys(restrictions).find((key) => !known.includes(key));
  if (other !== undefined) throw new NotConvertible(`${part}.${other} has no counterpart`);
}

function pathTests({ path, pathNot }: Json, test: (pattern: string) => string): string[] {
  const [wanted, unwanted] = [patternOf(path), patternOf(pathNot)];
  return [...(wanted === undefined ? [] : [test(wanted)]), ...(unwanted === undefined ? [] : [`!${test(unwanted)}`])];
}

const matches =
  (subject: string) =>
  (pattern: string): string =>
    `${subject}.Matches(${quoted(pattern)})`;

/** `$1` stands for a group of `from.path`. With both paths on two lines of one text, it becomes a backreference. */
function targetTest(pattern: string, from: Json): string {
  if (!/\$\d/.test(pattern)) return matches('target')(pattern);
  const source = patternOf(from.path);
  if (source === undefined || pattern.includes('$0'))
    throw new NotConvertible(`${pattern} refers to a group that from.path does not have`);
  const onFirstLine = source.replace(/\\.|\[\^/g, (token) => (token === '[^' ? '[^\\n' : token));
  return matches('(i.FilePath + "\\n" + target)')(
    `(?m)\\A(?>.*?(?:${onFirstLine})).*\\n.*?(?:${pattern.replace(/\$(\d)/g, '(?:\\$1)')})`,
  );
}

function typesTest(names: unknown): string {
  const tests = [names].flat().map((name) => {
    const test = DEPENDENCY_TYPES.get(String(name));
    if (test === undefined) throw new NotConvertible(`the dependency type "${name}" has no counterpart`);
    return test;
  });
  return [...new Set(tests)].join(' || ') || 'false';
}

/** A rule that overlooks type-only imports overlooks them on the whole cycle, not only on the import reported. */
function cycleTest(to: Json, seesErased: boolean): string {
  const via = asObject(to.viaOnly);
  requireOnly('to.viaOnly', via, ['dependencyTypesNot']);
  const left = [via.dependencyTypesNot ?? []].flat();
  const other = left.find((type) => type !== 'type-only' && type !== 'dynamic-import');
  if (other !== undefined || (left.length > 0 && !left.includes('type-only')))
    throw new NotConvertible('to.viaOnly can only leave out type-only imports, with or without dynamic ones');
  if (left.includes('dynamic-import')) return 'i.EagerCycle.Any()';
  const isRuntime = !seesErased || [...left, to.dependencyTypesNot].flat().includes('type-only');
  return isRuntime ? 'i.RuntimeCycle.Any()' : 'i.Cycle.Any()';
}

function importTests(from: Json, to: Json, seesErased: boolean): string[] {
  requireOnly('from', from, ['path', 'pathNot']);
  requireOnly('to', to, [
    'path',
    'pathNot',
    'dependencyTypes',
    'dependencyTypesNot',
    'circular',
    ...(to.circular === true ? ['viaOnly'] : []),
    ...FLAGS.keys(),
  ]);
  const flags = [...FLAGS, ['circular', cycleTest(to, seesErased)] as const].filter(([key]) => to[key] !== undefined);
  return [
    ...pathTests(from, matches('i.FilePath')),
    ...(seesErased ? [] : ['!i.IsErased']),
    ...pathTests(to, (pattern) => targetTest(pattern, from)),
    ...(to.dependencyTypes === undefined ? [] : [typesTest(to.dependencyTypes)]),
    ...(to.dependencyTypesNot === undefined ? [] : [`!(${typesTest(to.dependencyTypesNot)})`]),
    ...flags.map(([key, test]) => (to[key] ? test : `!(${test})`)),
  ];
}

function fileTests(rule: Json): string[] {
  const [from, module] = [asObject(rule.from), asObject(rule.module)];
  if (rule.module === undefined) {
    requireOnly('from', from, ['path', 'pathNot', 'orphan']);
    return [
      ...pathTests(from, matches('f.FilePath')),
      `${from.orphan ? '' : '!'}(!f.Imports.Any() && !f.ImportedBy.Any())`,
    ];
  }
  requireOnly('from', from, ['path', 'pathNot']);
  requireOnly('module', module, ['path', 'pathNot', 'numberOfDependentsLessThan', 'numberOfDependentsMoreThan']);
  const count = `f.ImportedBy.Count(user => ${pathTests(from, matches('user.FilePath')).join(' && ') || 'true'})`;
  const limits = [
    ['<', module.numberOfDependentsLessThan],
    ['>', module.numberOfDependentsMoreThan],
  ] as const;
  return [
    ...pathTests(module, matches('f.FilePath')),
    ...limits.flatMap(([sign, limit]) => (typeof limit === 'number' ? `${count} ${sign} ${limit}` : [])),
  ];
}

export function queryOf(rule: Json, options: Json): { message: string; query: string } {
  if (rule.scope !== undefined && rule.scope !== 'module')
    throw new NotConvertible(`scope "${rule.scope}" has no counterpart`);
  const pathOption = (value: unknown): unknown =>
    typeof value === 'string' || Array.isArray(value) ? value : asObject(value).path;
  const cruised = { path: pathOption(options.includeOnly), pathNot: pathOption(options.exclude) };
  const wheres = (tests: readonly string[]): string => tests.map((test) => `where ${test}\n`).join('');
  const from = asObject(rule.from);
  if (from.orphan !== undefined || rule.module !== undefined) {
    return {
      message: '{f.Path}',
      query: `from f in Files\n${wheres([...pathTests(cruised, matches('f.FilePath')), ...fileTests(rule)])}select f`,
    };
  }
  const tests = [
    ...pathTests(cruised, matches('i.FilePath')),
    ...pathTests(cruised, matches('target')),
    ...importTests(from, asObject(rule.to), Boolean(options.tsPreCompilationDeps)),
  ];
  return {
    message: '{i.FilePath} imports {target}',
    query: `from i in Imports\nlet target = ${TARGET}\n${wheres(tests)}select i`,
  };
}
