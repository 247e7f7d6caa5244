import { hashOf, type Problem, UserError } from '@codecharter/files';
import type { CodeModel, CoverageFigures } from '@codecharter/model';
import { describeUnresolved, readCoverageData } from './reports/coverage-data.js';
import type { Control } from './result.js';
import { readTree } from './tree.js';

/** Reads reports for the rules that ask for `Coverage`. All paths are absolute. A bad report is a `UserError`. */
export async function readCoverageFigures(
  request: { readonly root: string; readonly model: CodeModel; readonly reports: readonly string[] } & Control,
): Promise<{ figures: CoverageFigures; notices: Problem[] }> {
  const { root, model, reports } = request;
  const { files, unresolved } = await readCoverageData(
    await readTree(root, model),
    reports.map((path) => ({ path })),
    request,
  );
  const notices = unresolved.map((source) => ({ code: 'unresolved-report-path', message: describeUnresolved(source) }));
  const measured = [...files].filter(([path, { lastLine }]) => lastLine > 0 && model.filesAt(path).length > 0);
  if (measured.length === 0) {
    throw new UserError({
      code: 'no-coverage-data',
      message: ['The coverage report measures none of the code that is analysed.', notices[0]?.message]
        .join(' ')
        .trim(),
      remedy: 'Name a report of this code.',
    });
  }
  const key = hashOf(measured.map(([path, { state }]) => hashOf(path, state)).join());
  return { figures: { key, linesIn: (path, first, last) => files.get(path)?.count(first, last) }, notices };
}
