import { isWithinFolder } from '@codecharter/files';
import type { CodeModel } from '@codecharter/model';
import type { CheckedRule } from './sources/rule-files.js';

/**
 * Whether a run that gave no finding of a rule in a file shows that there is none. Only then is a baseline entry stale,
 * or a suppression comment unused. The path `''` stands for findings without a file.
 */
export function absenceTest(
  model: CodeModel,
  filter?: (path: string) => boolean,
): (rule: CheckedRule, path: string) => boolean {
  const { focus, targetKind, target, failures } = model.snapshot;
  const isWhole = !filter && focus === undefined && (targetKind === 'solution' || target === '');
  const unparsed = new Set(model.parseProblems.map(({ file }) => file));
  return ({ compiled }, path) => {
    if (!compiled || failures.length > 0 || unparsed.has(path)) return false;
    // A project's dependents are not loaded, so what a rule says of the whole program holds only for a whole one.
    if (compiled.reach === 'program' && !isWhole) return false;
    const files = model.filesAt(path);
    if (files.length === 0) return isWhole && (path === '' || targetKind === 'folder');
    const isInFocus = focus === undefined || path === focus || isWithinFolder(path, focus);
    return isInFocus && (filter?.(path) ?? true) && files.some(({ project }) => project.info.isInTarget);
  };
}
