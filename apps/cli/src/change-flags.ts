import type { ChangeSelection } from '@codecharter/engine';
import { LIMITS, readInput } from '@codecharter/files';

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
  if (diff === '-') return { diff: await readDiff(process.stdin, 'stdin'), name: 'stdin' };
  if (diff !== undefined) return { diff: await readDiff(diff, diff), name: diff };
  if (gitRef !== undefined) return { gitRef };
  return staged ? { staged } : undefined;
}

function readDiff(source: string | AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const remedy = 'Name a file, or - for stdin. For a git range, use --git-ref.';
  const ifMissing = { code: 'diff-unreadable', message: 'There is no such diff file.', remedy };
  return readInput(source, { name, limit: LIMITS.diff, ifMissing });
}
