import { distinctBy } from '../distinct.js';
import { callStatic } from './functions.js';
import { callMember, textOf, type Value } from './members.js';
import { type Item, metadataOf, type Scope } from './scope.js';
import {
  closingIndex,
  escapeValue,
  MAX_NESTING,
  replaceReferences,
  splitOutside,
  Unevaluable,
  unescapeValue,
  unquote,
} from './syntax.js';

const NAME = /^[a-z_][\w-]*$/i;
/** Stops a property that doubles itself line after line. */
const MAX_LENGTH = 1_000_000;

/** Expands each `$(...)`. The result is escaped. */
export function expandProperties(text: string, scope: Scope, depth = 0): string {
  const expanded = replaceReferences(text, '$(', (body) => {
    if (NAME.test(body)) return scope.property(body);
    return orEmpty(`$(${body})`, scope, () => propertyFunction(body, scope, depth));
  });
  if (expanded.length <= MAX_LENGTH) return expanded;
  scope.cannotEvaluate(text, 'empty');
  return '';
}

/** Expands the metadata of `item`, then properties, then item lists. The result is escaped. */
export function expand(text: string, scope: Scope, item?: Item): string {
  const withMetadata = item && !text.includes('@(') ? expandMetadata(text, item) : text;
  return replaceReferences(expandProperties(withMetadata, scope), '@(', (body) => {
    const [list = '', separator = ';'] = splitOutside(body, ',');
    return referencedItems(list, scope)
      .map(({ identity }) => escapeValue(identity))
      .join(unquote(separator));
  });
}

/** The items that the inside of `@(...)` stands for, after its transforms. */
export function referencedItems(body: string, scope: Scope): readonly Item[] {
  const [type = '', ...steps] = splitOutside(body, '->');
  try {
    return steps.reduce((items, step) => transform(items, step, scope), scope.items(type));
  } catch (error) {
    if (!(error instanceof Unevaluable)) throw error;
    scope.cannotEvaluate(`@(${steps.length > 0 ? `${type}->...` : type})`, 'empty');
    return [];
  }
}

function orEmpty(expression: string, scope: Scope, compute: () => string): string {
  try {
    return compute();
  } catch (error) {
    if (!(error instanceof Unevaluable)) throw error;
    scope.cannotEvaluate(expression, 'empty');
    return '';
  }
}

function expandMetadata(text: string, item: Item): string {
  return text.replace(/%\(\s*(?:\w+\.)?([\w-]+)\s*\)/g, (_, name: string) => escapeValue(metadataOf(item, name)));
}

function propertyFunction(body: string, scope: Scope, depth: number): string {
  if (depth > MAX_NESTING) throw new Unevaluable();
  let rest = body;
  const take = (pattern: RegExp): string[] | undefined => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match?.slice(1);
  };
  const takeArguments = (): string[] => {
    if (!rest.startsWith('(')) return [];
    const end = closingIndex(rest, 0);
    if (end < 0) throw new Unevaluable();
    const list = rest.slice(1, end).trim();
    rest = rest.slice(end + 1).trimStart();
    if (!list) return [];
    return splitOutside(list, ',').map((each) => unescapeValue(expandProperties(unquote(each), scope, depth + 1)));
  };

  const [type, name, property] = take(/^(?:\[([\w.]+)\]\s*::\s*(\w+)|([\w-]+))/) ?? [];
  let value: Value;
  if (type && name) value = callStatic(type, name, takeArguments(), scope);
  else if (property) value = unescapeValue(scope.property(property));
  else throw new Unevaluable();

  const isRaw = rest === '' && /^(un)?escape$/i.test(name ?? '');
  while (rest) {
    const [member, index] = take(/^(?:\.\s*(\w+)|\[(\d+)\])/) ?? [];
    if (member) value = callMember(value, member.toLowerCase(), takeArguments());
    else if (index) value = callMember(value, 'getvalue', [index]);
    else throw new Unevaluable();
  }
  if (typeof value === 'object' && 'elements' in value) return value.elements.map(textOf).map(escapeValue).join(';');
  return isRaw ? textOf(value) : escapeValue(textOf(value));
}

function transform(items: readonly Item[], step: string, scope: Scope): readonly Item[] {
  const renamed = (item: Item, identity: string): Item => ({
    ...item,
    identity,
    path: scope.tree.resolve(scope.folder, identity),
    recursiveDir: undefined,
  });
  const mapped = (rename: (item: Item) => string): Item[] =>
    items.map((item) => renamed(item, rename(item))).filter(({ identity }) => identity !== '');
  const single = (value: Value): Item[] => [
    renamed({ identity: '', path: '', metadata: new Map(), place: scope.place }, textOf(value)),
  ];

  if (step.startsWith("'")) return mapped((item) => unescapeValue(expandMetadata(unquote(step), item)));
  const [, method, list] = /^(\w+)\s*\((.*)\)$/s.exec(step) ?? [];
  if (!method) throw new Unevaluable();
  const args = list?.trim() ? splitOutside(list, ',').map((each) => unescapeValue(unquote(each))) : [];
  const [name = '', expected = ''] = args;
  const matches = (item: Item): boolean => metadataOf(item, name).toLowerCase() === expected.toLowerCase();

  switch (method.toLowerCase()) {
    case 'count':
      return single(items.length);
    case 'distinct':
      return distinctBy(items, ({ identity }) => identity.toLowerCase());
    case 'reverse':
      return items.toReversed();
    case 'clearmetadata':
      return items.map((item) => ({ ...item, metadata: new Map() }));
    case 'metadata':
      return mapped((item) => metadataOf(item, name));
    case 'hasmetadata':
      return items.filter((item) => metadataOf(item, name) !== '');
    case 'withmetadatavalue':
      return items.filter(matches);
    case 'withoutmetadatavalue':
      return items.filter((item) => !matches(item));
    case 'anyhavemetadatavalue':
      return single(items.some(matches));
    default:
      return mapped((item) => textOf(callMember(item.identity, method.toLowerCase(), args)));
  }
}
