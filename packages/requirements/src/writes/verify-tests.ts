import {
  compareOrdinal,
  count,
  distinct,
  escapeRegExp,
  type FileSource,
  groupBy,
  hashOf,
  UserError,
} from '@codecharter/files';
import type { TestCode } from '../code/tests.js';
import type { OwnedCriterion } from '../corpus/corpus.js';
import type { Verification } from '../corpus/pins.js';
import { idKey } from '../corpus/requirement.js';
import type { TestResult, TestRun } from '../test-results.js';
import type { Trace } from '../trace.js';
import { criterionNamed, withVerifications } from './decide.js';
import { type Destination, refuse } from './edit.js';
import { type Actor, sign, updatePins } from './pin-file.js';
import { refuseUnsound } from './propose.js';

export interface VerifyOptions extends Actor {
  readonly runs: readonly TestRun[];
  /** Criteria or requirements. By default every test criterion that the runs have a result for. */
  readonly ids?: readonly string[] | undefined;
}

export interface TestVerdict {
  readonly id: string;
  /** Nothing is pinned for an `undecided` one. */
  readonly outcome: 'passed' | 'failed' | 'undecided';
  readonly reason: string;
}

type Ran = TestResult & { readonly run: TestRun };

/** Pins test criteria from real results. */
export async function verifyTests(trace: Trace, to: Destination, options: VerifyOptions): Promise<TestVerdict[]> {
  const { corpus } = trace;
  const { runs, ids = [] } = options;
  const testsOf = (requirement: OwnedCriterion['requirement']): OwnedCriterion[] =>
    requirement.criteria.flatMap((criterion) => (criterion.kind === 'test' ? { requirement, criterion } : []));
  const named = ids.flatMap((id) => {
    const requirement = corpus.find(id);
    const found = requirement ? testsOf(requirement) : [criterionNamed(corpus, id)];
    if (found.length === 0 || found.some(({ criterion }) => criterion.kind !== 'test'))
      refuse('not-a-test', `${id} ${requirement ? 'has' : 'is'} no test criterion.`, 'Leave out --results.');
    return found;
  });
  const results = runs.flatMap((run) => run.results.map((result) => ({ ...result, run })));
  const verdicts: TestVerdict[] = [];
  const entries: { owner: string; entry: Verification }[] = [];
  for (const owned of ids.length > 0 ? named : corpus.live.flatMap(testsOf)) {
    const { id } = owned.criterion;
    const matches = trace.testsOf(owned.criterion).map((test) => ({ test, ran: results.filter(matcherFor(test)) }));
    const ran = matches.flatMap((match) => match.ran);
    if (ids.length === 0 && ran.length === 0) continue;
    const verdict = (await obstacleTo(trace, to.files, owned, ran)) ?? verdictOf(matches);
    verdicts.push({ id, ...verdict });
    if (verdict.outcome === 'undecided') continue;
    const evidence = hashOf(...ran.map(({ names, outcome }) => `${names[0]} ${outcome}`).sort(compareOrdinal)).slice(
      0,
      16,
    );
    const entry = {
      id,
      outcome: verdict.outcome,
      ...sign(options, verdict.reason),
      evidence,
      ...trace.criterionBasisOf(owned),
    };
    entries.push({ owner: owned.requirement.id, entry });
  }
  if (verdicts.length === 0) refuse('no-matching-test', 'None of these results is for a test that a criterion names.');

  const byOwner = groupBy(entries, ({ owner }) => idKey(owner));
  const unsigned = (entry: Verification): string => JSON.stringify({ ...entry, by: '', at: '' });
  await updatePins(to, distinct(entries.map(({ owner }) => owner)), (pin) => {
    // The same results for the same code leave the file alone, so that a CI run makes no diff.
    const known = new Set(pin.verified?.map(unsigned));
    const changed = (byOwner.get(idKey(pin.id)) ?? [])
      .map(({ entry }) => entry)
      .filter((entry) => !known.has(unsigned(entry)));
    return changed.length === 0 ? pin : withVerifications(pin, changed);
  });
  return verdicts;
}

function matcherFor({ view, runnerName, separator, isFile }: TestCode): (result: TestResult) => boolean {
  // A runner gives an absolute path, or one from its own package, which may lie below the workspace's root.
  const isInFile = (file: string): boolean => {
    const [written, own] = [`/${file.replaceAll('\\', '/').replace(/^\.\//, '')}`, `/${view.file}`];
    return written.endsWith(own) || own.endsWith(written);
  };
  if (isFile) return ({ file }) => file !== undefined && isInFile(file);
  const isTitled = view.kind === 'test';
  const name = isTitled ? runnerName : runnerName.replace(/<[^<>]*>/g, '');
  // The title of a table of tests has placeholders.
  const pieces = name.split(/%[psdifjo#]|\$\w+/).map(escapeRegExp);
  const pattern =
    isTitled && pieces.length > 1 ? new RegExp(`^${pieces.join('.*')}${separator ? ' ' : '$'}`, 's') : undefined;
  const fits = (written: string): boolean =>
    pattern ? pattern.test(written) : separator ? written.startsWith(name + separator) : written === name;
  return ({ names, file }) => names.some(fits) && (!isTitled || file === undefined || isInFile(file));
}

function verdictOf(matches: readonly { test: TestCode; ran: readonly Ran[] }[]): Omit<TestVerdict, 'id'> {
  const all = matches.flatMap(({ ran }) => ran);
  const failed = all.find(({ outcome }) => outcome === 'failed');
  if (failed) return { outcome: 'failed', reason: `${failed.names[0]} failed.` };
  const absent = matches.find(({ ran }) => ran.length === 0);
  const skipped = all.find(({ outcome }) => outcome === 'skipped');
  if (matches.length === 0) return { outcome: 'undecided', reason: 'It names no test, and no test covers it.' };
  if (absent) return { outcome: 'undecided', reason: `The results do not have ${absent.test.view.name}.` };
  if (skipped) return { outcome: 'undecided', reason: `${skipped.names[0]} was skipped.` };
  return { outcome: 'passed', reason: `${count(all.length, 'test')} passed.` };
}

/** Results say nothing about code that was edited after they were made. */
async function obstacleTo(
  trace: Trace,
  files: FileSource,
  { requirement, criterion }: OwnedCriterion,
  ran: readonly Ran[],
): Promise<Omit<TestVerdict, 'id'> | undefined> {
  try {
    refuseUnsound(trace, requirement);
  } catch (error) {
    if (error instanceof UserError) return { outcome: 'undecided', reason: error.message };
    throw error;
  }
  for (const path of distinct([
    ...trace.filesOf(requirement),
    ...trace.testsOf(criterion).map(({ view }) => view.file),
  ])) {
    const stamp = await files.stamp(path);
    const old = stamp && 'stat' in stamp && ran.find(({ run }) => run.startedAtMs < Math.floor(stamp.changedAtMs));
    if (old)
      return { outcome: 'undecided', reason: `${path} changed after the run in ${old.run.name}. Run the tests again.` };
  }
  return undefined;
}
