import {
  candidatesOf,
  type Listed,
  type OpenRequirements,
  openRequirements,
  TargetError,
} from '@codecharter/engine/requirements';
import { describeProblem } from '@codecharter/files';
import type { Anchor } from '../anchor.js';
import { type Cut, estimateTokens } from '../budget.js';
import { DetailedError } from '../results.js';
import type { ToolContext } from '../tool.js';

/** No requirement is described in fewer. */
const FEWEST_TOKENS_EACH = 40;

/** More entries than these cannot fit, so they need not be worked out. */
export const limitFor = (maxTokens: number): number => Math.ceil(maxTokens / FEWEST_TOKENS_EACH);

/** Each entry that is described has its code hashed, so lists grow only until they fill the budget. */
export function justEnough<T>(maxTokens: number, ask: (limit: number) => T): T {
  const most = limitFor(maxTokens);
  const few = ask(Math.ceil(most / 6));
  return estimateTokens(few) > maxTokens ? few : ask(most);
}

export const readRequest = (
  { root }: Anchor,
  { control }: ToolContext,
): { path: string; workspace: string } & ToolContext['control'] => ({
  path: root,
  workspace: root,
  ...control,
});

export async function withRequirements(
  call: ToolContext,
  anchor: Anchor,
  work: (open: OpenRequirements) => object | Promise<object>,
): Promise<object> {
  try {
    return await call.inTurn(async () => work(await openRequirements(call.engine, readRequest(anchor, call))));
  } catch (error) {
    if (!(error instanceof TargetError)) throw error;
    const { total, items } = candidatesOf(error);
    throw new DetailedError(error.problem, { totalCandidates: total, candidates: items });
  }
}

/** Each list under its name, and its whole length as `totalName`. */
export function listsOf(lists: Readonly<Record<string, Listed<unknown> | undefined>>, cut: Cut): object {
  return Object.fromEntries(
    Object.entries(lists).flatMap(([name, list]): [string, unknown][] =>
      list
        ? [
            [`total${name.charAt(0).toUpperCase()}${name.slice(1)}`, list.total],
            [name, cut(name, list.items, list.total)],
          ]
        : [],
    ),
  );
}

/** Notes what the answer rests on, and gives the fields that mark it inconclusive. */
export function caveatsOf(
  { trace, warnings, inconclusive }: OpenRequirements,
  call: ToolContext,
): (cut: Cut) => object {
  const [first] = warnings;
  if (first) call.notify(`${warnings.length} place(s) could not be read. The first: ${describeProblem(first)}`);
  if (trace.corpus.files.length === 0) call.notify('This workspace has no *.req.md file. req_draft writes one.');
  return (cut) => (inconclusive.length > 0 ? { isInconclusive: true, inconclusive: cut('reasons', inconclusive) } : {});
}
