import type { AnalysisResult } from '@codecharter/analysis';
import { printableLines } from './text.js';

/** What to write to stderr when a run proves nothing, without a final line break. */
export function describeInconclusive(result: AnalysisResult): string | undefined {
  if (result.inconclusive.length === 0) return undefined;
  return [
    'Inconclusive run: not everything could be checked, so this is not a pass.',
    ...result.inconclusive.map(({ reason, text }) => `  [${reason}] ${printableLines(text).join('\n    ')}`),
  ].join('\n');
}
