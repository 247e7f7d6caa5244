import { type FileSource, joinPath, LIMITS, type Problem, readText, refuseIfLarger } from '@codecharter/files';
import { ConfigError } from './errors.js';
import { findEntries } from './locate.js';
import type { ConfigEntry, Layer } from './types.js';

const FILE_NAMES = ['.codecharterignore', '.codeguardignore'];
const PROJECT_DEPTH = 5;

export interface IgnoreFile {
  readonly file: string;
  readonly layers: readonly Layer[];
  readonly notices: readonly Problem[];
}

/** The folders with a project file, at or below one folder. */
async function projectFolders(files: FileSource, folder: string, depth: number): Promise<string[]> {
  const entries = (await files.readDirectory(folder)) ?? [];
  if (entries.some(({ name }) => /\.csproj$/i.test(name))) return [folder];
  if (depth === 0) return [];
  const children = entries.filter(
    ({ kind, isLink, name }) => kind === 'directory' && !isLink && !/^(\..*|bin|obj|node_modules)$/i.test(name),
  );
  return (await Promise.all(children.map(({ name }) => projectFolders(files, `${folder}/${name}`, depth - 1)))).flat();
}

/** A glob that is written in a folder's file, as seen from the workspace root. */
function globBelow(folder: string, glob: string): string {
  return joinPath(folder.replace(/[*?[{}]/g, '[$&]'), glob);
}

function parseIgnoreFile(file: string, text: string, folder: string, isProject: boolean): IgnoreFile {
  refuseIfLarger(file, Buffer.byteLength(text), LIMITS.yaml);
  const scope = isProject ? [globBelow(folder, '**')] : undefined;
  const ignores: ConfigEntry[] = [];
  const excludes: ConfigEntry[] = [];
  const notices: Problem[] = [];
  let isInExclude = false;
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const origin = { file, line: index + 1 };
    const content = written.replace(/(^|\s)#.*/, '').trim();
    const [, rule, namespace] = /^([^\s:]+)\s*:\s*(\S+)$/.exec(content) ?? [];
    if (content === '') return;
    if (/^<{7}/.test(content)) {
      const message = 'A merge conflict marker is left in the file.';
      const remedy = 'Resolve the conflict and delete the marker lines.';
      throw new ConfigError({ ...origin, code: 'config-merge-conflict', message, remedy });
    }
    if (/^\[exclude\]$/i.test(content)) {
      isInExclude = true;
    } else if (isInExclude) {
      excludes.push({ section: 'exclude', value: globBelow(folder, content), ...origin });
    } else if (rule !== undefined && namespace !== undefined) {
      const within = namespace === '*' ? {} : { in: namespace.replace(/\.\**$/, '') };
      ignores.push({ section: 'ignore', rule, ...within, ...(scope && { scope }), ...origin });
    } else {
      const remedy = 'Write "<rule>: <namespace>", or put path globs below an [exclude] line.';
      notices.push({ ...origin, code: 'config-ignore-line', message: `"${content}" has no effect.`, remedy });
    }
  });
  const layers = [
    { scope: undefined, entries: excludes },
    { scope, entries: ignores },
  ];
  return { file, layers, notices };
}

/** The ignore files of the workspace root, the solution's folder, and the projects under its `src/`. */
export async function readIgnoreFiles(files: FileSource, solutionFolder: string): Promise<IgnoreFile[]> {
  const sources = await findEntries(files, solutionFolder, 'directory', ['src']);
  const projects = (await Promise.all(sources.map((folder) => projectFolders(files, folder, PROJECT_DEPTH)))).flat();
  const found = await Promise.all(
    [...new Set(['', solutionFolder, ...projects])].map(async (folder) => {
      const [file] = await findEntries(files, folder, 'file', FILE_NAMES);
      if (file === undefined) return [];
      return [parseIgnoreFile(file, (await readText(files, file)) ?? '', folder, projects.includes(folder))];
    }),
  );
  return found.flat();
}
