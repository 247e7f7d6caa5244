import { isMap, isSeq } from 'yaml';
import { type Address, identityOf, isCoverageNumber, scopeIdentity } from '../keys.js';
import { parseProfile, SEVERITY_NAMES, toSeverity } from '../names.js';
import { scalarText } from '../plain-data.js';
import { plainOrQuoted, quoted } from '../quote.js';
import { parseYaml, type YamlFile } from '../syntax.js';
import type { Setting } from '../types.js';
import { flowValue, type Item } from './render.js';
import { addComment, append, commentAfter, remove, replace } from './splices.js';
import { nodeAt, type Path } from './tree.js';

function itemPaths(yaml: YamlFile, path: Path): Path[] {
  const list = nodeAt(yaml, path);
  return isSeq(list) ? list.items.map((_item, index) => [...path, index]) : [];
}

function textAt(yaml: YamlFile, path: Path): string | undefined {
  return scalarText(nodeAt(yaml, path))?.trim();
}

function textsAt(yaml: YamlFile, path: Path): string[] {
  return [path, ...itemPaths(yaml, path)].flatMap((item) => textAt(yaml, item) ?? []);
}

/** The top level, or each scope with exactly those globs. */
function holdersOf(yaml: YamlFile, scope: readonly string[] | undefined): Path[] {
  if (!scope) return [[]];
  return itemPaths(yaml, ['scopes']).filter(
    (path) => scopeIdentity(textsAt(yaml, [...path, 'match'])) === scopeIdentity(scope),
  );
}

function statementsIn(yaml: YamlFile, holder: Path, address: Address): Path[] {
  const path = [...holder, ...address.section.split('.')];
  const ifPresent = (key: Path): Path[] => (nodeAt(yaml, key) === undefined ? [] : [key]);
  if (isCoverageNumber(address)) return ifPresent(path);
  const { section } = address;
  if (section === 'params') return ifPresent([...path, `${address.rule}.${address.name}`]);
  if (section === 'overrides') return ifPresent([...path, address.rule]);

  const read = (item: Path): Address => {
    const field = (key: string): string | undefined => textAt(yaml, [...item, key]);
    if (section === 'ignore' || section === 'include') {
      return { section, rule: field('rule') ?? '', in: field('in'), match: field('match') };
    }
    if (section === 'profiles') return { section, value: textAt(yaml, item) ?? { path: field('path') ?? '' } };
    return { section, value: textAt(yaml, item) ?? '' };
  };
  return itemPaths(yaml, path).filter((item) => identityOf(read(item)) === identityOf(address));
}

/** Where a setting is stated. If it is stated more than once, the last one counts. */
function findStatement(yaml: YamlFile, address: Address): Path | undefined {
  return holdersOf(yaml, address.scope)
    .flatMap((holder) => statementsIn(yaml, holder, address))
    .at(-1);
}

function inlineMap(fields: Readonly<Record<string, string | undefined>>): string {
  return flowValue(
    Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : { key, value: plainOrQuoted(value) })),
  );
}

function inlineList(values: readonly string[]): string {
  return `[${values.map(quoted).join(', ')}]`;
}

function severityName(severity: string): string {
  return severity === 'warn' ? 'warning' : severity;
}

/** The keys that lead to a setting's collection, and the setting as an item of it. */
function render(setting: Setting): { keys: string[]; item: Item } {
  const keys = setting.section.split('.');
  if (isCoverageNumber(setting)) {
    return { keys: ['coverage'], item: { key: setting.section.slice('coverage.'.length), value: `${setting.value}` } };
  }
  switch (setting.section) {
    case 'params': {
      const value = typeof setting.value === 'string' ? quoted(setting.value) : inlineList(setting.value);
      return { keys, item: { key: `${setting.rule}.${setting.name}`, value } };
    }
    case 'overrides':
      return { keys, item: { key: setting.rule, value: inlineMap({ severity: severityName(setting.value) }) } };
    case 'ignore':
    case 'include': {
      const { rule, match, reason } = setting;
      return { keys, item: { value: inlineMap({ rule, in: setting.in, match, reason }) } };
    }
    default: {
      const { value } = setting;
      return { keys, item: { value: typeof value === 'string' ? plainOrQuoted(value) : inlineMap(value) } };
    }
  }
}

function insert(yaml: YamlFile, setting: Setting): string {
  const { keys, item } = render(setting);
  const holder = holdersOf(yaml, setting.scope).at(-1);
  if (holder) return append(yaml, [...holder, ...keys], item);
  const globs = setting.scope ?? [];
  const match = { key: 'match', value: globs.length === 1 ? globs.map(quoted).join() : inlineList(globs) };
  return append(yaml, ['scopes'], { value: [match, { key: setting.section, value: [item] }] });
}

function update(yaml: YamlFile, path: Path, setting: Setting): string {
  if (setting.section === 'params' || isCoverageNumber(setting)) {
    const value = typeof setting.value === 'number' ? `${setting.value}` : setting.value;
    const isSame = JSON.stringify(textsAt(yaml, path)) === JSON.stringify([value].flat());
    return isSame ? yaml.text : replace(yaml, path, value);
  }
  if (setting.section === 'overrides') {
    const severity = [...path, 'severity'];
    const name = severityName(setting.value);
    if (nodeAt(yaml, severity) === undefined) return append(yaml, path, { key: 'severity', value: name });
    const current = SEVERITY_NAMES.find((known) => known === textAt(yaml, severity)?.toLowerCase());
    return current && toSeverity(current) === setting.value ? yaml.text : replace(yaml, severity, name);
  }
  if (setting.section !== 'profiles' || typeof setting.value !== 'string') return yaml.text;
  const wanted = parseProfile(setting.value);
  const current = parseProfile(textAt(yaml, path) ?? '');
  if (wanted.kind === 'path' || current.kind === 'path' || wanted.range === current.range) return yaml.text;
  return replace(yaml, path, `${current.name}@${wanted.range}`);
}

export function statesSetting(file: string, text: string, address: Address): boolean {
  return findStatement(parseYaml(file, text), address) !== undefined;
}

export function commentOnSetting(file: string, text: string, address: Address): string | undefined {
  const yaml = parseYaml(file, text);
  const path = findStatement(yaml, address);
  return path && commentAfter(yaml, path);
}

/** The text with a setting added, or given its new value where it is already stated. */
export function withSetting(file: string, text: string, setting: Setting, comment?: string): string {
  const yaml = parseYaml(file, text);
  const path = findStatement(yaml, setting);
  const changed = path ? update(yaml, path, setting) : insert(yaml, setting);
  if (comment === undefined) return changed;
  const result = parseYaml(file, changed);
  const stated = findStatement(result, setting);
  return stated ? addComment(result, stated, comment) : changed;
}

/** The text without any statement of a setting. */
export function withoutSetting(file: string, text: string, address: Address): string {
  const yaml = parseYaml(file, text);
  const path = findStatement(yaml, address);
  if (!path) return text;
  const node = nodeAt(yaml, path);
  const hasOtherKeys = address.section === 'overrides' && isMap(node) && node.items.length > 1;
  const rest = remove(yaml, hasOtherKeys ? [...path, 'severity'] : path);
  return hasOtherKeys || rest === text ? rest : withoutSetting(file, rest, address);
}
