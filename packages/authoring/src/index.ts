export { type RuleDraft, readDraft } from './draft.js';
export type { CaseAnalyzer, CaseResult, SpecNote } from './specs/run-case.js';
export { runSpecs, type SpecRequest, type SpecResult, type SpecRun } from './specs/run-specs.js';
export { type RuleRemark, type Validation, validateRule } from './validate.js';
