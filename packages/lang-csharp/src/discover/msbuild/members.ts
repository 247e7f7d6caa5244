import { compareVersions, parseVersion } from '../frameworks.js';
import { isTreePath } from '../tree.js';
import { Unevaluable } from './syntax.js';

/** What a property function works on. An array of numbers is a `System.Version`. */
export type Value = string | number | boolean | readonly number[] | { readonly elements: readonly Value[] } | Instance;

/** An object with properties, such as a `Match`. Their names are in lower case. */
interface Instance {
  readonly text: string;
  readonly property: (name: string) => Value | undefined;
}

export function textOf(value: Value): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'object') return String(value);
  if ('text' in value) return value.text;
  return 'elements' in value ? value.elements.map(textOf).join(';') : value.join('.');
}

export function matchOf(text: string | undefined, groups?: RegExpExecArray | null): Value {
  const property = (name: string): Value | undefined => {
    if (name === 'groups') return { elements: [...(groups ?? [])].map((group) => matchOf(group)) };
    if (name === 'success') return text !== undefined;
    return name === 'value' ? (text ?? '') : undefined;
  };
  return { text: text ?? '', property };
}

/** The `DirectoryInfo` of the folder that holds `path`. */
export function parentOf(path: string): Value {
  const text = path.replace(/\/[^/]*$/, '');
  const property = (name: string): Value | undefined => {
    if (name === 'parent') return parentOf(text);
    if (name === 'name') return text.slice(text.lastIndexOf('/') + 1);
    return name === 'fullname' ? text : undefined;
  };
  return { text, property };
}

export function numberOf(text: string | undefined): number {
  if (!text?.trim() || !Number.isFinite(Number(text))) throw new Unevaluable();
  return Number(text);
}

export function versionOf(text: string | undefined): number[] {
  const version = parseVersion(text ?? '');
  if (!version) throw new Unevaluable();
  return version;
}

/** Calls a method, or reads a property, of a .NET string, array or version. `name` is in lower case. */
export function callMember(receiver: Value, name: string, args: readonly string[]): Value {
  if (name === 'tostring' && args.length === 0) return textOf(receiver);
  let result: Value | undefined;
  if (typeof receiver !== 'object') result = stringMember(textOf(receiver), name, args);
  else if ('text' in receiver) result = receiver.property(name);
  else if ('elements' in receiver) result = arrayMember(receiver.elements, name, args);
  else result = versionMember(receiver, name, args);
  if (result === undefined) throw new Unevaluable();
  return result;
}

function arrayMember(elements: readonly Value[], name: string, [index]: readonly string[]): Value | undefined {
  if (name === 'length') return elements.length;
  return name === 'getvalue' ? elements[numberOf(index)] : undefined;
}

function versionMember(version: readonly number[], name: string, [first]: readonly string[]): Value | undefined {
  if (name === 'tostring') return version.slice(0, numberOf(first)).join('.');
  if (name === 'compareto') return Math.sign(compareVersions(version, versionOf(first)));
  return version[['major', 'minor', 'build', 'revision'].indexOf(name)];
}

function stringMember(text: string, name: string, args: readonly string[]): Value | undefined {
  const [first = '', second] = args;
  const ignoresCase = args.length > 1 && /IgnoreCase$/i.test(args.at(-1) ?? '');
  const comparable = (value: string): string => {
    // A project written on Windows looks for `\tests\` in its own path.
    const slashed = isTreePath(text) ? value.replaceAll('\\', '/') : value;
    return ignoresCase ? slashed.toLowerCase() : slashed;
  };
  const start = /^\d+$/.test(second ?? '') ? Number(second) : undefined;

  switch (name) {
    case 'length':
      return text.length;
    case 'contains':
      return comparable(text).includes(comparable(first));
    case 'startswith':
      return comparable(text).startsWith(comparable(first));
    case 'endswith':
      return comparable(text).endsWith(comparable(first));
    case 'equals':
      return comparable(text) === comparable(first);
    case 'indexof':
      return comparable(text).indexOf(comparable(first), start);
    case 'lastindexof':
      return comparable(text).lastIndexOf(comparable(first), start);
    case 'tolower':
    case 'tolowerinvariant':
      return text.toLowerCase();
    case 'toupper':
    case 'toupperinvariant':
      return text.toUpperCase();
    case 'trim':
    case 'trimstart':
    case 'trimend':
      return trim(text, args.join('') || ' \t\r\n', name);
    case 'replace':
      return first && !ignoresCase ? text.split(first).join(second ?? '') : undefined;
    case 'substring':
    case 'remove': {
      const from = numberOf(first);
      const to = second === undefined ? text.length : from + numberOf(second);
      if (from < 0 || to < from || to > text.length) return undefined;
      return name === 'substring' ? text.slice(from, to) : text.slice(0, from) + text.slice(to);
    }
    case 'insert':
      return text.slice(0, numberOf(first)) + (second ?? '') + text.slice(numberOf(first));
    case 'padleft':
    case 'padright':
      if (numberOf(first) > 1000) return undefined;
      return name === 'padleft' ? text.padStart(Number(first), second) : text.padEnd(Number(first), second);
    case 'split': {
      const separators = [...(first || ' ')];
      const parts = separators.reduce((list, separator) => list.flatMap((part) => part.split(separator)), [text]);
      return { elements: /RemoveEmptyEntries$/i.test(second ?? '') ? parts.filter(Boolean) : parts };
    }
    case 'getvalue':
      return text[numberOf(first)];
    default:
      return undefined;
  }
}

function trim(text: string, characters: string, method: string): string {
  const trimmed = isTreePath(text) && characters.includes('\\') ? `${characters}/` : characters;
  let start = 0;
  let end = text.length;
  while (method !== 'trimend' && start < end && trimmed.includes(text.charAt(start))) start++;
  while (method !== 'trimstart' && start < end && trimmed.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}
