import { type ArmedConstraint, type BoundQuery, constrains, type IndexedRule } from '@codecharter/pathrule-store';
import { introducedMatches, pairOff } from './introduced.js';
import { Source, withoutSyncedRegion } from './scan/source.js';

/** One file of a workspace, before and after. Undefined is "no such file". */
export interface FileChange {
  readonly path: string;
  /** Where `before` was, if the file moved. */
  readonly formerPath?: string | undefined;
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** `after` is only the part of the new text that is known. */
  readonly isFragment?: boolean | undefined;
  /** Made with an editing tool or a redirect. */
  readonly isByHand?: boolean | undefined;
}

export interface Violation {
  readonly rule: IndexedRule;
  readonly constraint: ArmedConstraint;
  /** Absent for a finding about a whole project or namespace. */
  readonly path?: string | undefined;
  readonly line?: number | undefined;
  readonly lineText?: string | undefined;
  /** What a `.ccr` rule found. */
  readonly finding?: string | undefined;
}

export interface QueryFinding {
  /** The same for the same finding in two states of a file, wherever its line is. */
  readonly identity: string;
  readonly message: string;
  readonly path?: string | undefined;
  readonly line?: number | undefined;
  readonly lineText?: string | undefined;
}

export interface QueryOutcome {
  /** One list for each query, in order. */
  readonly findings: readonly (readonly QueryFinding[])[];
  /** Why the findings may be incomplete. */
  readonly unchecked: readonly string[];
  /** Files with code that the rules cannot see all of. They matter only where a constraint applies. */
  readonly blindSpots?:
    | readonly { readonly path: string; readonly reason: string; readonly isUnsupported?: boolean }[]
    | undefined;
}

/** Runs `.ccr` rules on the whole solution, as it is before or after the changes. */
export type RunQueries = (queries: readonly BoundQuery[], side: 'before' | 'after') => Promise<QueryOutcome>;

export interface Inspection {
  readonly violations: readonly Violation[];
  /** What could not be checked, and why. */
  readonly unchecked: readonly string[];
  /** Files in scope, vendored or of a kind that no language reads, that a check of the whole workspace left out. */
  readonly unsupported?: readonly string[];
}

/** Any other file may be code, a project or data that a `.ccr` rule reads. */
export const canAffectCode = (path: string): boolean =>
  !/^\.pathrule\/|\.(mdc?|txt|css|scss|html|svg|png|jpe?g|gif|ico|pdf|lock|log|sh|ya?ml)$/i.test(path);

function isOnlySynced({ path, before = '', after = '', isFragment }: FileChange): boolean {
  return (
    !isFragment &&
    /\.mdc?$/i.test(path) &&
    before !== after &&
    withoutSyncedRegion(path, before).trim() === withoutSyncedRegion(path, after).trim()
  );
}

/** The violations that one file's change introduces, apart from those of `.ccr` constraints. */
export async function inspectFile(rules: readonly IndexedRule[], change: FileChange): Promise<Violation[]> {
  const { path, formerPath = path } = change;
  const before = new Source(formerPath, change.before ?? '');
  const after = new Source(path, change.after ?? '');
  const violations: Violation[] = [];
  for (const rule of rules) {
    for (const constraint of rule.armed) {
      if (!constrains(rule, constraint, path)) continue;
      const { form } = constraint;
      if ((form.kind === 'location' && !isOnlySynced(change)) || (form.kind === 'hand-edit' && change.isByHand))
        violations.push({ rule, constraint, path });
      const matches = await after.find(form);
      // Debt that moves in from outside the scope is new here.
      const debt = matches.length > 0 && constrains(rule, constraint, formerPath) ? await before.find(form) : [];
      const byLine = new Map(introducedMatches(debt, matches).map(({ line, lineText }) => [line, lineText]));
      for (const [line, lineText] of byLine)
        violations.push({ rule, constraint, path, line: change.isFragment ? undefined : line, lineText });
    }
  }
  return violations;
}

/** The findings of `.ccr` constraints that are there after and were not before. They may be in a file that did not change. No `changes` stands for every file. */
export async function inspectSolution(
  rules: readonly IndexedRule[],
  changes: readonly Pick<FileChange, 'path' | 'formerPath'>[],
  runQueries: RunQueries,
): Promise<Inspection> {
  const bound = rules.flatMap((rule) =>
    rule.armed.flatMap((constraint) => (constraint.query ? [{ rule, constraint, query: constraint.query }] : [])),
  );
  if (bound.length === 0) return { violations: [], unchecked: [] };
  const queries = bound.map(({ query }) => query);
  const inScope = ({ findings }: QueryOutcome): QueryFinding[][] =>
    bound.map(({ rule, constraint }, index) =>
      (findings[index] ?? []).filter(({ path }) => path === undefined || constrains(rule, constraint, path)),
    );

  const outcome = await runQueries(queries, 'after');
  const after = inScope(outcome);
  const before = after.some((findings) => findings.length > 0) ? inScope(await runQueries(queries, 'before')) : [];
  const moves = new Map(changes.map(({ path, formerPath }) => [formerPath, path]));
  const violations = bound.flatMap(({ rule, constraint }, index) => {
    const debt = (before[index] ?? []).map((finding) => ({
      ...finding,
      path: finding.path && (moves.get(finding.path) ?? finding.path),
    }));
    // Pairing by line first makes the reported line the one that is new.
    const differing = pairOff(debt, after[index] ?? [], ({ path, identity, lineText }) =>
      [path, identity, lineText].join('\0'),
    );
    const { added } = pairOff(differing.removed, differing.added, ({ path, identity }) => [path, identity].join('\0'));
    return added.map(({ path, line, lineText, message }) => ({
      rule,
      constraint,
      path,
      line,
      lineText,
      finding: message,
    }));
  });
  const changed = new Set(changes.map(({ path }) => path));
  const unseen = (outcome.blindSpots ?? [])
    .filter(({ path }) => changes.length === 0 || changed.has(path))
    .filter(({ path }) => bound.some(({ rule, constraint }) => constrains(rule, constraint, path)));
  // Changing such a file is inconclusive. Merely having one is only counted, or no web project could ever pass.
  const unsupported = unseen.filter(({ isUnsupported }) => isUnsupported && changes.length === 0);
  const reasons = unseen.filter((spot) => !unsupported.includes(spot)).map(({ reason }) => reason);
  return {
    violations,
    unchecked: [...new Set([...outcome.unchecked, ...reasons])],
    ...(unsupported.length > 0 && { unsupported: unsupported.map(({ path }) => path) }),
  };
}

/** All that the changes introduce. The solution is analysed only if the files alone give no reason to object. */
export async function inspectChanges(
  rules: readonly IndexedRule[],
  changes: readonly FileChange[],
  runQueries: RunQueries,
): Promise<Inspection> {
  const violations: Violation[] = [];
  for (const change of changes) for (const violation of await inspectFile(rules, change)) violations.push(violation);
  const whole = changes.filter(({ path, isFragment }) => !isFragment && canAffectCode(path));
  return violations.length > 0 || whole.length === 0
    ? { violations, unchecked: [] }
    : inspectSolution(rules, whole, runQueries);
}
