import { describeProblem } from '@codecharter/files';
import { type Constraint, type Rule, RuleError, RuleStore } from '@codecharter/pathrule-store';
import { type ApprovalPreview, pendingConstraints, previewApproval, type Workspace } from '@codecharter/pathrules';

interface Pending {
  readonly items: readonly { readonly rule: Rule; readonly constraint: Constraint }[];
  /** Files that could not be read, and so may hold more. */
  readonly problems: readonly string[];
}

/** Requests beyond the protocol, for an editor that asks a person for approval. They only read. `root` is absolute. */
export interface ApprovalRequests {
  'codecharter/pendingConstraints': { params: { root: string }; result: Pending };
  'codecharter/previewApproval': {
    params: { root: string; rule: string; constraintId: string };
    result: ApprovalPreview;
  };
}

export async function allPendingConstraints(workspace: Workspace): Promise<Pending> {
  const { rules, problems } = await new RuleStore(workspace.root).read();
  const items = [];
  for (const { file } of rules.filter(({ constraints }) => constraints.length > 0)) {
    const { rule, pending } = await pendingConstraints(workspace, file);
    items.push(...pending.map((constraint) => ({ rule, constraint })));
  }
  return { items, problems: problems.map(describeProblem) };
}

export async function previewConstraint(
  workspace: Workspace & { readonly signal: AbortSignal },
  reference: string,
  constraintId: string,
): Promise<ApprovalPreview> {
  const rule = await new RuleStore(workspace.root).get(reference);
  const constraint = rule.constraints.find(({ id }) => id === constraintId);
  if (!constraint) throw new RuleError('not_found', `"${rule.name}" no longer has this constraint.`);
  return previewApproval(workspace, rule, constraint);
}
