import { decodeText, detectEncoding, LIMITS, streamInput, UserError } from '@codecharter/files';

export const MERGE_CONFLICT = 'A merge conflict is left in the report.';

/** A report that exists but cannot be used. */
export class ReportError extends UserError {
  constructor(
    file: string,
    line: number | undefined,
    message: string,
    remedy = 'Run the tests again to get a whole report.',
  ) {
    super({ code: 'invalid-report', file, ...(line === undefined ? {} : { line }), message, remedy });
  }
}

const NO_REPORT = {
  code: 'report-not-found',
  message: 'There is no such report.',
  remedy: 'Name a Cobertura or LCOV file.',
};

/** Where the last character of UTF-8 starts, if more of it may follow. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  const lead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : Math.max(0, bytes.length - 3) + lead;
}

/** A file's text in pieces, whatever its encoding. `name` is for messages. */
export async function* streamText(path: string, name: string, signal?: AbortSignal): AsyncGenerator<string> {
  let utf16: InstanceType<typeof TextDecoder> | false | undefined;
  let rest: Uint8Array = new Uint8Array();
  for await (const chunk of streamInput(path, { name, limit: LIMITS.report, ifMissing: NO_REPORT })) {
    signal?.throwIfAborted();
    utf16 ??= detectEncoding(chunk).name.startsWith('utf-16') && new TextDecoder(detectEncoding(chunk).name);
    if (utf16) {
      yield utf16.decode(chunk, { stream: true });
      continue;
    }
    const bytes = Buffer.concat([rest, chunk]);
    const end = endOfWholeCharacters(bytes);
    rest = bytes.subarray(end);
    yield decodeText(bytes.subarray(0, end));
  }
  if (rest.length > 0) yield decodeText(rest);
}

/** A slice of a string keeps the whole piece in memory. A copy does not. */
export const detached = (text: string): string => Buffer.from(text).toString();
