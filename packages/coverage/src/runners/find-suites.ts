import { compareOrdinal, folderOf, isWithinFolder, normalizePath, pathMatcher } from '@codecharter/files';
import type { CoverageSettings } from '../request.js';
import type { Tree } from '../tree.js';
import { commandSuite } from './command.js';
import { dotnetSuites } from './dotnet.js';
import { javascriptSuites } from './javascript.js';
import type { Suite } from './suite.js';

/** The folder that the run is about. */
export function targetFolderOf({ model, paths }: Tree): string {
  const { target } = model.snapshot;
  return paths.has(target) ? folderOf(target) : target;
}

export async function findSuites(tree: Tree, settings: CoverageSettings): Promise<Suite[]> {
  const isSkipped = pathMatcher(settings.excludedDirectories ?? []);
  const { target } = tree.model.snapshot;
  const projects = tree.model.projects.map(({ info }) => info);
  // A solution or project file names all that is to run.
  const isWanted = (folder: string): boolean =>
    isWithinFolder(folder, target) || (target.endsWith('package.json') && folder === folderOf(target));
  const found = [
    ...dotnetSuites(projects.filter(({ id }) => !isSkipped(id))),
    ...(await javascriptSuites(tree, (folder) => isWanted(folder) && !isSkipped(`${folder}/package.json`))),
  ];
  const commands = (settings.commands ?? []).filter(({ directory = '' }) => isWanted(normalizePath(directory)));
  return [
    ...found.sort((a, b) => compareOrdinal(a.name, b.name)),
    ...commands.map((command) => commandSuite(command, projects)),
  ];
}
