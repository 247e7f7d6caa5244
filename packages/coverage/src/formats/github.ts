import { printable } from '@codecharter/files';
import type { CoverageResult } from '../result.js';
import { caveatsOf, failureDetails, headline, linesText, regionsToShow, testSummary } from './outline.js';

const escapeData = (text: string): string => printable(text.replaceAll('%', '%25').replace(/\r?\n/g, '%0A'));
const escapeProperty = (text: string): string => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function annotation(
  level: string,
  text: string,
  place: Readonly<Record<string, string | number | undefined>> = {},
): string {
  const properties = Object.entries(place).map(([name, value]) => `${name}=${escapeProperty(`${value}`)}`);
  return `::${`${level} ${properties.join(',')}`.trim()}::${escapeData(text)}`;
}

/** GitHub shows only the first few annotations of a step, so the verdict comes first. */
export function renderGithub(result: CoverageResult): string {
  const lines = [
    annotation(result.outcome === 'success' ? 'notice' : 'error', `${headline(result)}: ${result.message}`),
    ...result.testResults
      .filter(({ succeeded }) => !succeeded)
      .map((test) => annotation('error', `${test.project}: ${testSummary(test)}\n${failureDetails(test)}`.trim())),
    ...(result.diffCoverage?.unmeasuredProjectFiles ?? []).map((file) =>
      annotation('error', 'This changed code has no coverage data.', { file }),
    ),
    ...caveatsOf(result).map((text) => annotation('notice', text)),
    ...regionsToShow(result).map(({ relativeFile: file, method, lines: uncovered }) =>
      annotation(
        'warning',
        `No test runs line${uncovered.length > 1 ? 's' : ''} ${linesText(uncovered)}${method ? ` of ${method}` : ''}.`,
        {
          file,
          line: uncovered[0],
          endLine: uncovered.at(-1),
        },
      ),
    ),
    ...(result.branchCoverage?.partialLines ?? []).map(({ relativeFile: file, line, covered, total }) =>
      annotation('warning', `Tests take ${covered} of ${total} branches.`, { file, line }),
    ),
  ];
  return `${lines.join('\n')}\n`;
}
