import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { compareOrdinal, isWithinFolder, relativePath } from '@codecharter/files';
import type { Control, UnresolvedSource } from '../result.js';
import type { Tree } from '../tree.js';
import { FileCoverage } from './file-coverage.js';
import { PathMapper } from './path-mapper.js';
import { readReport } from './read-report.js';

export interface ReportFile {
  /** Absolute. */
  readonly path: string;
  /** The workspace folder that the tests ran in, if that is known. */
  readonly home?: string | undefined;
}

/** Reports, mapped into the workspace and merged. */
export interface CoverageData {
  /** By workspace path, in ordinal order. */
  readonly files: ReadonlyMap<string, FileCoverage>;
  readonly unresolved: readonly (UnresolvedSource & { readonly coverage: FileCoverage })[];
  /** When each report was written, in ascending order. */
  readonly times: readonly Date[];
}

export async function readCoverageData(
  tree: Tree,
  reports: readonly ReportFile[],
  control: Control,
): Promise<CoverageData> {
  const mapper = new PathMapper(tree);
  const files = new Map<string, FileCoverage>();
  const unresolved = new Map<string, CoverageData['unresolved'][number]>();
  const times: Date[] = [];
  for (const [done, { path, home }] of reports.entries()) {
    control.onProgress?.({ phase: 'reports', done, total: reports.length });
    const relative = relativePath(tree.root, path);
    const isInside = isWithinFolder(relative, '');
    const report = await readReport(path, isInside ? relative : path, control.signal);
    times.push((await stat(path)).mtime);
    const mappings = await mapper.map(report, home ?? (isInside ? relativePath(tree.root, dirname(path)) : ''));
    for (const [written, coverage] of report.files) {
      const { path: name = written, files: candidates = [] } = mappings.get(written) ?? {};
      const [file, second] = candidates;
      if (file !== undefined && second === undefined) {
        const known = files.get(file);
        if (known) known.merge(coverage);
        else files.set(file, coverage);
      } else {
        const reason = file === undefined ? 'no-match' : 'ambiguous';
        const entry = unresolved.get(name) ?? { path: name, reason, candidates, coverage: new FileCoverage() };
        entry.coverage.merge(coverage);
        unresolved.set(name, entry);
      }
    }
  }
  return {
    files: new Map([...files].sort(([a], [b]) => compareOrdinal(a, b))),
    unresolved: [...unresolved.values()].sort((a, b) => compareOrdinal(a.path, b.path)),
    times: times.sort((a, b) => a.getTime() - b.getTime()),
  };
}

export function describeUnresolved({ path, candidates }: UnresolvedSource): string {
  return candidates.length === 0
    ? `The report's path ${path} matches no file.`
    : `The report's path ${path} matches several files: ${candidates.slice(0, 5).join(', ')}${candidates.length > 5 ? ', ...' : ''}.`;
}
