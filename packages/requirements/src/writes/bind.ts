import { distinct, escapeRegExp } from '@codecharter/files';
import type { Requirement, Status } from '../corpus/requirement.js';
import { requirementNamed, type Trace } from '../trace.js';
import { type Destination, editFile, refuse, refuseAny } from './edit.js';

export interface BindOptions {
  readonly id: string;
  /** Targets. They are written under their full names. */
  readonly add?: readonly string[] | undefined;
  /** Anchors as they are written, or targets that name the same code. */
  readonly remove?: readonly string[] | undefined;
}

export interface Bound {
  readonly id: string;
  readonly status: Status;
  readonly file: string;
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** All that the Markdown names afterwards. */
  readonly anchors: readonly string[];
  readonly isWritten: boolean;
}

function endsWithName(anchor: string, name: string): boolean {
  const ending = new RegExp(`(^|[./:])${escapeRegExp(name)}$`, 'i');
  return ending.test(anchor) || ending.test(anchor.replace(/\(.*/, ''));
}

/** Changes a requirement's anchors. It never touches a pin, so an accepted requirement goes stale. */
export async function bindRequirement(
  trace: Trace,
  to: Destination,
  { id, add = [], remove = [] }: BindOptions,
): Promise<Bound> {
  const requirement = requirementNamed(trace.corpus, id);
  const { file } = requirement;
  if (add.length + remove.length === 0)
    refuse('no-target', 'No anchor was given.', 'Name a type, member or file to add or remove.');
  const { targets } = trace.code;
  const anchors = trace.anchorsOf(requirement);
  const removed = distinct(
    remove.flatMap((name) => {
      const meant = targets.find(name);
      const named = anchors.filter(
        ({ written, symbols }) =>
          written === name || (meant.length > 0 && symbols.length === meant.length && symbols[0] === meant[0]),
      );
      // After a rename the old name resolves to nothing, and only the anchor's text is left to go by.
      const broken = anchors.filter(({ written, symbols }) => symbols.length === 0 && endsWithName(written, name));
      if (named.length === 0 && broken.length > 1)
        refuse(
          'ambiguous-anchor',
          `${name} matches ${broken.length} anchors of ${requirement.id}.`,
          `Name one of: ${broken.map(({ written }) => written).join(', ')}.`,
        );
      const matches = named.length > 0 ? named : broken;
      const inCode = matches.find(({ source }) => source === 'code');
      if (inCode)
        refuse(
          'anchor-in-code',
          `${name} is anchored by the code, at ${inCode.file}:${inCode.line}.`,
          'Remove the mark there.',
        );
      if (matches.length === 0)
        refuse(
          'unknown-anchor',
          `${requirement.id} has no anchor ${name}.`,
          `It has: ${anchors.map(({ written }) => written).join(', ') || 'none'}.`,
        );
      return matches.map(({ written }) => written);
    }),
  );
  const kept = new Set(anchors.filter(({ written }) => !removed.includes(written)).flatMap(({ symbols }) => symbols));
  const wanted = add.map((name) => targets.resolve(name)).filter((found) => found.some((symbol) => !kept.has(symbol)));

  const [{ parseRequirements }, { withAnchors, withoutAnchor }] = await Promise.all([
    import('../corpus/parse.js'),
    import('./markdown.js'),
  ]);
  let added: string[] = [];
  let expected: string[] = [];
  const isChanged = await editFile(to, file, (text = '') => {
    const read = (content: string): { own: Requirement | undefined; faults: typeof trace.corpus.problems } => {
      const { requirements, problems } = parseRequirements(file, content);
      const index = requirements.findIndex((each) => each.id === requirement.id);
      const [own, next] = [requirements[index], requirements[index + 1]];
      return {
        own,
        faults: problems.filter(({ line = 0 }) => line >= (own?.line ?? 0) && line < (next?.line ?? Infinity)),
      };
    };
    const before = read(text);
    refuseAny(`Nothing was written. Correct ${requirement.id} first.`, before.faults);
    const present = before.own?.anchors.map((link) => link.text) ?? [];
    const staying = present.filter((name) => !removed.includes(name));
    added = distinct(wanted.map((found) => targets.anchorFor(found))).filter((name) => !staying.includes(name));
    expected = [...staying, ...added];
    const shortened = present
      .filter((name) => removed.includes(name))
      .reduce((current, name) => withoutAnchor(current, requirement.id, name), text);
    const edited = withAnchors(shortened, requirement.id, added);
    const after = read(edited);
    if (after.faults.length > 0 || after.own?.anchors.map((link) => link.text).join('\n') !== expected.join('\n'))
      refuse(
        'cannot-edit',
        `The anchors of ${requirement.id} in ${file} are written in a form that cannot be edited safely.`,
        'Edit them by hand.',
      );
    return edited;
  });
  const status = trace.corpus.statusOf(requirement);
  return { id: requirement.id, status, file, added, removed, anchors: expected, isWritten: isChanged && !to.dryRun };
}
