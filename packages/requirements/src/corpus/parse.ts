import { findTextProblem, type Problem, refuseNewerMarkdown } from '@codecharter/files';
import { BlockReader, DEFAULT_FIELDS } from './block.js';
import { outlineOf } from './outline.js';
import type { Requirement } from './requirement.js';

const FORMAT_VERSION = 1;

export interface ParsedFile {
  readonly requirements: readonly Requirement[];
  readonly problems: readonly Problem[];
}

/** Reads one `*.req.md` file. What is wrong is in `problems`; only a newer format version throws. */
export function parseRequirements(file: string, source: string): ParsedFile {
  const problem = findTextProblem(file, source, 'markdown');
  if (problem) return { requirements: [], problems: [problem] };
  const text = source.replace(/\r\n?/g, '\n');
  refuseNewerMarkdown(text, FORMAT_VERSION, file);
  const { parts, strayBlocks } = outlineOf(text);
  const problems: Problem[] = [];
  const report = (line: number, message: string, remedy: string): number =>
    problems.push({ code: 'invalid-requirement', file, line, message, remedy });
  for (const line of strayBlocks)
    report(
      line,
      'This req block belongs to no requirement.',
      'Put it right below a heading such as "## BILL-7: Title".',
    );

  const own = parts.filter(({ id }) => id !== undefined);
  const requirements = own.map(({ id = '', heading, section, line, headingEnd, block, end }, index): Requirement => {
    if (block?.isClosed === false) report(block.line, 'This req block is never closed.', 'End it with a line of ```.');
    const fields = block?.isClosed ? new BlockReader(file, block.line + 1, problems).read(block.yaml) : DEFAULT_FIELDS;
    const prose = text.slice(block?.end ?? headingEnd, Math.min(end, own[index + 1]?.start ?? end)).trim();
    const title = heading.slice(heading.indexOf(':') + 1).trim();
    return { id, title, section, file, line, ...fields, prose: withoutTrailingHeadings(prose) };
  });
  return { requirements, problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** A heading that only leads to the next requirement is no part of this one. */
function withoutTrailingHeadings(prose: string): string {
  const lines = prose.split('\n');
  while (lines.length > 0 && /^#{1,6} |^\s*$/.test(lines.at(-1) ?? '')) lines.pop();
  return lines.join('\n');
}
