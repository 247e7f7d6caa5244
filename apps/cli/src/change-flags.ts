import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { ChangeSelection } from '@codecharter/engine';
import { UserError } from '@codecharter/files';

interface ChangeFlags {
  readonly diff?: string | undefined;
  readonly 'git-ref'?: string | undefined;
  readonly staged?: boolean | undefined;
}

export async function changeSelection({
  diff,
  'git-ref': gitRef,
  staged,
}: ChangeFlags): Promise<ChangeSelection | undefined> {
  if (diff === '-') return { diff: await buffer(process.stdin), name: 'stdin' };
  if (diff !== undefined) return { diff: await readDiff(diff), name: diff };
  if (gitRef !== undefined) return { gitRef };
  return staged ? { staged } : undefined;
}

function readDiff(file: string): Promise<Uint8Array> {
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    const message =
      error.code === 'ENOENT' ? 'There is no such diff file.' : `The diff cannot be read (${error.code}).`;
    throw new UserError({
      code: 'diff-unreadable',
      file,
      message,
      remedy: 'Name a file, or - for stdin. For a git range, use --git-ref.',
    });
  });
}
