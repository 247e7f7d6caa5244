import { lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join, resolve } from 'node:path';
import { contentHash } from '@codecharter/files';
import ignore, { type Ignore } from 'ignore';
import { type Entry, type Listing, ON_DISK } from '../backend.js';
import { type Environment, isRepositoryRoot, type Layout, readIfPresent } from '../layout.js';
import { type IndexEntry, readIndex, stampOf } from './index-file.js';

interface IgnoreFile {
  /** Empty, or ending in a slash. */
  readonly folder: string;
  readonly patterns: Ignore;
}

function statIfPresent(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function idOnDisk(file: string, stats: Stats, entry: IndexEntry): string {
  if (entry.isUnmerged || entry.isPlaceholder || entry.kind !== 'file') return ON_DISK;
  if (entry.stamp === stampOf(stats.size, stats.mtimeMs / 1000, stats.ctimeMs / 1000)) return entry.id;
  try {
    return contentHash(readFileSync(file)) === entry.id ? entry.id : ON_DISK;
  } catch {
    // Reading it again for the comparison reports why.
    return ON_DISK;
  }
}

function untrackedFiles(layout: Layout, environment: Environment, tracked: ReadonlySet<string>): string[] {
  const home = environment.HOME ?? environment.USERPROFILE ?? '';
  const userFolder = join(environment.XDG_CONFIG_HOME || join(home, '.config'), 'git');
  const config = [join(layout.commonDir, 'config'), join(home, '.gitconfig'), join(userFolder, 'config')]
    .map(readIfPresent)
    .join('\n');
  const setting = (name: string): string | undefined =>
    new RegExp(`^\\s*${name}\\s*=\\s*"?([^"\\r\\n]*)`, 'im').exec(config)?.[1]?.trim();
  const ignorecase = setting('ignorecase') === 'true';
  const load = (file: string, folder: string): IgnoreFile[] => {
    const text = readIfPresent(file);
    if (text === undefined) return [];
    return [{ folder, patterns: ignore({ ignorecase, allowRelativePaths: true }).add(text.replace(/^\ufeff/, '')) }];
  };

  const found: string[] = [];
  function visit(folder: string, outer: readonly IgnoreFile[]): void {
    const innermostFirst = [...load(join(layout.root, folder, '.gitignore'), folder), ...outer];
    const isIgnored = (path: string): boolean =>
      innermostFirst
        .map((file) => file.patterns.test(path.slice(file.folder.length)))
        .find(({ ignored, unignored }) => ignored || unignored)?.ignored === true;
    for (const entry of readdirSync(join(layout.root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.name === '.git') continue;
      if (entry.isFile() && !tracked.has(path) && !isIgnored(path)) found.push(path);
      if (entry.isDirectory() && !isIgnored(`${path}/`) && !isRepositoryRoot(join(layout.root, path))) {
        visit(`${path}/`, innermostFirst);
      }
    }
  }
  const userFile = setting('excludesfile')?.replace(/^~/, () => home) ?? join(userFolder, 'ignore');
  visit('', [...load(join(layout.commonDir, 'info/exclude'), ''), ...load(resolve(layout.root, userFile), '')]);
  return found;
}

/** The tracked and the untracked files. One that may differ from the index has the id `ON_DISK`. */
export function listWorkingTree(layout: Layout, environment: Environment): Listing {
  const index = readIndex(layout.indexFile);
  const listing = new Map<string, Entry>();
  for (const entry of index) {
    const file = join(layout.root, entry.path);
    const stats = statIfPresent(file);
    if (entry.isAssumedUnchanged) listing.set(entry.path, entry);
    else if (stats?.isFile()) listing.set(entry.path, { kind: 'file', id: idOnDisk(file, stats, entry) });
  }
  for (const path of untrackedFiles(layout, environment, new Set(index.map((entry) => entry.path)))) {
    listing.set(path, { kind: 'file', id: ON_DISK });
  }
  return listing;
}
