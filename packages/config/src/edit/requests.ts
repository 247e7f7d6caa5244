import { parseParameterValue } from '@codecharter/dsl';
import { describeUnknownParameter, findParameter, findRule } from '../check.js';
import { reject } from '../errors.js';
import { type Address, LIST_SECTIONS, parseKey, parseScope, parseSection } from '../keys.js';
import {
  cleanPath,
  EVERY_RULE,
  isWellFormedProfile,
  parseProfile,
  profileIdentity,
  SEVERITY_NAMES,
  severityHint,
  suggest,
  toSeverity,
} from '../names.js';
import type { ConfigWorkspace, RuleDescriptor, ScopeOption, Setting } from '../types.js';
import type { ListChange, SetChange } from './change.js';

/** One word of an npm version range. */
const RANGE_WORD = /^(latest|-|[<>]=?|([~^=]|[<>]=?)?v?(\d+|[x*])(\.(\d+|[x*])){0,2}([-+][\w.+-]+)?)$/i;

function invalid(message: string, remedy?: string): never {
  return reject('config-invalid-value', message, remedy);
}

export function inScope<Target extends Address>(target: Target, option: ScopeOption | undefined): Target {
  const scope = parseScope(option);
  if (!scope) return target;
  if ('rule' in target) return { ...target, scope };
  return invalid(`A scope cannot hold ${target.section}.`, 'It holds params, overrides, ignore and include.');
}

export function settingToSet(change: SetChange): Setting {
  const address = inScope(parseKey(change.key), change.scope);
  const text = `${change.value}`.trim();
  switch (address.section) {
    case 'params':
      return { ...address, value: typeof change.value === 'object' ? change.value : `${change.value}` };
    case 'overrides': {
      const name = SEVERITY_NAMES.find((known) => known === text.toLowerCase());
      if (!name) invalid(`A severity is info, warning or error, not "${text}".${severityHint(text)}`);
      return { ...address, value: toSeverity(name) };
    }
    case 'profiles':
      if (text === '') invalid('The version is empty.', 'Give one such as 1.2.0, ^1.2 or latest.');
      return { ...address, value: `${address.value}@${text}` };
    case 'coverage.timeout-seconds':
      if (!/^\d{1,9}(\.\d+)?$/.test(text) || Number(text) === 0) {
        invalid(`${address.section} must be a number above 0, not "${text}".`);
      }
      return { ...address, value: Number(text) };
    default:
      if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > 100) {
        invalid(`${address.section} must be a number from 0 to 100, not "${text}".`);
      }
      return { ...address, value: Number(text) };
  }
}

export function listEntry(change: ListChange): Setting {
  const section = parseSection(change.section, LIST_SECTIONS);
  const [value, path, namespace, match] = [change.value, change.path, change.inNamespace, change.match].map((text) =>
    text?.trim() === '' ? invalid('A value is empty.', 'Check the quoting of the arguments.') : text?.trim(),
  );
  const isFilter = section === 'ignore' || section === 'include';
  if (!isFilter && (namespace ?? match) !== undefined) {
    invalid('Only an ignore or include entry can be narrowed to a namespace or a name glob.');
  }
  if (path !== undefined) {
    if (section !== 'profiles' || value !== undefined) invalid('A bundle path takes the place of a profile name only.');
    return inScope<Setting>({ section, value: { path: cleanPath(path) } }, change.scope);
  }
  if (value === undefined) invalid(`No entry of ${section} is named.`, isFilter ? 'Give a rule id.' : 'Give a value.');
  if (isFilter) return inScope<Setting>({ section, rule: value, in: namespace, match }, change.scope);
  if (section !== 'profiles') return inScope<Setting>({ section, value: cleanPath(value) }, change.scope);
  const profile = parseProfile(value);
  return inScope<Setting>({ section, value: profile.kind === 'path' ? { path: profile.path } : value }, change.scope);
}

function activeRule(rules: readonly RuleDescriptor[], id: string): RuleDescriptor {
  const ids = rules.map((rule) => rule.id);
  const message = `No active rule has the id "${id}".${suggest(id, ids)}`;
  return findRule(rules, id) ?? reject('config-unknown-rule', message, '"codecharter rules list" shows the ids.');
}

function checkProfile(value: string, builtIn: readonly string[] | undefined): void {
  const profile = parseProfile(value);
  if (profile.kind === 'path') return;
  if (!isWellFormedProfile(value)) invalid(`"${profile.name}" is not a profile name.`, 'Write [org/]slug[@version].');
  if (!profile.range.split(/\s*\|\|\s*|\s+/).every((word) => RANGE_WORD.test(word))) {
    invalid(`"${profile.range}" is not a version.`, 'Give one such as 1.2.0, ^1.2 or latest.');
  }
  const identity = profileIdentity(value);
  if (builtIn && identity.startsWith('codecharter/') && !builtIn.map(profileIdentity).includes(identity)) {
    const message = `There is no built-in profile ${profile.name}.${suggest(identity, builtIn)}`;
    reject('config-unknown-profile', message, `They are ${builtIn.join(', ')}.`);
  }
}

function checkPortable(path: string): void {
  if (!/^(\/|[a-z]:\/)/i.test(path)) return;
  invalid(`${path} is an absolute path, which means nothing on another machine.`, 'Start at the workspace root.');
}

/** Refuses a setting that the active rules don't allow, and otherwise gives it their spelling. */
export function checked(setting: Setting, workspace: ConfigWorkspace, isLocal: boolean): Setting {
  switch (setting.section) {
    case 'params': {
      const rule = activeRule(workspace.rules, setting.rule);
      const { message, remedy } = describeUnknownParameter(rule, setting.name);
      const parameter = findParameter(rule, setting.name) ?? reject('config-unknown-parameter', message, remedy);
      const parsed = parseParameterValue(parameter, setting.value);
      if ('error' in parsed) reject('config-invalid-parameter', `Rule ${rule.id}: ${parsed.error}`);
      return { ...setting, rule: rule.id, name: parameter.name };
    }
    case 'overrides':
    case 'ignore':
    case 'include':
      if (setting.section !== 'overrides' && setting.rule === EVERY_RULE) return setting;
      return { ...setting, rule: activeRule(workspace.rules, setting.rule).id };
    case 'profiles':
      if (typeof setting.value === 'string') checkProfile(setting.value, workspace.builtInProfiles);
      else if (!isLocal) checkPortable(setting.value.path);
      return setting;
    case 'rules':
      if (!isLocal) checkPortable(setting.value);
      return setting;
    default:
      return setting;
  }
}
