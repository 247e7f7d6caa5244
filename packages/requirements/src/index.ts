export type { CodeView } from './code/symbols.js';
export { type Corpus, CorpusReader, PIN_FILE } from './corpus/index.js';
export { CRITERION_KINDS, KINDS, PRIORITIES, STATUSES } from './corpus/requirement.js';
export type { Listed } from './lists.js';
export { type CheckResult, checkRequirements, DEFAULT_FAIL_ON, ISSUE_KINDS, type IssueKind } from './queries/check.js';
export {
  CONTEXT_PARTS,
  type Context,
  type ContextOptions,
  candidatesOf,
  type Justification,
  type JustifyOptions,
  justify,
  requirementContext,
  WITNESSES,
} from './queries/context.js';
export { type Coverage, requirementCoverage, type Share } from './queries/coverage.js';
export { type Impact, requirementImpact } from './queries/impact.js';
export { type SearchOptions, searchRequirements, showRequirement } from './queries/search.js';
export { type Matrix, traceabilityMatrix } from './report/matrix.js';
export { MATRIX_FORMATS, type MatrixFormat, renderMatrix } from './report/render.js';
export { headlineShares, historyOf, percentText, signatureText, statusText } from './report/words.js';
export { parseTestRun, type TestRun } from './test-results.js';
export { type Trace, traceOf } from './trace.js';
export {
  type CriterionView,
  PROSE_LENGTHS,
  type RequirementDetail,
  type RequirementView,
  type RuleOutcome,
  type RuleOutcomes,
} from './views.js';
export { writeAttributes } from './writes/attributes.js';
export { type BindOptions, bindRequirement } from './writes/bind.js';
export {
  acceptRequirement,
  attestableCriterion,
  attestCriterion,
  declineRequirement,
  type Review,
  retireRequirement,
  reviewRequirement,
} from './writes/decide.js';
export { type DraftOptions, draftRequirement } from './writes/draft.js';
export type { Destination } from './writes/edit.js';
export { acknowledgeDrift, type Recorded, requestAcceptance } from './writes/propose.js';
export { type TestVerdict, verifyTests } from './writes/verify-tests.js';
