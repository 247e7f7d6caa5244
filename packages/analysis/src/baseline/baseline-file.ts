import { compareOrdinal, lineAt, normalizePath, refuseNewerFormat, UserError } from '@codecharter/files';
import type { Occurrence } from './occurrences.js';

const VERSION = 1;
const FIELDS = ['file', 'rule', 'kind', 'entity', 'code'] as const;
const REWRITE = 'Restore it from git, or write it again with --write-baseline.';

/** One occurrence to a line, sorted, so that a change to it reads and merges well. */
export function formatBaseline(occurrences: readonly Occurrence[]): string {
  const lines = occurrences
    .map((occurrence) => JSON.stringify(Object.fromEntries(FIELDS.map((field) => [field, occurrence[field]]))))
    .sort(compareOrdinal);
  return `{\n  "version": ${VERSION},\n  "findings": [${lines.map((line) => `\n    ${line}`).join(',')}\n  ]\n}\n`;
}

export function parseBaseline(text: string, file: string): Occurrence[] {
  const refuse = (message: string, remedy: string, line?: number): UserError =>
    new UserError({ code: 'baseline-invalid', file, line, message, remedy });

  const marker = text.search(/^(<{7}|={7}|>{7})/m);
  if (marker >= 0)
    throw refuse(
      'The baseline has a merge conflict.',
      'Finish the merge, or write it again with --write-baseline.',
      lineAt(text, marker),
    );
  let json: { version?: unknown; findings?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(String(error))?.[1];
    throw refuse(
      'The baseline is not valid JSON.',
      REWRITE,
      lineAt(text, offset === undefined ? text.trimEnd().length : Number(offset)),
    );
  }
  refuseNewerFormat(json?.version, VERSION, { file });
  if (json?.version !== VERSION || !Array.isArray(json.findings) || !json.findings.every(isOccurrence)) {
    throw refuse(
      'This is not a baseline in our format; one from another tool cannot be converted.',
      'Write it again with --write-baseline.',
    );
  }
  return json.findings.map((occurrence) => ({ ...occurrence, file: normalizePath(occurrence.file) }));
}

function isOccurrence(value: Record<string, unknown> | null): value is Record<string, unknown> & Occurrence {
  return FIELDS.every((field) => typeof value?.[field] === 'string');
}
