import type { AnalysisResult, Finding, Severity } from '@codecharter/engine';
import { describeProblem } from '@codecharter/files';
import type { Cut } from '../budget.js';
import { OUT_OF_TIME } from '../time-budget.js';

const RANKS: Record<Severity, number> = { error: 0, warn: 1, info: 2 };
const MOST_NOTICES = 5;
const MOST_RULES_COUNTED = 15;

export const NO_RULE_SOURCE =
  'No rule source is declared, so nothing was checked. Run `codecharter config init`, then `codecharter config add profiles codeguard/csharp-all@^1.2`; or call config_mutate with operation "add" and section "profiles" or "rules".';

export function ruleSourceView(sources: AnalysisResult['ruleSources']): {
  ruleSourceKind: string;
  ruleSourceDetail: string;
} {
  const resolved = sources.filter(({ isResolved }) => isResolved);
  const [kind = 'none', other] = new Set(
    resolved.map((source) => (source.kind === 'profile' ? 'profiles' : source.kind)),
  );
  return {
    ruleSourceKind: other ? 'composite' : kind,
    ruleSourceDetail: resolved.map(({ identity }) => identity).join(', '),
  };
}

/** Leaves out what only editors and baselines need, and what the rule's name and description would repeat. */
export function findingView({
  ruleName: _name,
  category: _category,
  entityKind: _kind,
  column: _column,
  length: _length,
  description: _description,
  fingerprint: _fingerprint,
  ...rest
}: Finding): object {
  return rest;
}

/** The first few, and how many more there are. */
export function firstFew(texts: readonly string[], what: string): string[] {
  return texts.length > MOST_NOTICES + 1
    ? [...texts.slice(0, MOST_NOTICES), `There are ${texts.length - MOST_NOTICES} more ${what}.`]
    : [...texts];
}

/** The gravest first, and otherwise by place. */
const ranked = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]);

function countsByRule(findings: readonly Finding[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { ruleId } of findings) counts.set(ruleId, (counts.get(ruleId) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_RULES_COUNTED));
}

function reasonsOf({ inconclusive, ruleSources }: AnalysisResult): string[] {
  return inconclusive.map(({ reason, text }) => {
    if (reason === 'stopped') return `${text} ${OUT_OF_TIME}`;
    return reason === 'no-rule-source' && ruleSources.length === 0 ? NO_RULE_SOURCE : text;
  });
}

/** Gives the function that renders one page. The context findings follow the direct ones in the same sequence of pages. */
export function analysisView(result: AnalysisResult, workspace: string, offset: number): (cut: Cut) => object {
  const direct = ranked(result.findings);
  const all = [...direct, ...ranked(result.contextFindings ?? [])];
  const remaining = all.slice(offset);
  const count = (severity: Severity): number => direct.filter((finding) => finding.severity === severity).length;
  const summary = {
    totalFindings: direct.length,
    errors: count('error'),
    warnings: count('warn'),
    infos: count('info'),
    totalContextFindings: result.contextFindings?.length,
    suppressed: result.summary.suppressed,
    files: result.summary.totalFiles,
    rules: result.rules.length,
  };
  const commonestRules = countsByRule(direct);
  const unread = Object.entries(result.unanalysedFiles).map(
    ([kind, files]) => `${files} ${kind} file(s) were not analysed.`,
  );
  const reasons = reasonsOf(result);
  const notices = [
    ...firstFew(reasons, 'reasons why the run is inconclusive'),
    ...firstFew(
      [...result.ruleWarnings, ...result.parseProblems, ...result.notices]
        .map(describeProblem)
        .filter((text) => !reasons.includes(text)),
      'notices; `codecharter analyze` prints them',
    ),
    ...unread,
  ];
  return (cut) => {
    const page = cut('findings', remaining);
    const split = Math.max(0, direct.length - offset);
    return {
      isInconclusive: result.inconclusive.length > 0,
      isCancelled: result.inconclusive.some(({ reason }) => reason === 'stopped'),
      workspace,
      restriction: result.restriction,
      ...ruleSourceView(result.ruleSources),
      summary,
      commonestRules: page.length < remaining.length && offset === 0 ? commonestRules : undefined,
      findings: page.slice(0, split).map(findingView),
      contextFindings: result.contextFindings && page.slice(split).map(findingView),
      nextOffset: page.length < remaining.length ? offset + page.length : undefined,
      notices: notices.length > 0 ? notices : undefined,
    };
  };
}
