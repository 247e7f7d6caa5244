import type { Severity } from '@codecharter/dsl';
import { nameMatcher } from './name-glob.js';
import { EVERY_RULE, sameName } from './names.js';
import type { ConfigEntry, Filter, FilterEntry, Layer, NamedEntity, RuleSettings } from './types.js';

interface CompiledFilter extends FilterEntry {
  applies(entity: NamedEntity): boolean;
}

interface FilterLayer {
  readonly ignores: readonly CompiledFilter[];
  readonly includes: readonly CompiledFilter[];
}

interface SettingsOfRule {
  readonly severity: Severity | undefined;
  readonly parameters: Readonly<Record<string, unknown>>;
  /** Strongest first. */
  readonly filters: readonly FilterLayer[];
}

function isWithin(namespace: string | undefined, outer: string): boolean {
  return namespace !== undefined && (namespace === outer || namespace.startsWith(`${outer}.`));
}

function compile(entry: FilterEntry): CompiledFilter {
  const matches = entry.match === undefined ? undefined : nameMatcher(entry.match);
  const outer = entry.in?.replace(/\.\*+$/, '');
  return {
    ...entry,
    in: outer,
    applies: ({ name, namespace }) => (outer === undefined || isWithin(namespace, outer)) && (matches?.(name) ?? true),
  };
}

/** Whether the first filter's text shows that it takes in all that the second does. */
function covers(wide: Filter, narrow: Filter): boolean {
  return (
    (wide.rule === EVERY_RULE || narrow.rule !== EVERY_RULE) &&
    (wide.in === undefined || isWithin(narrow.in, wide.in) || (narrow.match?.startsWith(`${wide.in}.`) ?? false)) &&
    (wide.match === undefined || nameMatcher(wide.match)(narrow.match ?? (narrow.in ? `${narrow.in}.*` : '*')))
  );
}

/** Within one layer an include wins, unless the ignore is the narrower of the two. */
function undoes(include: Filter, ignore: Filter): boolean {
  return !covers(include, ignore) || covers(ignore, include);
}

function concerns(entry: ConfigEntry, ruleId: string): boolean {
  if (entry.section === 'ignore' || entry.section === 'include') {
    return entry.rule === EVERY_RULE || sameName(entry.rule, ruleId);
  }
  return 'rule' in entry && sameName(entry.rule, ruleId);
}

function settingsOfRule(layers: readonly Layer[], ruleId: string): SettingsOfRule {
  let severity: Severity | undefined;
  const parameters = new Map<string, [string, unknown]>();
  const filters: FilterLayer[] = [];
  for (const layer of layers) {
    const ignores: CompiledFilter[] = [];
    const includes: CompiledFilter[] = [];
    for (const entry of layer.entries.filter((candidate) => concerns(candidate, ruleId))) {
      if (entry.section === 'overrides') severity = entry.value;
      else if (entry.section === 'params') parameters.set(entry.name.toLowerCase(), [entry.name, entry.value]);
      else if (entry.section === 'ignore') ignores.push(compile(entry));
      else if (entry.section === 'include') includes.push(compile(entry));
    }
    if (ignores.length + includes.length > 0) filters.unshift({ ignores, includes });
  }
  return { severity, parameters: Object.fromEntries(parameters.values()), filters };
}

/** The settings that the layers give together, weakest layer first. */
export function mergeSettings(layers: readonly Layer[]): RuleSettings {
  const byRule = new Map<string, SettingsOfRule>();
  const of = (ruleId: string): SettingsOfRule => {
    const settings = byRule.get(ruleId) ?? settingsOfRule(layers, ruleId);
    byRule.set(ruleId, settings);
    return settings;
  };
  return {
    severityOf: (ruleId) => of(ruleId).severity,
    parametersOf: (ruleId) => of(ruleId).parameters,
    isOff(ruleId) {
      for (const { ignores, includes } of of(ruleId).filters) {
        const whole = ignores.filter((ignore) => ignore.in === undefined && ignore.match === undefined);
        if (whole.some((ignore) => !includes.some((include) => undoes(include, ignore)))) return true;
        if (includes.length > 0) return false;
      }
      return false;
    },
    isIgnored(ruleId, entity) {
      for (const layer of of(ruleId).filters) {
        const ignores = layer.ignores.filter((ignore) => ignore.applies(entity));
        const includes = layer.includes.filter((include) => include.applies(entity));
        if (ignores.some((ignore) => !includes.some((include) => undoes(include, ignore)))) return true;
        if (includes.length > 0) return false;
      }
      return false;
    },
  };
}
