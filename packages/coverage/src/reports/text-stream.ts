import { createReadStream } from 'node:fs';
import { detectEncoding, UserError } from '@codecharter/files';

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

/** A file's text in pieces, whatever its encoding. `name` is for messages. */
export async function* streamText(path: string, name: string, signal?: AbortSignal): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      signal?.throwIfAborted();
      // The first piece may end inside a character, so only the test for UTF-16 can be trusted.
      decoder ??= new TextDecoder(/^utf-16.*/.exec(detectEncoding(chunk).name)?.[0] ?? 'utf-8');
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const causes: Record<string, string> = {
      ENOENT: 'There is no such report.',
      EISDIR: 'This is a folder, not a report.',
    };
    const message = causes[code ?? ''] ?? `The report cannot be read (${code}).`;
    throw new UserError({ code: 'report-not-found', file: name, message, remedy: 'Name a Cobertura or LCOV file.' });
  }
}

/** A slice of a string keeps the whole piece in memory. A copy does not. */
export const detached = (text: string): string => Buffer.from(text).toString();
