import { UserError } from '@codecharter/files';
import { type BoundQuery, findRuleRoot } from '@codecharter/pathrule-store';
import { boundQueries } from '@codecharter/pathrules';

async function refuseIf(root: string, isChanged: (query: BoundQuery) => boolean): Promise<void> {
  const bound = (await boundQueries(findRuleRoot(root))).find(({ query }) => isChanged(query));
  if (!bound) return;
  throw new UserError({
    code: 'rule-bound',
    message: `A person approved the text and parameters of ${bound.query.id} as a constraint of the path rule "${bound.ruleName}". Nothing was written.`,
    remedy: 'Ask the user to make this change, and to run "pathrule rule approve" again.',
  });
}

/** Saving the approved text again, as with a new spec, is no change. */
export function refuseBoundText(root: string, id: string, text: string): Promise<void> {
  return refuseIf(
    root,
    (query) => query.id.toLowerCase() === id.toLowerCase() && query.text !== text.replace(/\r\n?/g, '\n').trimEnd(),
  );
}

/** `key` is a config key, such as `params.<rule>.<name>`. */
export function refuseBoundParameter(root: string, key: string): Promise<void> {
  const written = `${key.replace(/\s/g, '').toLowerCase()}.`;
  return refuseIf(root, ({ id }) => written.startsWith(`params.${id.toLowerCase()}.`));
}
