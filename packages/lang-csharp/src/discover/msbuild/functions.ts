import { posix } from 'node:path';
import { compareVersions, type Framework, formatVersion, isCompatible, parseFramework } from '../frameworks.js';
import { callMember, matchOf, numberOf, parentOf, type Value, versionOf } from './members.js';
import { withRegex } from './regex.js';
import type { Scope } from './scope.js';
import { escapeValue, splitList, Unevaluable, unescapeValue } from './syntax.js';

type StaticFunction = (args: readonly string[], scope: Scope) => Value;

const slashed = (path = ''): string => path.replaceAll('\\', '/');
const withSlash = (path: string): string => (path === '' || /[\\/]$/.test(path) ? path : `${path}/`);
const isRooted = (path = ''): boolean => /^([\\/]|[a-z]:)/i.test(path);
const combine = (paths: readonly string[]): string =>
  slashed(paths.reduce((result, path) => (isRooted(path) ? path : path ? withSlash(result) + path : result), ''));

function fullPath(path: string, scope: Scope): string {
  const resolved = scope.tree.resolve(scope.folder, path);
  return /[\\/]$/.test(path) ? withSlash(resolved) : resolved;
}

function frameworkOf(moniker = ''): Framework {
  const framework = parseFramework(moniker);
  if (!framework) throw new Unevaluable();
  return framework;
}

function compatible(target = '', candidate = ''): boolean {
  return target !== '' && isCompatible(frameworkOf(target), frameworkOf(candidate));
}

function versionTest(accepts: (order: number) => boolean): StaticFunction {
  return ([a, b]) => accepts(compareVersions(versionOf(a), versionOf(b)));
}

function arithmetic(operate: (a: number, b: number) => number): StaticFunction {
  return ([a, b]) => numberOf(String(operate(numberOf(a), numberOf(b))));
}

// Every machine must give the same result, so the operating system is always Linux.
const isOSPlatform: StaticFunction = ([name = '']) => /linux$/i.test(name);

const TYPES: Readonly<Record<string, Readonly<Record<string, StaticFunction>>>> = {
  MSBuild: {
    Add: arithmetic((a, b) => a + b),
    Subtract: arithmetic((a, b) => a - b),
    Multiply: arithmetic((a, b) => a * b),
    Divide: ([a = '', b = '']) => {
      const quotient = numberOf(String(numberOf(a) / numberOf(b)));
      return (a + b).includes('.') ? quotient : Math.trunc(quotient);
    },
    Modulo: arithmetic((a, b) => a % b),
    BitwiseAnd: arithmetic((a, b) => a & b),
    BitwiseOr: arithmetic((a, b) => a | b),
    Escape: ([text = '']) => escapeValue(text),
    Unescape: ([text = '']) => unescapeValue(text),
    ValueOrDefault: ([value, fallback = '']) => value || fallback,
    EnsureTrailingSlash: ([path]) => withSlash(slashed(path)),
    NormalizePath: (paths, scope) => fullPath(combine(paths), scope),
    NormalizeDirectory: (paths, scope) => withSlash(fullPath(combine(paths), scope)),
    MakeRelative: ([base = '', path = ''], scope) => {
      const from = fullPath(base, scope);
      const relative = posix.relative(from, scope.tree.resolve(from, path));
      return /[\\/]$/.test(path) ? withSlash(relative) : relative;
    },
    GetDirectoryNameOfFileAbove: ([start = '', name = ''], { tree, folder }) =>
      tree.findAbove(tree.resolve(folder, start), name) ?? '',
    GetPathOfFileAbove: ([name = '', start], { tree, folder, place }) => {
      const found = tree.findAbove(tree.resolve(folder, start ?? posix.dirname(place.file)), name);
      return found ? tree.resolve(found, name) : '';
    },
    VersionEquals: versionTest((order) => order === 0),
    VersionNotEquals: versionTest((order) => order !== 0),
    VersionGreaterThan: versionTest((order) => order > 0),
    VersionGreaterThanOrEquals: versionTest((order) => order >= 0),
    VersionLessThan: versionTest((order) => order < 0),
    VersionLessThanOrEquals: versionTest((order) => order <= 0),
    GetTargetFrameworkIdentifier: ([moniker = '']) => parseFramework(moniker)?.identifier ?? 'Unsupported',
    GetTargetFrameworkVersion: ([moniker = '', parts = '2']) =>
      formatVersion(parseFramework(moniker)?.version ?? [], numberOf(parts)),
    GetTargetPlatformIdentifier: ([moniker = '']) => parseFramework(moniker)?.platform ?? '',
    GetTargetPlatformVersion: ([moniker = '', parts = '2']) =>
      formatVersion(parseFramework(moniker)?.platformVersion ?? [], numberOf(parts)),
    IsTargetFrameworkCompatible: ([target, candidate]) => compatible(target, candidate),
    IsOSPlatform: isOSPlatform,
    IsOSUnixLike: () => true,
    IsOSBsdLike: () => false,
    IsRunningFromVisualStudio: () => false,
    AreFeaturesEnabled: () => true,
  },
  'System.IO.Path': {
    Combine: combine,
    Join: (paths) => slashed(paths.reduce((result, path) => withSlash(result) + path, '')),
    GetFullPath: ([path = '', base = ''], scope) => fullPath(combine([base, path]), scope),
    GetFileName: ([path]) => slashed(path).replace(/^.*\//, ''),
    GetFileNameWithoutExtension: ([path]) => slashed(path).replace(/^.*\/|\.[^./]*$/g, ''),
    GetExtension: ([path]) => /\.[^./]+$/.exec(slashed(path))?.[0] ?? '',
    GetDirectoryName: ([path]) => slashed(path).replace(/\/?[^/]*$/, ''),
    ChangeExtension: ([path, extension = '']) =>
      slashed(path).replace(/\.[^./]*$/, '') + extension.replace(/^\.?/, '.'),
    IsPathRooted: ([path]) => isRooted(path),
    DirectorySeparatorChar: () => '/',
    AltDirectorySeparatorChar: () => '/',
  },
  'System.IO.File': {
    Exists: ([path = ''], { tree, folder }) => tree.findFile(tree.resolve(folder, path)) !== undefined,
    ReadAllText: ([path = ''], { tree, folder }) => {
      const file = tree.findFile(tree.resolve(folder, path));
      if (!file) throw new Unevaluable();
      return tree.text(file);
    },
  },
  'System.IO.Directory': {
    Exists: ([path], { tree, folder }) => !!path && tree.find(tree.resolve(folder, path))?.kind === 'directory',
    GetParent: ([path = ''], scope) => parentOf(fullPath(path, scope)),
  },
  'System.String': {
    Empty: () => '',
    new: ([text = '']) => text,
    Copy: ([text = '']) => text,
    Concat: (texts) => texts.join(''),
    Join: ([separator, ...texts]) => texts.flatMap((text) => splitList(text)).join(separator),
    Format: ([format = '', ...values]) =>
      format.replace(/\{(\d+)([^}]*)\}/g, (_, index: string, style: string) => {
        if (style) throw new Unevaluable();
        return values[Number(index)] ?? '';
      }),
    Equals: ([text = '', ...rest]) => callMember(text, 'equals', rest),
    IsNullOrEmpty: ([text]) => !text,
    IsNullOrWhiteSpace: ([text]) => !text?.trim(),
  },
  'System.Text.RegularExpressions.Regex': {
    IsMatch: ([text = '', pattern, options]) => withRegex({ text, pattern, options }, (regex) => regex.test(text)),
    Match: ([text = '', pattern, options]) => {
      const match = withRegex({ text, pattern, options }, (regex) => regex.exec(text));
      return matchOf(match?.[0], match);
    },
    Replace: ([text = '', pattern, replacement = '', options]) =>
      withRegex({ text, pattern, options, flags: 'g' }, (regex) =>
        text.replace(
          regex,
          replacement.replace(/\$\{(\w+)\}/g, (_, group: string) => (/^\d/.test(group) ? `$${group}` : `$<${group}>`)),
        ),
      ),
    Split: ([text = '', pattern, options]) => ({
      elements: withRegex({ text, pattern, options }, (regex) => text.split(regex)),
    }),
  },
  'System.Version': { new: (parts) => versionOf(parts.join('.')), Parse: ([text]) => versionOf(text) },
  'System.Int32': { Parse: ([text]) => numberOf(text) },
  'System.Math': { Max: arithmetic(Math.max), Min: arithmetic(Math.min) },
  'System.Environment': { NewLine: () => '\n', GetEnvironmentVariable: () => '' },
  'System.OperatingSystem': {
    IsOSPlatform: isOSPlatform,
    IsLinux: () => true,
    IsWindows: () => false,
    IsMacOS: () => false,
  },
  'System.Runtime.InteropServices.RuntimeInformation': { IsOSPlatform: isOSPlatform },
  'System.Runtime.InteropServices.OSPlatform': { Linux: () => 'LINUX', Windows: () => 'WINDOWS', OSX: () => 'OSX' },
  'System.StringComparison': { Ordinal: () => 'Ordinal', OrdinalIgnoreCase: () => 'OrdinalIgnoreCase' },
};

const FUNCTIONS = new Map(
  Object.entries(TYPES).flatMap(([type, functions]) =>
    Object.entries(functions).map(([name, run]) => [`${type}::${name}`.toLowerCase(), run] as const),
  ),
);

/** Evaluates `[type]::name(args)`. */
export function callStatic(type: string, name: string, args: readonly string[], scope: Scope): Value {
  const run = FUNCTIONS.get(`${type}::${name}`.toLowerCase());
  if (!run) throw new Unevaluable();
  return run(args, scope);
}
