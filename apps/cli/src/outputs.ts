import { resolve } from 'node:path';
import type { ReportFormat } from '@codecharter/engine';
import { UserError } from '@codecharter/files';

export interface Output<Format = ReportFormat> {
  readonly format: Format;
  /** Absolute. Without one, the report goes to stdout. */
  readonly path: string | undefined;
}

const usage = (message: string, remedy: string): UserError =>
  new UserError({ code: 'invalid-output', message, remedy });

/** Reads `--output <format>[:<path>]`. `--output-file` is the path of the one format that has none. */
export function parseOutputs<Format extends { readonly name: string }>(
  written: readonly string[],
  outputFile: string | undefined,
  formats: readonly Format[],
): Output<Format>[] {
  const outputs = (written.length > 0 ? written : ['console']).map((text) => {
    const [name = '', ...path] = text.split(':');
    const format = formats.find((candidate) => candidate.name === name.toLowerCase().replace(/^text$/, 'console'));
    if (!format)
      throw usage(
        `There is no output format "${name}".`,
        `Use one of: ${formats.map((known) => known.name).join(', ')}.`,
      );
    return { format, path: path.join(':') || undefined };
  });
  const unplaced = outputs.filter(({ path }) => path === undefined);
  if (outputFile !== undefined) {
    const [only] = unplaced;
    if (!only || unplaced.length > 1)
      throw usage(
        '--output-file needs exactly one --output without a path.',
        'Write --output <format>:<path> instead.',
      );
    only.path = outputFile;
  }
  const placed = outputs.map(({ format, path }) => ({ format, path: path === undefined ? undefined : resolve(path) }));
  const paths = placed.flatMap(({ path }) => path ?? []);
  if (new Set(paths).size < paths.length) throw usage('Two outputs name the same file.', 'Give each its own path.');
  return placed;
}
