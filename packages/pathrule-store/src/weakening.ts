import { describeConstraint } from './describe.js';
import { covers, describeScope } from './scope.js';
import type { Rule } from './types.js';

/** A way in which a change makes a strict rule block less. */
export interface Weakening {
  readonly kind: 'disarmed' | 'narrowed' | 'deleted';
  readonly message: string;
}

export function weakeningsOf(before: Rule, after: Rule | undefined): Weakening[] {
  if (before.enforcement !== 'strict') return [];
  if (!after)
    return [{ kind: 'deleted', message: `The strict rule "${before.name}" is deleted, and blocks nothing any more.` }];
  const found = before.constraints.flatMap((constraint): Weakening[] => {
    const now = after.constraints.find(({ id }) => id === constraint.id);
    if (constraint.status !== 'armed' || now?.status === 'armed') return [];
    const cause = now ? `its sentence "${constraint.sentence}" is no longer in the body` : 'it was changed or removed';
    return [
      { kind: 'disarmed', message: `The constraint against ${describeConstraint(constraint)} is disarmed: ${cause}.` },
    ];
  });
  if (covers(after, before)) return found;
  const message = `The strict rule "${before.name}" is narrowed: it covered ${describeScope(before)} and now covers ${describeScope(after)}.`;
  return [...found, { kind: 'narrowed', message }];
}
