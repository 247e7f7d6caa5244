import { join, resolve } from 'node:path';
import { diskFiles, type FileSource, relativePath, UserError } from '@codecharter/files';
import { type Backend, type Listing, ON_DISK } from './backend.js';
import { type FileChange, mapPaths } from './change.js';
import { compareContents, type ReadSide } from './compare-contents.js';
import {
  type Environment,
  findRepositoryRoot,
  fromFolder,
  isRepositoryRoot,
  type Layout,
  layoutOf,
  realPath,
  shallowCommits,
} from './layout.js';
import { findGit, GitProgram } from './program/git-program.js';
import { ProgramBackend } from './program/program-backend.js';
import type { Range, Repository } from './repository.js';
import { Folder, treeFiles } from './tree-files.js';

export interface OpenOptions {
  /** Defaults to the process's. Git is looked for on its `PATH`; without git, isomorphic-git is used. */
  readonly environment?: Environment;
}

const DEEPEN =
  'This clone is shallow: run "git fetch --unshallow", or in GitHub Actions check out with "fetch-depth: 0".';

async function openBackend(layout: Layout, environment: Environment): Promise<Backend> {
  const executable = findGit(environment);
  if (executable) return new ProgramBackend(new GitProgram(executable, layout, environment), layout.root);
  const { EmbeddedBackend } = await import('./embedded/embedded-backend.js');
  return new EmbeddedBackend(layout, environment);
}

class OpenedRepository implements Repository {
  readonly root: string;
  readonly prefix: string;

  constructor(
    readonly folder: string,
    private readonly layout: Layout,
    private readonly backend: Backend,
    private readonly environment: Environment,
  ) {
    this.root = layout.root;
    this.prefix = relativePath(layout.root, realPath(folder) ?? folder);
  }

  async resolveCommit(ref: string): Promise<string> {
    // Git would read a leading dash as an option.
    const isWellFormed = /^[^-^]/.test(ref) && !ref.includes('\0');
    const commit = isWellFormed ? await this.backend.resolveCommit(ref) : undefined;
    if (commit !== undefined) return commit;
    const isUnborn = (await this.backend.resolveCommit('HEAD')) === undefined;
    const spelling = 'Check its spelling, and fetch it if it is only on the remote.';
    const remedy = isUnborn ? 'The current branch has no commit yet.' : spelling;
    throw new UserError({
      code: 'git-unknown-ref',
      message: `The git ref "${ref}" names no commit in this repository.`,
      remedy: this.isShallow() && isWellFormed ? `${remedy} ${DEEPEN}` : remedy,
    });
  }

  async resolveRange(range: string): Promise<Range> {
    const [, left, dots, right] = /^(.*?)(\.{2,3})(.*)$/s.exec(range) ?? [];
    if (dots === undefined || range === dots) return { base: await this.resolveCommit(range), head: 'worktree' };
    const [from, to] = [left || 'HEAD', right || 'HEAD'];
    const base = await (dots === '...' ? this.mergeBase(from, to) : this.resolveCommit(from));
    return { base, head: await this.resolveCommit(to) };
  }

  async mergeBase(first: string, second: string): Promise<string> {
    const base = await this.backend.mergeBase(await this.resolveCommit(first), await this.resolveCommit(second));
    if (base !== undefined) return base;
    throw new UserError({
      code: 'git-no-merge-base',
      message: `"${first}" and "${second}" have no common ancestor in this repository.`,
      remedy: this.isShallow() ? DEEPEN : `Compare them directly: "${first}..${second}".`,
    });
  }

  async filesAt(ref: string): Promise<FileSource> {
    return this.toFiles(await this.backend.listCommit(await this.resolveCommit(ref)));
  }

  async stagedFiles(): Promise<FileSource> {
    return this.toFiles(await this.backend.listIndex());
  }

  async changes(base: string, head: string, { signal }: { signal?: AbortSignal } = {}): Promise<FileChange[]> {
    signal?.throwIfAborted();
    const isCommit = head !== 'index' && head !== 'worktree';
    const from = await (base === 'HEAD' && !isCommit ? this.backend.resolveCommit(base) : this.resolveCommit(base));
    const to = isCommit ? await this.resolveCommit(head) : head;
    const { changes, candidates } = await this.backend.compare(from, to, signal);
    const disk = diskFiles(this.root);
    const read: ReadSide = (path, side) => (side === ON_DISK ? readFromDisk(disk, path) : this.backend.readBlob(side));
    const compared = await compareContents(candidates, read, signal);
    return mapPaths([...changes, ...compared], (path) => fromFolder(this.prefix, path));
  }

  private isShallow(): boolean {
    return shallowCommits(this.layout).size > 0;
  }

  private async toFiles(listing: Listing): Promise<FileSource> {
    const top = new Folder();
    await this.fill(top, listing, this.backend, this.root);
    return treeFiles(top, this.folder, this.prefix);
  }

  private async fill(top: Folder, listing: Listing, backend: Backend, root: string): Promise<void> {
    for (const [path, { kind, id }] of listing) {
      const segments = path.split('/');
      if (kind === 'submodule') await this.fillSubmodule(top.folderAt(segments), join(root, path), id);
      else {
        const name = segments.pop() ?? path;
        top.folderAt(segments).children.set(name, { isLink: kind === 'link', id, read: () => backend.readBlob(id) });
      }
    }
  }

  private async fillSubmodule(folder: Folder, root: string, commit: string): Promise<void> {
    if (!isRepositoryRoot(root)) return;
    const backend = await openBackend(layoutOf(root, {}), this.environment);
    if (await backend.resolveCommit(commit)) await this.fill(folder, await backend.listCommit(commit), backend, root);
  }
}

/** Opens the repository that holds `folder`, which may be a subfolder or a linked worktree. */
export async function openRepository(
  folder: string,
  { environment = process.env }: OpenOptions = {},
): Promise<Repository> {
  const root = findRepositoryRoot(folder);
  if (root === undefined) {
    throw new UserError({
      code: 'not-a-git-repository',
      message: `${folder} is not in a git repository.`,
      remedy: 'Run this in a clone that has its .git folder, or create a repository with "git init".',
    });
  }
  const layout = layoutOf(root, environment);
  return new OpenedRepository(resolve(folder), layout, await openBackend(layout, environment), environment);
}

/** A file too large to read is as good as binary, and nobody's reason to refuse a comparison. */
function readFromDisk(disk: FileSource, path: string): Promise<Uint8Array | undefined> {
  return disk.readFile(path).catch((error: unknown) => {
    if (error instanceof UserError && error.problem.code === 'file-too-large') return Buffer.from(`\0\0\0\0${path}`);
    throw error;
  });
}
