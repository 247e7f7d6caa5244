import { readCobertura } from './cobertura.js';
import { readLcov } from './lcov.js';
import type { RawReport } from './raw-report.js';
import { MERGE_CONFLICT, ReportError, streamText } from './text-stream.js';

/** Reads Cobertura or LCOV, as the content says. `name` is for messages. */
export async function readReport(path: string, name: string, signal?: AbortSignal): Promise<RawReport> {
  const stream = streamText(path, name, signal);
  try {
    let start = '';
    while (start === '') {
      const { done, value } = await stream.next();
      if (done) throw new ReportError(name, undefined, 'The report is empty.');
      start = value.trimStart();
    }
    const pieces = (async function* () {
      yield start;
      yield* stream;
    })();
    if (start.startsWith('<<<<<<<')) throw new ReportError(name, 1, MERGE_CONFLICT);
    if (start.startsWith('<')) return await readCobertura(pieces, name);
    if (/^(?:TN:|SF:|#)/.test(start)) return await readLcov(pieces, name);
    throw new ReportError(name, 1, 'This is neither Cobertura nor LCOV.', 'Have the coverage tool write one of them.');
  } finally {
    await stream.return(undefined);
  }
}
