import { type DirectoryEntry, type FileSource, fileNameOf, readText, walkFiles } from '@codecharter/files';
import { isRequirementFile } from './requirement.js';

/** The requirement files that a walk found, and all that it saw on the way. Plain JSON. */
export interface Walk {
  readonly paths: readonly string[];
  readonly listings: readonly (readonly [folder: string, digest: string])[];
  readonly texts: readonly (readonly [path: string, text: string])[];
}

const matters = ({ name, kind }: DirectoryEntry): boolean =>
  kind === 'directory' || name === '.gitignore' || name === '.git' || isRequirementFile(name);

const digestOf = (entries: readonly DirectoryEntry[]): string =>
  entries.map(({ name, kind, isLink }) => `${kind[0]}${+isLink}${name}`).join('/');

const list = async (files: FileSource, folder: string): Promise<DirectoryEntry[]> =>
  ((await files.readDirectory(folder)) ?? []).filter(matters);

/** Matching ignore files takes longer than listing folders, so an earlier walk stands while all that it saw does. */
export async function findRequirementFiles(files: FileSource, earlier?: Walk): Promise<Walk> {
  if (earlier && (await stillHolds(files, earlier))) return earlier;
  const listings = new Map<string, string>();
  const texts = new Map<string, string>();
  const read = async (path: string): Promise<string | undefined> => {
    texts.set(path, (await readText(files, path)) ?? '');
    return texts.get(path);
  };
  const recorder: FileSource = {
    root: files.root,
    stamp: (path) => files.stamp(path),
    readFile: async (path) => new TextEncoder().encode(await read(path)),
    async readDirectory(folder) {
      const entries = await list(files, folder);
      listings.set(folder, digestOf(entries));
      return entries;
    },
  };
  const enter = (folder: string): boolean => fileNameOf(folder) !== 'node_modules';
  const paths = (await walkFiles(recorder, '', { gitignore: true, enter })).filter(isRequirementFile);
  return { paths, listings: [...listings], texts: [...texts] };
}

async function stillHolds(files: FileSource, { listings, texts }: Walk): Promise<boolean> {
  for (const [folder, digest] of listings) if (digestOf(await list(files, folder)) !== digest) return false;
  for (const [path, text] of texts) if (((await readText(files, path)) ?? '') !== text) return false;
  return true;
}
