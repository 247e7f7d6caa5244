import { describeScope, type Rule, RuleError, type RuleStore } from '@codecharter/pathrule-store';
import type { Dialogs } from './dialogs.js';

const RELOAD = 'Reload';
const COPY_AND_RELOAD = 'Copy My Version & Reload';
const OVERWRITE = 'Keep Mine (Overwrite)';
const LONGEST_EXCERPT = 600;

export type Outcome = { readonly kind: 'saved'; readonly rule: Rule } | { readonly kind: 'reloaded' | 'cancelled' };

export const isConflict = (error: unknown): boolean => error instanceof RuleError && error.problem.code === 'conflict';

/** Changes the rule that the person saw. If it has changed since, they decide, and decide again if it changes again. */
export async function changeRule(
  store: RuleStore,
  seen: Pick<Rule, 'file' | 'version'>,
  mine: { readonly body: string } | { readonly path: string },
  dialogs: Dialogs,
): Promise<Outcome> {
  for (let expectedVersion = seen.version; ; ) {
    try {
      const { rule, weakened } = await store.update(seen.file, mine, { expectedVersion });
      for (const { message } of weakened) dialogs.warn(message);
      return { kind: 'saved', rule };
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    const theirs = await store.get(seen.file);
    const excerpt = theirs.body.length > LONGEST_EXCERPT ? `${theirs.body.slice(0, LONGEST_EXCERPT)}…` : theirs.body;
    const choice = await dialogs.decide(
      `"${theirs.name}" has changed since you opened it.`,
      `It now applies to ${describeScope(theirs)}, and says:\n\n${excerpt}`,
      // The default loses nothing.
      [COPY_AND_RELOAD, RELOAD, OVERWRITE],
    );
    if (choice === undefined) return { kind: 'cancelled' };
    if (choice === COPY_AND_RELOAD) await dialogs.copy('body' in mine ? mine.body : mine.path);
    if (choice !== OVERWRITE) return { kind: 'reloaded' };
    expectedVersion = theirs.version;
  }
}
