import { stat } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { findWorkspaceRoot } from '@codecharter/config';
import { diskFiles, type FileSource, memoryFiles, normalizePath, relativePath, UserError } from '@codecharter/files';
import type { Language } from '@codecharter/model';

/** Which code to read: a place on disk, or files from elsewhere. */
export type CodeLocation =
  | {
      /** The absolute path of a folder, solution, project or source file. */
      readonly path: string;
      /** The absolute workspace folder. By default the nearest one with a config, else the target's own. */
      readonly workspace?: string | undefined;
    }
  | {
      /** Texts by path, or any `FileSource`. Its root is the workspace. */
      readonly files: FileSource | Readonly<Record<string, string | Uint8Array>>;
      /** Relative to that root; all of it by default. */
      readonly target?: string | undefined;
    };

export interface Located {
  /** Rooted at the workspace. */
  readonly files: FileSource;
  readonly target: string;
}

const isFileSource = (files: object): files is FileSource => typeof (files as FileSource).readFile === 'function';

export async function locate(location: CodeLocation, languages: readonly Language[]): Promise<Located> {
  if ('files' in location) {
    const { files, target = '' } = location;
    return { files: isFileSource(files) ? files : memoryFiles(files), target: normalizePath(target) };
  }
  const path = resolve(location.path);
  await requireWorkspaceFolder(location.workspace);
  const root = location.workspace ?? (await findWorkspaceRoot(path)) ?? (await defaultRoot(path, languages));
  return { files: diskFiles(root), target: relativePath(root, path) };
}

export async function requireWorkspaceFolder(path: string | undefined): Promise<void> {
  if (path === undefined || (await isFolder(path))) return;
  throw new UserError({
    code: 'workspace-not-found',
    file: path,
    message: 'There is no such folder.',
    remedy: 'Check the workspace path.',
  });
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** One source file is seen from its repository, so that its path says where it is. */
async function defaultRoot(path: string, languages: readonly Language[]): Promise<string> {
  if (await isFolder(path)) return path;
  const folder = dirname(path);
  if (!(await isFolder(folder))) {
    throw new UserError({
      code: 'target-not-found',
      file: path,
      message: 'There is no such file or folder.',
      remedy: 'Check the path.',
    });
  }
  const extension = extname(path).toLowerCase();
  if (!languages.some((language) => Object.values(language.codeBlockExtensions).includes(extension))) return folder;
  const { findRepositoryRoot } = await import('@codecharter/git');
  return (await findRepositoryRoot(folder)) ?? folder;
}
