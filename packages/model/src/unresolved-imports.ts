import type { Problem } from '@codecharter/files';
import type { FileModel } from './elements/file.js';
import { importsIn } from './elements/using.js';

const MOST_LISTED = 10;

export function unresolvedImportsIn(file: FileModel): Problem[] {
  return importsIn(file)
    .filter(({ directive }) => !directive.isResolved)
    .map(({ directive, place }) => ({
      code: 'unresolved-import',
      file: file.path,
      line: place.line,
      message: `"${directive.target}" leads to no file, so what is used through it is not known.`,
      remedy: 'Correct the path or the alias. Files that git ignores are not read.',
    }));
}

/** The first few, and the number of the rest. */
export function summariseUnresolvedImports(problems: readonly Problem[]): Problem[] {
  const rest = problems.length - MOST_LISTED;
  if (rest <= 1) return [...problems];
  const remedy = "List them with: codecharter query 'Imports.Where(i => !i.IsResolved)'";
  return [
    ...problems.slice(0, MOST_LISTED),
    { code: 'unresolved-import', message: `${rest} more imports lead to no file.`, remedy },
  ];
}
