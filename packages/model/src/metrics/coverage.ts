import type { DeclaredElement } from '../elements/declared-element.js';

/** Line coverage that was measured elsewhere. */
export interface CoverageFigures {
  /** Equal for equal figures. */
  readonly key: string;
  /** The measured lines from `first` to `last`. Undefined if the file has no data. */
  linesIn(path: string, first: number, last: number): { readonly total: number; readonly covered: number } | undefined;
}

/** The percentage over all parts of a declaration, rounded down to two decimals. */
export function coverageOf(element: DeclaredElement): number | undefined {
  const { coverage, observer } = element.language.model;
  let [total, covered] = [0, 0];
  for (const { file, node } of element.declarations) {
    const { facts, path, project } = file;
    const lines = coverage?.linesIn(path, facts.lineAt(facts.start(node)), facts.lineAt(facts.end(node)));
    total += lines?.total ?? 0;
    covered += lines?.covered ?? 0;
    if (lines || facts.isGenerated || project.isTest || element.language.file(file).module?.purpose === 'test')
      continue;
    observer.noteUndecided({ code: 'no-coverage-data', message: `the coverage of ${path}, which is in no report` });
  }
  return total === 0 ? undefined : Math.floor((covered * 10_000) / total) / 100;
}
