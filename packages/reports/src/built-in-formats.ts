import { consoleFormat } from './console.js';
import { githubAnnotationsFormat } from './github-annotations.js';
import { gitlabFormat } from './gitlab.js';
import { jsonFormat } from './json.js';
import type { ReportFormat } from './report-format.js';
import { sarifFormat } from './sarif.js';

export const builtInFormats: readonly ReportFormat[] = [
  consoleFormat,
  jsonFormat,
  sarifFormat,
  githubAnnotationsFormat,
  gitlabFormat,
];
