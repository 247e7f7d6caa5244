export { readCoverageFigures } from './figures.js';
export { type CoverageFormat, coverageFormats } from './formats/formats.js';
export { gateCoverage, resultOfError } from './gate.js';
export type { CoverageSettings, GateRequest, Minimums, TestCommand } from './request.js';
export { type CoverageOutcome, type CoverageResult, coverageExitCode, type Region, type TestResult } from './result.js';
