import { didYouMean, type ParameterValue, parseParameterValue, type RuleParameter } from '@codecharter/dsl';
import type { Problem } from '@codecharter/files';
import { EVERY_RULE, sameName, suggest } from './names.js';
import type { Config, Origin, RuleDescriptor, RuleSettings } from './types.js';

export function findRule(rules: readonly RuleDescriptor[], id: string): RuleDescriptor | undefined {
  return rules.findLast((rule) => sameName(rule.id, id));
}

export function findParameter(rule: RuleDescriptor, name: string): RuleParameter | undefined {
  return rule.parameters.find((parameter) => sameName(parameter.name, name));
}

export function describeUnknownParameter(rule: RuleDescriptor, name: string): { message: string; remedy: string } {
  const names = rule.parameters.map((parameter) => parameter.name);
  return {
    message: `The rule ${rule.id} has no parameter "${name}".${suggest(name, names)}`,
    remedy: names.length > 0 ? `It has ${names.join(', ')}.` : 'It takes no parameters.',
  };
}

function unknownRulesNotice(unknown: readonly (Origin & { rule: string })[], ids: readonly string[]): Problem[] {
  const [first] = unknown;
  if (!first) return [];
  const names = unknown.map(({ rule }) => {
    const [nearest] = didYouMean(rule, ids, 1);
    return nearest === undefined ? rule : `${rule} (did you mean ${nearest}?)`;
  });
  const count = names.length === 1 ? 'a rule that is' : `${names.length} rules that are`;
  return [
    {
      code: 'config-unknown-rule',
      file: first.file,
      line: first.line,
      message: `The config names ${count} in no active rule source: ${names.join(', ')}.`,
      remedy: 'These settings have no effect; correct or remove them, or add the source.',
    },
  ];
}

/** Checks what the config says about rules. Notices let a run go on; errors should stop it. */
export function checkAgainstRules(
  config: Config,
  rules: readonly RuleDescriptor[],
): { notices: Problem[]; errors: Problem[] } {
  const unknownRules: (Origin & { rule: string })[] = [];
  const notices: Problem[] = [];
  const errors: Problem[] = [];
  for (const entry of config.entries) {
    if (!('rule' in entry)) continue;
    if (entry.rule === EVERY_RULE && (entry.section === 'ignore' || entry.section === 'include')) continue;
    const rule = findRule(rules, entry.rule);
    if (!rule && !unknownRules.some((other) => sameName(other.rule, entry.rule))) unknownRules.push(entry);
    if (!rule || entry.section !== 'params') continue;
    const origin = { file: entry.file, line: entry.line };
    const parameter = findParameter(rule, entry.name);
    if (!parameter) {
      notices.push({ ...origin, code: 'config-unknown-parameter', ...describeUnknownParameter(rule, entry.name) });
      continue;
    }
    const parsed = parseParameterValue(parameter, entry.value);
    if ('error' in parsed) {
      const message = `Rule ${rule.id}: ${parsed.error}`;
      errors.push({ ...origin, code: 'config-invalid-parameter', message });
    }
  }
  const ids = rules.map(({ id }) => id);
  return { notices: [...unknownRulesNotice(unknownRules, ids), ...notices], errors };
}

/** A rule's configured parameters, in its own spelling and types. Those that `checkAgainstRules` faults are left out. */
export function resolveParameters(settings: RuleSettings, rule: RuleDescriptor): Record<string, ParameterValue> {
  return Object.fromEntries(
    Object.entries(settings.parametersOf(rule.id)).flatMap(([name, raw]) => {
      const parameter = findParameter(rule, name);
      const parsed = parameter && parseParameterValue(parameter, raw);
      return parameter && parsed && 'value' in parsed ? [[parameter.name, parsed.value]] : [];
    }),
  );
}
