import { fileNameOf, folderOf, isWithinFolder } from '@codecharter/files';
import type { FileChange } from '@codecharter/git';
import type { CodeModel, ProjectInfo } from '@codecharter/model';
import type { Suite } from './suite.js';

export interface Selection {
  readonly selected: readonly Suite[];
  readonly skipped: readonly Suite[];
  /** The ids of the projects that changed, and of those that reference them, however indirectly. */
  readonly projects: ReadonlySet<string>;
  readonly escalationReasons: readonly string[];
}

/** Any project can import these, or is built by them. */
const ALWAYS_CENTRAL =
  /(?:\.(?:props|targets|rsp|runsettings|sln[xf]?)|(?:^|\/)(?:global\.json|nuget\.config|package-lock\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|\.code(?:charter|guard)\/config\.ya?ml))$/i;
/** These are central unless they belong to one project. */
const BUILD_SETTINGS =
  /^(?:package\.json|[tj]sconfig.*\.json|(?:jest|vitest|vite|babel)\.(?:config|workspace|preset|setup)\..*|\.babelrc|\.swcrc)$/i;

function homeOf({ id, files }: ProjectInfo): string {
  return id === '' || files.some((path) => path.startsWith(`${id}/`)) ? id : folderOf(id);
}

export function selectSuites(model: CodeModel, suites: readonly Suite[], changes: readonly FileChange[]): Selection {
  const all = model.projects.map(({ info }) => ({ ...info, home: homeOf(info) }));
  const paths = changes.flatMap(({ path, oldPath }) => (oldPath === undefined ? [path] : [path, oldPath]));
  const projects = new Set<string>();
  const escalationReasons: string[] = [];
  for (const path of paths) {
    // A resource, a project file or a deleted file belongs to the nearest project of each language.
    const around = all.filter(({ home }) => isWithinFolder(path, home));
    const nearest = around.filter(
      ({ home, language }) => !around.some((other) => other.language === language && other.home.length > home.length),
    );
    const compilers = model.filesAt(path).map(({ project }) => project.info);
    for (const { id } of compilers.length > 0 ? compilers : nearest) projects.add(id);

    const isShared =
      nearest.length === 0 || all.some(({ home }) => home !== folderOf(path) && isWithinFolder(home, folderOf(path)));
    if (ALWAYS_CENTRAL.test(path) || (isShared && BUILD_SETTINGS.test(fileNameOf(path))))
      escalationReasons.push(`${path} is a central build file.`);
  }
  for (const { file = 'A project' } of model.snapshot.failures)
    escalationReasons.push(`${file} could not be loaded, so its references are unknown.`);
  if (escalationReasons.length > 0)
    return { selected: suites, skipped: [], projects: new Set(all.map(({ id }) => id)), escalationReasons };

  for (const reached of projects) {
    // An alias or a relative path reaches into a package without any entry in a manifest.
    for (const file of model.projects.find(({ info }) => info.id === reached)?.files ?? [])
      for (const importer of model.importGraph.files.sourcesOf(file)) projects.add(importer.project.info.id);
    for (const { id, projectReferences } of all)
      if (projectReferences.some(({ target }) => target === reached)) projects.add(id);
  }
  // What a suite without any project reaches is not known.
  const isReached = (suite: Suite): boolean =>
    suite.projects.length === 0 ||
    suite.projects.some((id) => projects.has(id)) ||
    paths.some((path) => isWithinFolder(path, suite.folder));
  return {
    selected: suites.filter(isReached),
    skipped: suites.filter((suite) => !isReached(suite)),
    projects,
    escalationReasons,
  };
}
