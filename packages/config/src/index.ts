export { checkAgainstRules, resolveParameters } from './check.js';
export { type ConfigChange, type ConfigChangeResult, editConfig } from './edit/change.js';
export { ConfigChangeRejected } from './errors.js';
export {
  type ConfigExplanation,
  type ConfigValidation,
  type ConfigValue,
  configJsonSchema,
  explainConfig,
  getConfigValue,
  type ListedSetting,
  listConfig,
  validateConfig,
} from './inspect.js';
export { loadConfig } from './load.js';
export { findWorkspaceRoot } from './locate.js';
export { starterConfig } from './starter.js';
export type { Config, ConfigEntry, ConfigWorkspace, ProfileReference, RuleDescriptor, RuleSettings } from './types.js';
