export { type BodyEdit, editBody } from './body-edit.js';
export { compileIndex, indexRule } from './compile-index.js';
export { describeConstraint } from './describe.js';
export { RuleError } from './errors.js';
export { DECISIONS_FOLDER, findRuleRoot, RULES_FOLDER, SETTINGS_FILE, STORE_FOLDER } from './layout.js';
export { findRegion, REGION_END, REGION_START } from './region.js';
export { findRule, readRuleBook, sameName, standingDecisions } from './rule-book.js';
export { slugOf } from './rule-file.js';
export { type ArmedConstraint, appliesTo, constrains, type IndexedRule, type RuleIndex } from './rule-index.js';
export {
  baseOf,
  covers,
  describeScope,
  escapeGlob,
  foldPath,
  isAtOrBelow,
  normalizeRulePath,
  rootedGlobs,
} from './scope.js';
export { hasSentence, sentencesOf } from './sentences.js';
export { updateClients } from './settings.js';
export {
  type NewRule,
  previewRuleFile,
  type RuleChange,
  type RulePatch,
  RuleStore,
  type WriteOptions,
} from './store.js';
export * from './types.js';
export type { Weakening } from './weakening.js';
