import { compareOrdinal, describeProblem } from '@codecharter/files';
import type { Requirement } from '../corpus/requirement.js';
import type { Trace } from '../trace.js';
import { type CriterionState, type RuleOutcomes, viewOf } from '../views.js';
import { brokenAnchors, circularLinks, danglingParents, danglingReferences, type RequirementProblem } from './links.js';

export const ISSUE_KINDS = [
  'invalid',
  'duplicate',
  'dangling',
  'circular',
  'broken-anchor',
  'stale',
  'failing',
  'unverified',
] as const;
export type IssueKind = (typeof ISSUE_KINDS)[number];

export const DEFAULT_FAIL_ON: readonly IssueKind[] = ISSUE_KINDS.filter((kind) => kind !== 'unverified');

export type Issue = RequirementProblem & {
  readonly kind: IssueKind;
  /** An `error` fails the gate. */
  readonly severity: 'error' | 'warn';
};

export interface CheckResult {
  readonly result: 'passed' | 'failed' | 'inconclusive';
  readonly requirements: number;
  readonly errors: number;
  readonly warnings: number;
  /** Errors first, then by place. */
  readonly issues: readonly Issue[];
  /** What could not be checked. */
  readonly inconclusive: readonly string[];
}

export interface CheckOptions {
  readonly rules: RuleOutcomes;
  readonly failOn?: readonly IssueKind[] | undefined;
}

type Found = RequirementProblem & { readonly kind: IssueKind };

const ofKind = (kind: IssueKind, problems: readonly RequirementProblem[]): Found[] =>
  problems.map((problem) => ({ kind, ...problem }));

export function checkRequirements(trace: Trace, { rules, failOn = DEFAULT_FAIL_ON }: CheckOptions): CheckResult {
  const { corpus, code } = trace;
  const { live } = corpus;
  const found = [
    ...ofKind('invalid', [...corpus.problems, ...code.marks.problems]),
    ...ofKind('duplicate', corpus.duplicates),
    ...ofKind('dangling', [...live.flatMap((each) => danglingParents(corpus, each)), ...danglingReferences(trace)]),
    ...ofKind('circular', circularLinks(corpus)),
    ...ofKind(
      'broken-anchor',
      live.flatMap((each) => brokenAnchors(trace, each)),
    ),
    ...live.flatMap((each) => pinIssues(trace, each, rules)),
  ];
  const issues = found
    .map((issue): Issue => ({ severity: failOn.includes(issue.kind) ? 'error' : 'warn', ...issue }))
    .sort(
      (a, b) =>
        compareOrdinal(a.severity, b.severity) ||
        compareOrdinal(a.file ?? '', b.file ?? '') ||
        (a.line ?? 0) - (b.line ?? 0),
    );
  const isEmpty = corpus.requirements.length === 0 && issues.length === 0;
  const inconclusive = [
    ...(isEmpty ? ['No requirement was found. Write one in a *.req.md file, or run `codecharter req draft`.'] : []),
    ...code.gaps,
    ...unparsedAnchors(trace),
    ...[...rules].flatMap(([id, result]) =>
      result.outcome === 'undecided' ? `The rule ${id} is undecided. ${result.reason}` : [],
    ),
  ];
  const errors = issues.filter(({ severity }) => severity === 'error').length;
  // With code missing, even a broken anchor proves nothing.
  const isProven = errors > 0 && code.gaps.length === 0;
  return {
    result: isProven ? 'failed' : inconclusive.length > 0 ? 'inconclusive' : 'passed',
    requirements: corpus.requirements.length,
    errors,
    warnings: issues.length - errors,
    issues,
    inconclusive,
  };
}

/** A file that does not parse may hold more of an anchored symbol than was hashed. */
function unparsedAnchors(trace: Trace): string[] {
  const { parseProblems } = trace.code.model;
  if (parseProblems.length === 0) return [];
  const paths = new Set(trace.corpus.live.flatMap((requirement) => trace.filesOf(requirement)));
  return parseProblems
    .filter(({ file = '' }) => paths.delete(file))
    .map((problem) => `Anchored code does not parse. ${describeProblem(problem)}`);
}

function pinIssues(trace: Trace, requirement: Requirement, rules: RuleOutcomes): Found[] {
  const { id, file, line, status, staleReasons, acknowledged, criteria } = viewOf(trace, requirement, { rules });
  const found: Found[] = [];
  const seen = acknowledged ? ` Acknowledged by ${acknowledged.by}: "${acknowledged.note}"` : '';
  if (staleReasons) {
    const message = `${id} is stale. ${staleReasons.join(' ')}${seen}`;
    const remedy = `If it still holds, a person runs \`codecharter req accept ${id}\`.`;
    found.push({ kind: 'stale', code: 'stale-pin', requirement: id, file, line, message, remedy });
  }
  criteria.forEach((criterion, index) => {
    const { state, verified, reasons = [] } = criterion;
    const isRule = criterion.kind === 'rule';
    const verify = `\`codecharter req verify ${criterion.id}${criterion.kind === 'test' ? ' --results <file>' : ''}\``;
    const why =
      verified && state === 'failed'
        ? `Recorded by ${verified.by}${verified.note ? `: ${verified.note}` : '.'}`
        : reasons.join(' ');
    const kinds: Partial<Record<CriterionState, readonly [IssueKind, string, string, string] | false>> = {
      failed: [
        'failing',
        'failing-criterion',
        'fails',
        isRule ? 'Correct the code.' : `Correct the code, then run ${verify}.`,
      ],
      stale: ['stale', 'stale-pin', 'is stale', `Run ${verify}.`],
      broken: isRule && [
        'dangling',
        'dangling-link',
        'cannot be evaluated',
        'Correct the id, or add the rule to the config.',
      ],
      unverified: status === 'accepted' && [
        'unverified',
        'unverified-criterion',
        'was never verified',
        `Run ${verify}.`,
      ],
    };
    const entry = kinds[state];
    if (!entry) return;
    const [kind, code, verb, remedy] = entry;
    const message = `${criterion.id} of ${id} ${verb}. ${why}`.trimEnd();
    found.push({ kind, code, requirement: id, file, line: requirement.criteria[index]?.line, message, remedy });
  });
  return found;
}
