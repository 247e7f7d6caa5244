export { type AnalysisOptions, analyzeModel, checkConfig } from './analyze.js';
export { applyBaseline, type BaselineFile, readBaseline, writeBaseline } from './baseline/baseline.js';
export { findingsAlreadyIn, onChangedLines } from './changes.js';
export type { Control, Progress } from './evaluation/evaluate.js';
export { bindAllFiles } from './evaluation/pacing.js';
export { filterFindings, withMinimumSeverity, withPaths, withSourceLines } from './presentation.js';
export { compileQuery, type QueryResult, type QueryValue, queryModel } from './query.js';
export { findRawHits, type RawHit } from './raw-hits.js';
export type * from './result.js';
export { unknownLanguages } from './rule-health.js';
export { BUNDLE_FORMAT_VERSION, checksumOf, readBundleManifest } from './sources/bundle.js';
export { type Catalogue, readCatalogue } from './sources/catalogue.js';
export {
  type CheckedRule,
  checkRule,
  describeErrors,
  isRuleFile,
  type RuleFile,
  ruleIdOf,
} from './sources/rule-files.js';
export { languagesOf, loadRuleSet, type RuleSelection, type RuleSet } from './sources/rule-set.js';
export { exitCodeOf } from './verdict.js';
