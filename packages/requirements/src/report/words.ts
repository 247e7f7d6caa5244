import type { Signature } from '../corpus/pins.js';
import type { Coverage, Share } from '../queries/coverage.js';
import type { RequirementView } from '../views.js';

export const statusText = ({ status, pin }: Pick<RequirementView, 'status' | 'pin'>): string =>
  pin === 'stale' ? 'accepted, stale' : status;

/** One line, so that a note cannot pose as another entry in what a person is shown. */
export const signatureText = ({ by, at, note }: Signature): string =>
  `${by}, ${at.slice(0, 10)}${note ? `: ${note.replace(/\s+/g, ' ')}` : ''}`;

export const percentText = ({ percent }: Share): string => (percent === null ? 'n/a' : `${percent}%`);

export const headlineShares = ({ anchored, verified, criteriaPassed, justified }: Coverage): [string, Share][] => [
  ['Requirements anchored', anchored],
  ['Requirements verified', verified],
  ['Criteria passed', criteriaPassed],
  ['Types justified', justified.types],
  ['Members justified', justified.members],
];

/** Who decided or asked what, a line each. */
export function historyOf(row: RequirementView & { accepted?: Signature; retired?: Signature }): string[] {
  const steps = [
    ['Accepted', row.accepted],
    ['Acknowledged', row.acknowledged],
    ['Requested', row.requested],
    ['Declined', row.declined],
    ['Retired', row.retired],
  ] as const;
  return steps.flatMap(([verb, signature]) => (signature ? `${verb} by ${signatureText(signature)}` : []));
}
