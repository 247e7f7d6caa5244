import { describeErrors, type RuleSet, type RuleSourceReport } from '@codecharter/analysis';
import type { Config } from '@codecharter/config';
import { type RuleParameter, readMetadata, type Severity } from '@codecharter/dsl';
import type { FileSource, Problem } from '@codecharter/files';

/** A workspace with its config and rules. An `Engine`'s `setup` gives one. */
export interface RuleWorkspace {
  readonly files: FileSource;
  readonly config: Config;
  readonly ruleSet: RuleSet;
}

export interface ListedRule {
  readonly id: string;
  readonly name: string;
  readonly category?: string;
  /** As the rule declares it. */
  readonly severity: Severity;
  /** After the config's overrides, outside any scope. */
  readonly effective_severity: Severity;
  /** Whether it runs on any code: it compiles, and the config does not turn it off everywhere. */
  readonly enabled: boolean;
  /** Whether the config sets it differently for some paths, namespaces or names. */
  readonly hasExceptions: boolean;
  /** The profile or folder that it comes from. */
  readonly source: string;
  readonly parameters: readonly RuleParameter[];
  /** Why it does not compile. */
  readonly error?: string;
}

export interface SourceCheck {
  readonly sources: readonly RuleSourceReport[];
  /** The number of rules that they give together. */
  readonly ruleCount: number;
  readonly warnings: readonly Problem[];
  /** What would make an analysis inconclusive: a source that is missing, a broken rule, or no rule at all. */
  readonly inconclusive: readonly string[];
}

export interface RuleList extends SourceCheck {
  readonly rules: readonly ListedRule[];
}

export function describeRule(rule: RuleSet['rules'][number], config: Config): ListedRule {
  const { id, source, compiled } = rule;
  const { name = id, category, severity, parameters } = compiled?.metadata ?? readMetadata(rule.text);
  const settings = config.settingsFor(undefined);
  const exceptions = config.entries.filter((entry) => {
    if (!('rule' in entry) || !['*', id.toLowerCase()].includes(entry.rule.toLowerCase())) return false;
    return (
      entry.scope !== undefined ||
      ('in' in entry && entry.in !== undefined) ||
      ('match' in entry && entry.match !== undefined)
    );
  });
  const isOnInAScope = exceptions.some(({ section, scope }) => section === 'include' && scope !== undefined);
  return {
    id,
    name,
    ...(category !== undefined && { category }),
    severity,
    effective_severity: settings.severityOf(id) ?? severity,
    enabled: compiled !== undefined && (isOnInAScope || !settings.isOff(id)),
    hasExceptions: exceptions.length > 0,
    source,
    parameters,
    ...(!compiled && { error: describeErrors(rule) }),
  };
}

/** Whether every declared source is there, at an allowed version and undamaged, and every rule compiles. */
export function checkSources({ config, ruleSet }: RuleWorkspace): SourceCheck {
  const { sources, rules, notices } = ruleSet;
  const inconclusive = [
    ...sources
      .filter(({ isResolved }) => !isResolved)
      .map((source) => `${source.declaredIdentity}: ${source.unresolvedReason}`),
    ...rules.filter(({ compiled }) => !compiled).map(describeErrors),
  ];
  if (sources.length === 0) inconclusive.push('No rule source is declared. Run `codecharter config init`.');
  else if (rules.length + inconclusive.length === 0)
    inconclusive.push(
      'The declared sources hold no rule. Add a .ccr file, or a profile such as codecharter/recommended.',
    );
  return { sources, ruleCount: rules.length, warnings: [...config.notices, ...notices], inconclusive };
}

/** The workspace's rules, by id. */
export function listRules(
  workspace: RuleWorkspace,
  { includeDisabled = true }: { readonly includeDisabled?: boolean | undefined } = {},
): RuleList {
  const rules = workspace.ruleSet.rules.map((rule) => describeRule(rule, workspace.config));
  return { rules: rules.filter(({ enabled }) => enabled || includeDisabled), ...checkSources(workspace) };
}
