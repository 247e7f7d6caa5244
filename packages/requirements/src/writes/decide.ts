import { hashOf } from '@codecharter/files';
import type { Corpus, OwnedCriterion } from '../corpus/corpus.js';
import type { Pin, Verification } from '../corpus/pins.js';
import { idKey } from '../corpus/requirement.js';
import { didYouMean } from '../suggest.js';
import { requirementNamed, type Trace } from '../trace.js';
import { detailOf, type RequirementDetail, stateHashOf } from '../views.js';
import { type Destination, refuse } from './edit.js';
import { type Actor, sign, updatePins } from './pin-file.js';
import { type Recorded, refuseUnsound } from './propose.js';

// What only a person may do. A front end must have asked one before it calls these.

/** What a person is shown before they decide. */
export interface Review {
  readonly requirement: RequirementDetail;
  /** Pass it back with the decision, which is refused if anything has changed since. */
  readonly state: string;
}

export interface Decision extends Actor {
  readonly id: string;
  readonly note?: string | undefined;
}

/** `id` is a requirement's, or one of its criteria's. Throws if it could not be pinned. */
export function reviewRequirement(trace: Trace, id: string): Review {
  const requirement = trace.corpus.findCriterion(id)?.requirement ?? requirementNamed(trace.corpus, id);
  refuseUnsound(trace, requirement);
  return { requirement: detailOf(trace, requirement), state: stateHashOf(trace, requirement) };
}

function refuseIfChanged(trace: Trace, id: string, state: string): void {
  if (reviewRequirement(trace, id).state !== state)
    refuse(
      'changed-meanwhile',
      `${id} or its code changed after it was shown. Nothing was pinned.`,
      'Look at it again.',
    );
}

export async function acceptRequirement(
  trace: Trace,
  to: Destination,
  decision: Decision & { readonly state: string },
): Promise<Recorded> {
  const requirement = requirementNamed(trace.corpus, decision.id);
  const { id } = requirement;
  refuseIfChanged(trace, id, decision.state);
  const accepted = { ...sign(decision, decision.note), ...trace.basisOf(requirement) };
  const criteria = new Set(requirement.criteria.map((criterion) => idKey(criterion.id)));
  const isWritten = await updatePins(to, [id], (pin) => {
    const verified = pin.verified?.filter((entry) => criteria.has(idKey(entry.id)));
    return { id, status: 'accepted', accepted, verified: verified?.length ? verified : undefined };
  });
  return { id, status: 'accepted', isWritten, message: `${id} is accepted.` };
}

/** Turns down a request. A proposed requirement is a draft again; a stale one stays stale. */
export async function declineRequirement({ corpus }: Trace, to: Destination, decision: Decision): Promise<Recorded> {
  const requirement = requirementNamed(corpus, decision.id);
  const { id } = requirement;
  if (!corpus.pinOf(requirement)?.requested) refuse('not-requested', `Nobody has asked for ${id} to be accepted.`);
  const statusAfter = ({ status }: Pick<Pin, 'status'>): Pin['status'] => (status === 'proposed' ? 'draft' : status);
  const declined = sign(decision, decision.note);
  const isWritten = await updatePins(to, [id], (pin) => ({
    ...pin,
    status: statusAfter(pin),
    requested: undefined,
    declined,
  }));
  const status = statusAfter({ status: corpus.statusOf(requirement) });
  return { id, status, isWritten, message: `The request for ${id} is declined.` };
}

/** It justifies no code from then on, and is not checked. Its Markdown may be gone already. */
export async function retireRequirement({ corpus }: Trace, to: Destination, decision: Decision): Promise<Recorded> {
  const { id } = corpus.pinOf(decision) ?? requirementNamed(corpus, decision.id);
  const retired = sign(decision, decision.note);
  const isWritten = await updatePins(to, [id], (pin) =>
    pin.status === 'retired' ? pin : { id, status: 'retired', retired },
  );
  return { id, status: 'retired', isWritten, message: `${id} is retired.` };
}

export function criterionNamed(corpus: Corpus, id: string): OwnedCriterion {
  const own = corpus.find(id)?.criteria.map((criterion) => criterion.id);
  return (
    corpus.findCriterion(id) ??
    (own
      ? refuse(
          'unknown-criterion',
          `${id} is a requirement.`,
          `Name one of its criteria: ${own.join(', ') || 'it has none'}.`,
        )
      : refuse('unknown-criterion', `There is no criterion ${id}.${didYouMean(id, corpus.criterionIds)}`))
  );
}

/** The criterion, if it is one that a person's word settles. */
export function attestableCriterion(corpus: Corpus, id: string): OwnedCriterion {
  const owned = criterionNamed(corpus, id);
  const { kind } = owned.criterion;
  if (!corpus.isLive(owned.requirement)) refuse('requirement-retired', `${owned.requirement.id} is retired.`);
  if (kind === 'test')
    refuse('needs-results', `${id} is a test, and only test results verify it.`, 'Pass --results <file>.');
  if (kind === 'rule') refuse('needs-no-pin', `${id} is a rule, which \`codecharter req check\` evaluates every time.`);
  return owned;
}

export const withVerifications = (pin: Pin, added: readonly Verification[]): Pin => ({
  ...pin,
  verified: [
    ...(pin.verified ?? []).filter(({ id }) => !added.some((entry) => idKey(entry.id) === idKey(id))),
    ...added,
  ].sort((a, b) => (a.id < b.id ? -1 : 1)),
});

/** Pins a manual, integration or external criterion on a person's word. */
export async function attestCriterion(
  trace: Trace,
  to: Destination,
  decision: Decision & { readonly state: string; readonly outcome: Verification['outcome'] },
): Promise<Recorded> {
  const owned = attestableCriterion(trace.corpus, decision.id);
  const { id } = owned.criterion;
  refuseIfChanged(trace, id, decision.state);
  const { outcome, note = '' } = decision;
  const evidence = hashOf(owned.criterion.text, note.trim()).slice(0, 16);
  const entry = { id, outcome, ...sign(decision, note), evidence, ...trace.criterionBasisOf(owned) };
  const isWritten = await updatePins(to, [owned.requirement.id], (pin) => withVerifications(pin, [entry]));
  return { id, status: trace.corpus.statusOf(owned.requirement), isWritten, message: `${id} is pinned as ${outcome}.` };
}
