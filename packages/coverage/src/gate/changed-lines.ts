import { statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isWithinFolder } from '@codecharter/files';
import type { FileChange } from '@codecharter/git';
import { type FileModel, Kind } from '@codecharter/model';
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
/** Code, even if no report has a file of the kind. */
const PROGRAM_FILE = /\.(?:py|go|rs|java|kt|scala|rb|php|fs|vb|swift|dart|c|cc|cpp)$/i;
const PLAIN_STATEMENTS = [Kind.ExpressionStatement, Kind.ReturnStatement, Kind.ThrowStatement];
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
      if (origin === 'tests' || !product) continue;
      const isOutdated = isNewerThan(join(tree.root, path), data.times.at(-1));
      if (lacksChangedCode(product, coverage, change, isOutdated)) unmeasured.push(path);
    } else if (files.length > 0) {
      if (product && hasExecutableCode(product)) unmeasured.push(path);
    } else {
      const extension = extname(path);
      if (!isWithinFolder(path, folder)) {
        if (modelled.has(extension) || measured.has(extension)) outside.push(path);
      } else if (!TEST_PATH.test(path) && (!coverage || isBinary)) {
        // Without a language, nothing shows that a file of a measured kind has no code.
        const isOfMeasuredKind = extension !== '' && measured.has(extension) && !modelled.has(extension);
        if (isOfMeasuredKind || PROGRAM_FILE.test(path) || unanalysed.has(path) || unread.has(path))
          unmeasured.push(path);
      }
    }
  }
  return { count, regions, unmeasured, outside };
}

const isNewerThan = (path: string, time: Date | undefined): boolean =>
  time !== undefined && (statSync(path, { throwIfNoEntry: false })?.mtime ?? time) > time;

/**
 * A report that is older than new code has the file, but no line of that code. Tools differ in which accessors and
 * statements they measure, so anything less than a method counts only if the file is known to be newer.
 */
function lacksChangedCode(
  file: FileModel,
  coverage: FileCoverage,
  { addedLines }: FileChange,
  isOutdated: boolean,
): boolean {
  const { facts } = file;
  if (IGNORE_HINT.test(facts.text)) return false;
  const isMissing = (first: number, last: number): boolean =>
    addedLines.some(({ start, end }) => start <= last && first <= end) && coverage.count(first, last).total === 0;
  const spans = spansOf(file);
  const lacksMember = spans.some(
    ({ member, first, last }) =>
      member && (isOutdated || member.symbol.kind === 'Method') && isMissing(first, last) && isExecutable(member),
  );
  if (lacksMember || !isOutdated) return lacksMember;
  return PLAIN_STATEMENTS.flatMap((kind) => [...facts.descendants(0, kind)]).some((node) => {
    const line = facts.lineAt(facts.start(node));
    if (!isMissing(line, facts.lineAt(facts.end(node)))) return false;
    const member = spans.find(({ first, last }) => first <= line && line <= last)?.member;
    return !member || isExecutable(member);
  });
}
