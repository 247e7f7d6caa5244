export { compileRule } from './compile.js';
export { formatDiagnostic } from './diagnostics.js';
export { explainRule } from './explain.js';
export { readMetadata } from './metadata.js';
export { parseParameterValue } from './parameters.js';
export type * from './rule.js';
export type * from './schema.js';
export { didYouMean } from './suggestions.js';
