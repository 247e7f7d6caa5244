import { isAbsolute } from 'node:path';
import { distinct, isWithinFolder, normalizePath, overlayFiles, relativePath } from '@codecharter/files';
import type { Corpus } from '../corpus/corpus.js';
import { findRequirementFiles } from '../corpus/find-files.js';
import {
  type CriterionKind,
  idKey,
  isRequirementFile,
  isWellFormedId,
  type Priority,
  type Requirement,
  type RequirementKind,
} from '../corpus/requirement.js';
import { textHashOf } from '../drift.js';
import { requirementNamed, type Trace } from '../trace.js';
import { type Destination, editFile, refuse, refuseAny } from './edit.js';
import type { NewRequirement } from './markdown.js';

export interface DraftOptions {
  /** A whole id, or a prefix such as `BILL` to take the next free number. By default that of the file's last one. */
  readonly id?: string | undefined;
  readonly title: string;
  readonly prose?: string | undefined;
  readonly kind?: RequirementKind | undefined;
  readonly priority?: Priority | undefined;
  readonly contract?: boolean | undefined;
  readonly refines?: readonly string[] | undefined;
  /** Targets. They are written under their full names. */
  readonly anchors?: readonly string[] | undefined;
  readonly criteria?:
    | readonly { readonly id?: string | undefined; readonly kind: CriterionKind; readonly text: string }[]
    | undefined;
  /** By default the file of the last requirement with the same prefix. */
  readonly file?: string | undefined;
  /** A heading, or several joined by ` > `. */
  readonly section?: string | undefined;
}

export interface Drafted {
  readonly id: string;
  readonly status: 'draft';
  readonly file: string;
  readonly line: number;
  readonly markdown: string;
  readonly isWritten: boolean;
}

const prefixOf = (id: string): string => id.replace(/[-_.]?\d[\d.]*$/, '');
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Adds a requirement to a file, as a draft. */
export async function draftRequirement(trace: Trace, to: Destination, options: DraftOptions): Promise<Drafted> {
  const { corpus, code } = trace;
  const title = oneLine(options.title);
  if (title === '') refuse('invalid-requirement', 'The title is empty.', 'Say in one sentence what must be true.');
  if (options.id !== undefined && !isWellFormedId(options.id))
    refuse(
      'invalid-requirement',
      `"${options.id}" cannot be an id.`,
      'Use letters and digits joined by hyphens, as in BILL-7.',
    );
  const named = options.file === undefined ? undefined : pathIn(to, options.file);
  const neighbour = corpus.requirements.findLast(({ file }) => named === undefined || file === named);
  const wanted = options.id ?? (neighbour ? prefixOf(neighbour.id) || 'REQ' : 'REQ');
  const prefix = prefixOf(wanted);
  const file =
    named ??
    corpus.requirements.findLast(({ id }) => idKey(prefixOf(id)) === idKey(prefix))?.file ??
    `requirements/${(prefix || 'req').toLowerCase()}.req.md`;
  if (
    !corpus.files.includes(file) &&
    !(await findRequirementFiles(overlayFiles(to.files, { [file]: '' }))).paths.includes(file)
  )
    refuse(
      'invalid-path',
      `${file} would never be read, since git ignores it or it is in a linked folder.`,
      'Choose another file.',
    );
  const refines = distinct((options.refines ?? []).map((id) => requirementNamed(corpus, id).id));
  const anchors = distinct((options.anchors ?? []).map((name) => code.targets.anchorFor(code.targets.resolve(name))));

  const [{ parseRequirements }, { withRequirement }] = await Promise.all([
    import('../corpus/parse.js'),
    import('./markdown.js'),
  ]);
  let drafted: Omit<Drafted, 'isWritten'> | undefined;
  await editFile(to, file, (text = '') => {
    // The file is read again under its lock, so that two drafts at once get different numbers.
    const before = parseRequirements(file, text);
    const taken = takenIds(corpus, before.requirements);
    const id = /\d|-\p{L}/u.test(wanted) && !hasNumbered(taken, wanted) ? wanted : nextId(taken, wanted);
    const criteria = (options.criteria ?? []).map((each, index) => ({
      id: each.id ?? `${id}.${index + 1}`,
      kind: each.kind,
      text: oneLine(each.text),
    }));
    for (const each of [{ id }, ...criteria]) {
      if (!isWellFormedId(each.id)) refuse('invalid-requirement', `"${each.id}" cannot be an id.`);
      if (taken.has(idKey(each.id)))
        refuse(
          'duplicate-id',
          `The id ${each.id} is taken.`,
          `Give just the prefix, ${prefix}, for the next free one.`,
        );
      taken.add(idKey(each.id));
    }
    const { kind = 'functional', priority = 'should', contract = false } = options;
    const prose = (options.prose ?? '').replace(/\r\n?/g, '\n').trim();
    const requirement: NewRequirement = { id, title, kind, priority, contract, refines, anchors, criteria, prose };
    const result = withRequirement(text, requirement, options.section && oneLine(options.section));

    const after = parseRequirements(file, result.text);
    const known = new Set(before.problems.map(({ message }) => message));
    refuseAny(
      'Nothing was written, since the draft would not be valid.',
      after.problems.filter(({ message }) => !known.has(message)),
    );
    const added = after.requirements.find((each) => each.id === id);
    const others = after.requirements.filter((each) => each !== added).map(textHashOf);
    const isSelfContained = parseRequirements(file, `${result.added}\n# END-1: x`).requirements.at(-1)?.id === 'END-1';
    if (
      !added ||
      added.prose !== prose ||
      !isSelfContained ||
      others.join() !== before.requirements.map(textHashOf).join()
    )
      refuse(
        'invalid-requirement',
        `Nothing was written, since the draft would run into the rest of ${file}.`,
        'Take headings out of the prose, and close every code fence.',
      );
    drafted = { id, status: 'draft', file, line: added.line, markdown: result.added };
    return result.text;
  });
  return { ...(drafted as Omit<Drafted, 'isWritten'>), isWritten: !to.dryRun };
}

function pathIn({ files: { root } }: Destination, given: string): string {
  const path = isAbsolute(given) && root !== undefined ? relativePath(root, given) : normalizePath(given);
  if (!isWithinFolder(path, '') || isAbsolute(path)) refuse('invalid-path', `${given} is outside the workspace.`);
  if (!isRequirementFile(path))
    refuse('invalid-path', `${given} is no requirement file.`, 'End its name with .req.md.');
  return path;
}

/** Pins count too: a new requirement must not inherit the acceptance of a deleted one. */
function takenIds(corpus: Corpus, inFile: readonly Requirement[]): Set<string> {
  const all = [...corpus.requirements, ...inFile].flatMap((each) => [each, ...each.criteria]);
  return new Set([...corpus.pins.keys(), ...all.map(({ id }) => idKey(id))]);
}

const numbersAfter = (taken: ReadonlySet<string>, prefix: string): string[] =>
  [...taken].flatMap((id) =>
    id.startsWith(`${idKey(prefix)}-`) ? (/^\d+$/.exec(id.slice(prefix.length + 1)) ?? []) : [],
  );

const hasNumbered = (taken: ReadonlySet<string>, prefix: string): boolean =>
  !/\d$/.test(prefix) && numbersAfter(taken, prefix).length > 0;

function nextId(taken: ReadonlySet<string>, prefix: string): string {
  const highest = numbersAfter(taken, prefix).reduce((a, b) => (Number(b) >= Number(a) ? b : a), '0');
  return `${prefix}-${String(Number(highest) + 1).padStart(highest.length, '0')}`;
}
