import {
  compareOrdinal,
  type FileSource,
  fileNameOf,
  folderOf,
  isWithinFolder,
  type Problem,
  walkFiles,
} from '@codecharter/files';
import type { Discovery, DiscoveryRequest } from '@codecharter/model';
import { CONFIG_FILE, MANIFEST_FILE, SOURCE_FILE } from '../file-names.js';
import { fromRoot, toRoot } from '../settings.js';
import { findBase, fromTop } from './top.js';
import { isVendored } from './vendored.js';

const FOREIGN_FOLDER = /(?:^|\/)(?:node_modules|bower_components|jspm_packages|\.yarn|\.pnpm-store|\.venv)$/;

const isSource = (path: string): boolean => SOURCE_FILE.test(path) && !isVendored(path);

/** Finds the packages around a folder, a source file, a `package.json` or a `tsconfig.json`. */
export async function discover(request: DiscoveryRequest): Promise<Discovery> {
  const { target, signal } = request;
  const isFolder = (await request.files.readDirectory(target)) !== undefined;
  const isProject = !isFolder && (MANIFEST_FILE.test(target) || CONFIG_FILE.test(target));
  const targetKind = isFolder ? 'folder' : isProject ? 'project' : 'file';
  const nothing: Discovery = { projects: [], targetKind, notices: [], failures: [], unanalysed: [] };
  const scope = isProject ? folderOf(target) : target;
  const inScope =
    targetKind === 'file'
      ? [target].filter((path) => SOURCE_FILE.test(path))
      : await walk(request.files, scope, signal);
  if (targetKind === 'file' ? inScope.length === 0 : !inScope.some(isSource)) return nothing;

  // Any file of the workspace can import the target's, or be imported by them, so all are context.
  const base = await findBase(request.files);
  const files = fromTop(request.files, base);
  const topScope = fromRoot(base, scope);
  const around = topScope === '' ? [] : await walk(files, '', signal);
  const paths = [...new Set([...inScope.map((path) => fromRoot(base, path)), ...around])].sort(compareOrdinal);
  const { describeProjects } = await import('./projects.js');
  const isTarget = (path: string): boolean => targetKind === 'file' && path === topScope;
  const found = await describeProjects({
    files,
    base,
    paths,
    scope: topScope,
    isSource: (path) => isSource(path) || isTarget(path),
  });
  signal?.throwIfAborted();

  const isPartial = found.projects.some(
    (project) => project.isInTarget && project.files.some((path) => !isWithinFolder(path, scope)),
  );
  const located = (problems: readonly Problem[]): Problem[] =>
    problems.map((problem) => ({ ...problem, file: toRoot(base, problem.file ?? '') }));
  const concernsTarget = ({ file = '' }: Problem): boolean =>
    isWithinFolder(file, topScope) || isWithinFolder(topScope, folderOf(file));
  const notices = new Map(
    [...found.notices, ...found.failures.filter((each) => !concernsTarget(each))].map((each) => [
      JSON.stringify(each),
      each,
    ]),
  );
  return {
    projects: found.projects,
    ...(isPartial || targetKind === 'file' ? { focus: scope } : {}),
    targetKind,
    notices: located([...notices.values()]),
    failures: located(found.failures.filter(concernsTarget)),
    unanalysed: found.unanalysed
      .filter((path) => isWithinFolder(path, topScope))
      .map((path) => ({ path: toRoot(base, path), kind: kindOf(path) })),
  };
}

function kindOf(path: string): string {
  const extension = fileNameOf(path).replace(/.*\./, '');
  return extension === 'mdx' ? 'MDX' : extension.replace(/^./, (first) => first.toUpperCase());
}

function walk(files: FileSource, folder: string, signal: AbortSignal | undefined): Promise<string[]> {
  const enter = (path: string): boolean => {
    signal?.throwIfAborted();
    return !FOREIGN_FOLDER.test(path);
  };
  return walkFiles(files, folder, { gitignore: true, enter });
}
