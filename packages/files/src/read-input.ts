import { createReadStream } from 'node:fs';
import { refuseIfLarger } from './limits.js';
import { type Problem, UserError } from './problem.js';
import { statAny } from './special-files.js';
import { explainFailure, isMissing } from './system-errors.js';

export interface InputOptions {
  /** For messages. */
  readonly name: string;
  /** In bytes. */
  readonly limit: number;
  /** What to say if there is no such file. */
  readonly ifMissing?: Omit<Problem, 'file'>;
}

const MISSING = { code: 'missing-file', message: 'There is no such file.', remedy: 'Check the path.' };

/** A file or pipe that a user named, or a stream such as stdin, in pieces. Any failure is a `UserError`. */
export async function* streamInput(
  source: string | AsyncIterable<Uint8Array>,
  { name, limit, ifMissing = MISSING }: InputOptions,
): AsyncGenerator<Uint8Array> {
  try {
    if (typeof source === 'string') refuseIfLarger(name, statAny(source)?.size ?? 0, limit);
    let size = 0;
    for await (const chunk of typeof source === 'string' ? createReadStream(source) : source) {
      size += chunk.length;
      refuseIfLarger(name, size, limit);
      yield chunk;
    }
  } catch (error) {
    throw isMissing(error) ? new UserError({ ...ifMissing, file: name }) : explainFailure(error, 'read', name);
  }
}

/** All that `streamInput` gives. */
export async function readInput(
  source: string | AsyncIterable<Uint8Array>,
  options: InputOptions,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of streamInput(source, options)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
