import { printable } from '@codecharter/files';
import type { CoverageResult } from '../result.js';
import { renderConsole } from './console.js';
import { renderGithub } from './github.js';
import { renderMarkdown } from './markdown.js';

export interface CoverageFormat {
  readonly name: string;
  render(result: CoverageResult): string;
}

export const coverageFormats: readonly CoverageFormat[] = [
  { name: 'console', render: renderConsole },
  { name: 'json', render: (result) => `${printable(JSON.stringify(result, null, 2))}\n` },
  { name: 'github-annotations', render: renderGithub },
  { name: 'markdown', render: renderMarkdown },
];
