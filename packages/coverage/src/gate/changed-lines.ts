import { extname } from 'node:path';
import { isWithinFolder } from '@codecharter/files';
import type { FileChange } from '@codecharter/git';
import type { FileModel } from '@codecharter/model';
import type { Measurement } from '../measure.js';
import { addCounts, type Count, type FileCoverage, NOTHING } from '../reports/file-coverage.js';
import type { Region } from '../result.js';
import { targetFolderOf } from '../runners/find-suites.js';
import type { Tree } from '../tree.js';
import { regionsOf } from './regions.js';
import { hasExecutableCode, isExecutable, isProductCode, spansOf } from './source-code.js';

export interface ChangedLines {
  readonly count: Count;
  readonly regions: readonly Region[];
  readonly unmeasured: readonly string[];
  readonly outside: readonly string[];
}

/** For files that no language reads. */
const TEST_PATH = /(?:^|\/)(?:tests?|specs?|__tests__)\/|(?:^|\/)test_[^/]*$|[._](?:test|spec)\.\w+$/i;
const IGNORE_HINT = /\b(?:istanbul|[cv]8|node:coverage) (?:ignore|disable)\b/;

export const isChanged = ({ addedLines }: FileChange, line: number): boolean =>
  addedLines.some(({ start, end }) => start <= line && line <= end);

export async function changedLinesOf(
  tree: Tree,
  { data, origin }: Measurement,
  changes: readonly FileChange[],
  isLeftOut: (path: string) => boolean,
): Promise<ChangedLines> {
  const { model } = tree;
  const folder = targetFolderOf(tree);
  const modelled = new Set(model.files.map(({ path }) => extname(path)));
  const measured = new Set(
    [...data.files.keys(), ...data.unresolved.map(({ path }) => path)].map((path) => extname(path)),
  );
  const unanalysed = new Set(
    model.snapshot.unanalysed.map(({ path }) => path).filter((path) => extname(path) !== '.mdx'),
  );
  const unread = new Set(model.snapshot.skipped.map(({ file }) => file));
  let count = NOTHING;
  const regions: Region[] = [];
  const unmeasured: string[] = [];
  const outside: string[] = [];

  for (const change of changes) {
    const { path, addedLines, isBinary } = change;
    if ((addedLines.length === 0 && !isBinary) || isLeftOut(path)) continue;
    const coverage = data.files.get(path);
    const files = model.filesAt(path);
    const product = files.find(isProductCode);
    if (coverage && coverage.lastLine > 0 && !isBinary) {
      for (const { start, end } of addedLines) count = addCounts(count, coverage.count(start, end));
      for (const region of await regionsOf(tree, path, coverage, (line) => isChanged(change, line)))
        regions.push(region);
      if (origin !== 'tests' && product && lacksChangedMethod(product, coverage, change)) unmeasured.push(path);
    } else if (files.length > 0) {
      if (product && hasExecutableCode(product)) unmeasured.push(path);
    } else {
      const extension = extname(path);
      if (!isWithinFolder(path, folder)) {
        if (modelled.has(extension) || measured.has(extension)) outside.push(path);
      } else if (!TEST_PATH.test(path) && (!coverage || isBinary)) {
        // Without a language, nothing shows that a file of a measured kind has no code.
        const isOfMeasuredKind = extension !== '' && measured.has(extension) && !modelled.has(extension);
        if (isOfMeasuredKind || unanalysed.has(path) || unread.has(path)) unmeasured.push(path);
      }
    }
  }
  return { count, regions, unmeasured, outside };
}

/** A report that is older than a new method has the file, but no line of the method. */
function lacksChangedMethod(file: FileModel, coverage: FileCoverage, { addedLines }: FileChange): boolean {
  if (IGNORE_HINT.test(file.facts.text)) return false;
  return spansOf(file).some(
    ({ member, first, last }) =>
      member?.symbol.kind === 'Method' &&
      addedLines.some(({ start, end }) => start <= last && first <= end) &&
      coverage.count(first, last).total === 0 &&
      isExecutable(member),
  );
}
