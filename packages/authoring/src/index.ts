export { type DocsTopic, docsTopics, readDocs } from './docs/topics.js';
export { type RuleDraft, readDraft, readSpecOf } from './draft.js';
export { explainRule, type RuleExplanation } from './explain.js';
export { type ImportedRules, type ImportOptions, importRules } from './import/import-rules.js';
export {
  checkSources,
  type ListedRule,
  listRules,
  type RuleList,
  type RuleWorkspace,
  type SourceCheck,
} from './list.js';
export { type PackedProfile, type PackOptions, packRules } from './pack.js';
export { type SavedRule, type SaveOptions, saveRule } from './save.js';
export { type Scaffold, type ScaffoldOptions, scaffoldRule, writeScaffold } from './scaffold.js';
export { type Facet, type SearchHit, type SearchOptions, type SearchResult, searchRules } from './search.js';
export type { CaseAnalyzer, CaseResult, SpecNote } from './specs/run-case.js';
export { runSpecs, type SpecRequest, type SpecResult, type SpecRun } from './specs/run-specs.js';
export { type Suggestion, type Suggestions, suggestRules } from './suggest/suggest.js';
export { type Trial, type TrialAnalyzer, type TrialOptions, tryRule } from './try.js';
export { type RuleRemark, type Validation, validateRule } from './validate.js';
