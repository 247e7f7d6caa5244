import { decodeText } from './encoding.js';
import type { DirectoryEntry, FileSource } from './file-source.js';
import { withoutLoneCr } from './line-ends.js';
import { childPath, normalizePath } from './paths.js';

/** A file's decoded text, or undefined if there is no such file. If all its lines end in a lone CR, they get LF. */
export async function readText(files: FileSource, path: string): Promise<string | undefined> {
  const bytes = await files.readFile(path);
  return bytes && withoutLoneCr(decodeText(bytes));
}

function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

type FoundPath = { path: string; kind: DirectoryEntry['kind'] };

async function findBelow(files: FileSource, folder: string, names: readonly string[]): Promise<FoundPath | undefined> {
  const [name, ...rest] = names;
  if (name === '..') return findBelow(files, childPath(folder, name), rest);
  const entries = await files.readDirectory(folder);
  if (entries === undefined) return undefined;
  if (name === undefined) return { path: folder, kind: 'directory' };

  const follow = async ({ name: spelling, kind }: DirectoryEntry): Promise<FoundPath | undefined> => {
    const path = childPath(folder, spelling);
    if (rest.length === 0) return { path, kind };
    return kind === 'directory' ? findBelow(files, path, rest) : undefined;
  };
  const exact = entries.find((entry) => entry.name === name);
  let found = exact && (await follow(exact));
  const folded = fold(name);
  for (const entry of entries) {
    if (found) break;
    if (entry !== exact && fold(entry.name) === folded) found = await follow(entry);
  }
  return found;
}

/** Finds a path as written, else ignoring letter case and Unicode normalization, and gives its real spelling. */
export function findPath(files: FileSource, path: string): Promise<FoundPath | undefined> {
  const normalized = normalizePath(path);
  if (normalized.startsWith('/')) return Promise.resolve(undefined);
  return findBelow(files, '', normalized === '' ? [] : normalized.split('/'));
}
