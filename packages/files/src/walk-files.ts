import type { Ignore } from 'ignore';
import type { FileSource } from './file-source.js';
import { readText } from './look-up.js';
import { childPath, isWithinFolder, normalizePath } from './paths.js';
import { compareOrdinal } from './text.js';

export interface WalkOptions {
  /** Asked about each folder below the first. */
  readonly enter?: (folderPath: string) => boolean;
  /** Leaves out what the `.gitignore` files from the root down exclude. The first folder is walked regardless. */
  readonly gitignore?: boolean;
}

interface IgnoreFile {
  readonly folder: string;
  readonly rules: Ignore;
}

/** `ignoreFiles` has the innermost first, since it overrides the others. */
function isIgnored(ignoreFiles: readonly IgnoreFile[], path: string): boolean {
  for (const { folder, rules } of ignoreFiles) {
    const { ignored, unignored } = rules.test(folder === '' ? path : path.slice(folder.length + 1));
    if (ignored || unignored) return ignored;
  }
  return false;
}

async function addIgnoreFile(
  files: FileSource,
  folder: string,
  outer: readonly IgnoreFile[],
): Promise<readonly IgnoreFile[]> {
  const text = await readText(files, childPath(folder, '.gitignore'));
  if (text === undefined) return outer;
  const { default: ignore } = await import('ignore');
  return [{ folder, rules: ignore({ allowRelativePaths: true }).add(text.split(/\r\n?|\n/)) }, ...outer];
}

async function ignoreFilesAbove(files: FileSource, start: string): Promise<readonly IgnoreFile[]> {
  if (start === '' || !isWithinFolder(start, '')) return [];
  let found: readonly IgnoreFile[] = [];
  let folder = '';
  for (const name of start.split('/')) {
    found = await addIgnoreFile(files, folder, found);
    folder = childPath(folder, name);
  }
  return found.filter((ignoreFile) => !isIgnored([ignoreFile], `${start}/`));
}

/** The paths of all files below a folder, in ordinal order. It enters neither `.git` nor linked folders. */
export async function walkFiles(files: FileSource, folder: string, options: WalkOptions = {}): Promise<string[]> {
  const { enter, gitignore = false } = options;
  const found: string[] = [];

  async function walk(current: string, outer: readonly IgnoreFile[]): Promise<void> {
    const entries = (await files.readDirectory(current)) ?? [];
    const hasIgnoreFile = gitignore && entries.some((entry) => entry.name === '.gitignore');
    const ignoreFiles = hasIgnoreFile ? await addIgnoreFile(files, current, outer) : outer;
    for (const { name, kind, isLink } of entries) {
      if (name === '.git') continue;
      const path = childPath(current, name);
      if (kind === 'file') {
        if (!isIgnored(ignoreFiles, path)) found.push(path);
      } else if (!isLink && (enter?.(path) ?? true) && !isIgnored(ignoreFiles, `${path}/`)) {
        await walk(path, ignoreFiles);
      }
    }
  }

  const start = normalizePath(folder);
  await walk(start, gitignore ? await ignoreFilesAbove(files, start) : []);
  return found.sort(compareOrdinal);
}
