import { join } from 'node:path';
import { decodeText, diskFiles, type FileSource, memoryFiles, overlayFiles, walkFiles } from '@codecharter/files';
import { canAffectCode, explainViolations, type Violation } from '@codecharter/guard';
import { baseOf, constrains, type IndexedRule, type RuleIndex } from '@codecharter/pathrule-store';
import { findNewViolations } from '../check.js';
import type { EngineSource } from '../engine-source.js';
import { isOwnFolder, openCommitted } from '../workspace-files.js';
import { stampOf } from './state.js';

/** Stamps by path. If none differs, no file that a constraint concerns has changed. */
export type Stamps = Readonly<Record<string, number>>;

/** The workspace as it was when the assistant's turn began. */
export interface Baseline {
  readonly commit: string | undefined;
  /** The files that differed from the commit, in base64; null for a deleted one. */
  readonly saved: Readonly<Record<string, string | null>>;
  readonly stamps: Stamps;
  /** The rule of each armed constraint, by approval. */
  readonly armed: Readonly<Record<string, string>>;
}

export interface Review {
  readonly stamps: Stamps;
  /** One key for each violation that the turn has introduced. */
  readonly keys: readonly string[];
  /** Empty if there is none. */
  readonly explanation: string;
  /** Changes that only a person may make, and may have made meanwhile. */
  readonly suspicious: readonly string[];
  readonly unchecked: readonly string[];
}

export interface ReviewRequest {
  readonly root: string;
  readonly index: RuleIndex;
  /** Files and folders that only a person may change. */
  readonly reserved: readonly string[];
}

const LARGEST_SAVED_FILE = 2_000_000;

const isReserved = (path: string, { reserved }: ReviewRequest): boolean =>
  reserved.some((name) => path === name || path.startsWith(`${name}/`));

async function survey(request: ReviewRequest): Promise<{ paths: Set<string>; stamps: Record<string, number> }> {
  const { root, index, reserved } = request;
  const constraints = index.rules.flatMap((rule) =>
    rule.armed.filter(({ form }) => form.kind !== 'hand-edit').map((constraint) => ({ rule, constraint })),
  );
  const isWatched = (path: string): boolean =>
    constraints.some(({ rule, constraint }) =>
      constraint.query ? canAffectCode(path) : constrains(rule, constraint, path),
    );
  const starts = new Set([
    ...reserved,
    ...constraints.map(({ rule, constraint }) => (constraint.query ? '' : baseOf(rule))),
  ]);
  const stamps: Record<string, number> = Object.create(null);
  const note = (path: string): boolean => {
    stamps[path] ??= stampOf(join(root, path));
    return true;
  };
  const files = diskFiles(root);
  const paths = new Set<string>();
  for (const start of starts) {
    note(start);
    if (starts.has('') && start !== '' && !reserved.includes(start)) continue;
    const found = (await files.stamp(start))
      ? [start]
      : await walkFiles(files, start, { gitignore: true, enter: (folder) => isOwnFolder(folder) && note(folder) });
    for (const path of found) if ((isWatched(path) || isReserved(path, request)) && note(path)) paths.add(path);
  }
  for (const { file, armed } of index.rules) if (armed.length > 0) note(file);
  return { paths, stamps };
}

const armedIn = ({ rules }: RuleIndex): Baseline['armed'] =>
  Object.fromEntries(rules.flatMap(({ name, armed }) => armed.map(({ approvalId }) => [approvalId, name])));

export async function takeBaseline(request: ReviewRequest): Promise<Baseline> {
  const { paths, stamps } = await survey(request);
  const committed = await openCommitted(request.root);
  const changes = await committed?.repository.changes(committed.head, 'worktree');
  const differing =
    changes?.flatMap(({ path, oldPath }) => (oldPath === undefined ? [path] : [path, oldPath])) ?? paths;
  const files = diskFiles(request.root);
  const saved: Record<string, string | null> = {};
  for (const path of differing) {
    const bytes = paths.has(path) ? await files.readFile(path) : undefined;
    if (bytes) saved[path] = Buffer.from(bytes.subarray(0, LARGEST_SAVED_FILE)).toString('base64');
    else if (!(await files.stamp(path))) saved[path] = null;
  }
  return { commit: committed?.head, saved, stamps, armed: armedIn(request.index) };
}

async function differs(before: FileSource, after: FileSource, path: string): Promise<boolean> {
  const [old, fresh] = await Promise.all(
    [before, after].map(async (files) =>
      files.readFile(path).then((bytes) => bytes && decodeText(bytes).replaceAll('\r\n', '\n')),
    ),
  );
  return old !== fresh;
}

const keyOf = ({ constraint, path, lineText, finding }: Violation): string =>
  [constraint.approvalId, path, lineText, finding].join('\0');

/** Checks what has changed since the baseline, by whatever means. Without one, the last commit stands in. */
export async function review(
  request: ReviewRequest,
  taken: Baseline | undefined,
  engine: EngineSource,
): Promise<Review> {
  const { root, index } = request;
  const { paths, stamps } = await survey(request);
  const committed = await openCommitted(root);
  if (!taken && !committed) {
    return {
      stamps,
      keys: [],
      explanation: '',
      suspicious: [],
      unchecked: ['Nothing records how the files were before this command, and there is no commit to compare with.'],
    };
  }
  // After a switch to another branch, what differs is other people's work.
  const hasLeft =
    taken?.commit !== undefined &&
    committed !== undefined &&
    (await committed.repository.mergeBase(taken.commit, committed.head).catch(() => '')) !== taken.commit;
  const baseline = hasLeft ? undefined : taken;
  const commit = baseline ? baseline.commit : committed?.head;
  const saved = Object.entries(baseline?.saved ?? {}).map(([path, content]) => [
    path,
    content === null ? null : Buffer.from(content, 'base64'),
  ]);
  const before = overlayFiles(
    committed && commit ? await committed.repository.filesAt(commit) : memoryFiles({}),
    Object.fromEntries(saved),
  );
  const after = diskFiles(root);

  const changes = (commit === undefined ? undefined : await committed?.repository.changes(commit, 'worktree')) ?? [];
  const formerPaths = new Map(
    changes.flatMap(({ path, oldPath }) =>
      oldPath === undefined || baseline?.saved[path] ? [] : [[path, oldPath] as const],
    ),
  );
  const candidates = baseline
    ? [...new Set([...paths, ...Object.keys(baseline.stamps)])].filter((path) => baseline.stamps[path] !== stamps[path])
    : changes.map(({ path }) => path);
  const changed: string[] = [];
  for (const path of candidates)
    if (!path.startsWith('../') && (await differs(before, after, path))) changed.push(path);

  const rules: IndexedRule[] = index.rules.map((rule) => ({
    ...rule,
    armed: rule.armed.filter(({ approvalId }) => !baseline || approvalId in baseline.armed),
  }));
  const moves = changed.map((path) => ({ path, formerPath: formerPaths.get(path) }));
  const { violations, unchecked } = await findNewViolations(rules, moves, {
    before,
    after,
    solution: index.settings.solution,
    engine,
  });
  const armed = armedIn(index);
  const lost = Object.entries(baseline?.armed ?? {}).flatMap(([approval, name]) =>
    approval in armed ? [] : `A constraint of the rule "${name}" is no longer armed.`,
  );
  const suspicious = baseline
    ? [...lost, ...changed.filter((path) => isReserved(path, request)).map((path) => `${path} has changed.`)]
    : [];
  return { stamps, keys: violations.map(keyOf), explanation: explainViolations(violations), suspicious, unchecked };
}
