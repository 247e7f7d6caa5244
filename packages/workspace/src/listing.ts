import { type DirectoryEntry, type FileSource, hashOf } from '@codecharter/files';

/** A request for a folder's entries, as plain data. With a pattern, it is only for the names that match. */
export type ListingQuestion = readonly [path: string, pattern?: string, flags?: string];

export const listingQuestion = (path: string, matching: RegExp | undefined): ListingQuestion =>
  matching ? [path, matching.source, matching.flags] : [path];

/** Leaves out what was not asked for, so that nothing can depend on it. */
export async function list(
  files: FileSource,
  [path, pattern, flags]: ListingQuestion,
): Promise<readonly DirectoryEntry[] | undefined> {
  if (pattern === undefined) return files.readDirectory(path);
  const matching = new RegExp(pattern, flags);
  return (await files.readDirectory(path, matching))?.filter(({ name }) => matching.test(name));
}

/** `''` stands for "no such folder". */
export function digestOf(entries: readonly DirectoryEntry[] | undefined): string {
  return entries ? hashOf(entries.map(({ name, kind, isLink }) => `${kind[0]}${+isLink}${name}`).join('/')) : '';
}
