import { distinct } from '@codecharter/files';
import { type CodeSymbol, type CodeView, hashOfSymbol, isWritten } from '../code/symbols.js';
import type { Requirement } from '../corpus/requirement.js';
import { driftBetween } from '../drift.js';
import { type Listed, listed } from '../lists.js';
import type { Trace } from '../trace.js';
import { type RequirementView, viewOf } from '../views.js';

export interface Impact {
  /** Their text, status, parents, anchored code or tests differ. Accepted ones come first. */
  readonly touched: Listed<RequirementView & { readonly changes: readonly string[] }>;
  /** They are gone from the requirement files. */
  readonly removed: Listed<Pick<RequirementView, 'id' | 'title' | 'status'>>;
  /** Their anchored code is the same, but leads to a member that changed. Nearest first. */
  readonly reached: Listed<RequirementView & { readonly changed: CodeView; readonly distance: number }>;
}

/** The requirements that the step from `base` to `head` touches. */
export function requirementImpact(base: Trace, head: Trace, limit?: number): Impact {
  const touched = head.corpus.requirements
    .map((requirement) => ({ requirement, changes: changesOf(base, head, requirement) }))
    .filter(({ changes }) => changes.length > 0);
  const rank = (requirement: Requirement): number => Number(head.corpus.statusOf(requirement) !== 'accepted');
  touched.sort((a, b) => rank(a.requirement) - rank(b.requirement));
  const isTouched = new Set(touched.map(({ requirement }) => requirement));
  const reached = [...head.rootsOf(changedMembers(base, head)).values()].filter(
    ({ anchor }) => !isTouched.has(anchor.requirement),
  );
  return {
    touched: listed(touched, limit, ({ requirement, changes }) => ({ ...viewOf(head, requirement), changes })),
    removed: listed(
      base.corpus.requirements.filter(({ id }) => !head.corpus.find(id)),
      limit,
      (gone) => ({ id: gone.id, title: gone.title, status: base.corpus.statusOf(gone) }),
    ),
    reached: listed(reached, limit, ({ anchor, symbol, distance, path }) => ({
      ...viewOf(head, anchor.requirement),
      changed: head.code.symbols.view(path().at(-1) ?? symbol),
      distance,
    })),
  };
}

function changesOf(base: Trace, head: Trace, requirement: Requirement): string[] {
  const earlier = base.corpus.find(requirement.id);
  if (!earlier) return ['It is new.'];
  const [was, is] = [base.corpus.statusOf(earlier), head.corpus.statusOf(requirement)];
  if (was === 'retired' && is === 'retired') return [];
  const ofTests = requirement.criteria.flatMap((criterion) => {
    const owned = base.corpus.findCriterion(criterion.id);
    const drifts = owned
      ? driftBetween(base.criterionBasisOf(owned), head.criterionBasisOf({ requirement, criterion }))
      : [];
    return drifts.filter(({ what }) => what === 'test');
  });
  const drifts = [...driftBetween(base.basisOf(earlier), head.basisOf(requirement)), ...ofTests];
  return distinct([...(was === is ? [] : [`It went from ${was} to ${is}.`]), ...drifts.map(({ reason }) => reason)]);
}

function changedMembers({ code: base }: Trace, { code: head }: Trace): CodeSymbol[] {
  return head.model.files.flatMap((file) => {
    const before = base.model.filesAt(file.path);
    if (before.some(({ source }) => source.key === file.source.key)) return [];
    const known = new Set(
      before
        .flatMap(({ members }) => members.flatMap((member) => base.symbols.of(member) ?? []))
        .map((symbol) => base.symbols.nameOf(symbol) + hashOfSymbol(symbol)),
    );
    return file.members
      .flatMap((member) => head.symbols.of(member) ?? [])
      .filter((symbol) => isWritten(symbol) && !known.has(head.symbols.nameOf(symbol) + hashOfSymbol(symbol)));
  });
}
