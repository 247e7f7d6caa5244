export { builtInFormats } from './built-in-formats.js';
export { describeInconclusive } from './inconclusive.js';
export type { ReportContext, ReportFormat } from './report-format.js';
