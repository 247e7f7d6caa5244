import type { Severity } from '@codecharter/dsl';
import { count, describeProblem } from '@codecharter/files';
import { isAtLeast } from './findings.js';
import type { AnalysisResult, InconclusiveReason } from './result.js';

type Reasons = AnalysisResult['inconclusive'];

/** Unlike a syntax error, which costs one member, these cost one side of a conflict or a whole file. */
const LEAVES_MUCH_UNREAD = /^Merge conflict marker|this file is skipped$/;

const reasons = (reason: InconclusiveReason, texts: readonly string[]): Reasons =>
  texts.map((text) => ({ reason, text }));

/** Why the rule sources cannot be the basis of a pass. */
function sourceReasons({ ruleSources, invalidRules }: Pick<AnalysisResult, 'ruleSources' | 'invalidRules'>): Reasons {
  const unresolved = ruleSources.filter(({ isResolved }) => !isResolved);
  const isEmpty = unresolved.length === 0 && ruleSources.every(({ resolvedCount }) => resolvedCount === 0);
  const noRules =
    ruleSources.length === 0
      ? 'No rule source is declared. Run `codecharter config init`, or pass --profile codecharter/recommended or --rules <folder>.'
      : `There is no rule in ${ruleSources.map(({ declaredIdentity }) => declaredIdentity).join(', ')}. Add a .ccr file, or a profile such as codecharter/recommended.`;
  return [
    ...reasons('no-rule-source', isEmpty ? [noRules] : []),
    ...reasons(
      'source-unresolved',
      unresolved.map(({ declaredIdentity, unresolvedReason }) => `${declaredIdentity}: ${unresolvedReason}`),
    ),
    ...reasons(
      'rule-invalid',
      invalidRules.map(({ reason }) => reason),
    ),
  ];
}

/** Why the run proves nothing, if it does not. */
export function runReasons(
  result: Omit<AnalysisResult, 'inconclusive'>,
  skipped: readonly string[],
  isStrict: boolean,
): Reasons {
  const ofSources = sourceReasons(result);
  const faults = result.ruleFaults.map(({ ruleId, kind, count: elements, message, expression: { line, column } }) => {
    const what = kind === 'item-skipped' ? `could not be evaluated for ${count(elements, 'element')}` : 'was stopped';
    return `${ruleId} ${what} at ${line}:${column}: ${message}`;
  });
  return [
    ...ofSources,
    ...reasons('project-load-failed', result.projectLoadFailures.map(describeProblem)),
    ...reasons('file-skipped', skipped),
    ...reasons('rule-faulted', faults),
    ...reasons(
      'parse-problem',
      result.parseProblems
        .filter(({ message }) => isStrict || LEAVES_MUCH_UNREAD.test(message))
        .map(describeProblem)
        .filter((text) => !skipped.includes(text)),
    ),
    ...reasons('rule-warning', isStrict ? result.ruleWarnings.map(describeProblem) : []),
  ];
}

/** 2 if the run is inconclusive, 1 if a finding is at or above `failOn`, else 0. */
export function exitCodeOf({ inconclusive, findings }: AnalysisResult, failOn?: Severity): 0 | 1 | 2 {
  if (inconclusive.length > 0) return 2;
  return failOn && findings.some(({ severity }) => isAtLeast(severity, failOn)) ? 1 : 0;
}
