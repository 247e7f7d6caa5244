import { type CheckResult, checkRequirements } from '../queries/check.js';
import { type Coverage, type CoverageOptions, requirementCoverage } from '../queries/coverage.js';
import { hasStalePin } from '../queries/search.js';
import type { Trace } from '../trace.js';
import { detailOf, type RequirementDetail } from '../views.js';

/** Requirements against their code and evidence. Plain data. */
export interface Matrix {
  /** Stale ones first, then failing or broken ones, then the rest in the order of their files, and retired ones last. */
  readonly rows: readonly RequirementDetail[];
  readonly coverage: Coverage;
  readonly check: CheckResult;
}

function urgencyOf(row: RequirementDetail): number {
  if (row.status === 'retired') return 3;
  if (hasStalePin(row)) return 0;
  const isBroken = row.anchors.some(({ symbols }) => symbols.length === 0);
  return isBroken || row.criteria.some(({ state }) => state === 'failed' || state === 'broken') ? 1 : 2;
}

export function traceabilityMatrix(trace: Trace, options: CoverageOptions): Matrix {
  const rows = trace.corpus.requirements.map((requirement) => detailOf(trace, requirement, { rules: options.rules }));
  return {
    rows: rows.sort((a, b) => urgencyOf(a) - urgencyOf(b)),
    coverage: requirementCoverage(trace, { limit: 20, ...options }),
    check: checkRequirements(trace, options),
  };
}
