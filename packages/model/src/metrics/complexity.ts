import type { NodeElement } from '../elements/element.js';
import type { Facts, NodeId } from '../facts.js';
import { isLoop, isNestedFunction } from '../syntax/navigation.js';
import { Kind, Role } from '../syntax-kinds.js';

export interface Complexity {
  readonly cyclomatic: number;
  readonly cognitive: number;
  readonly nestingDepth: number;
}

/** The formulas are in docs/code-model.md. */
export function complexityOf(bodies: readonly NodeElement[]): Complexity {
  let cyclomatic = bodies.length > 0 ? 1 : 0;
  let cognitive = 0;
  let nestingDepth = 0;
  for (const { file, node: body } of bodies) {
    const { facts } = file;
    // The ends of the constructs around the current node, innermost last.
    const structures: NodeId[] = [];
    const statements: NodeId[] = [];
    for (let node = body, end = facts.subtreeEnd(body); node < end; node++) {
      while ((structures.at(-1) ?? end) <= node) structures.pop();
      while ((statements.at(-1) ?? end) <= node) statements.pop();
      const kind = facts.kind(node);
      if (isDecision(facts, node, kind)) cyclomatic++;

      // The `else` of an `else if` is counted, and the `if` stays at the level of the first.
      if (kind === Kind.IfStatement && facts.kind(facts.parent(node)) === Kind.ElseClause) continue;
      if (isStructure(kind)) cognitive += 1 + structures.length;
      else if (breaksFlow(facts, node, kind)) cognitive++;
      if (isStructure(kind) || isNestedFunction(kind)) structures.push(facts.subtreeEnd(node));
      if (isNestingStatement(kind)) nestingDepth = Math.max(nestingDepth, statements.push(facts.subtreeEnd(node)));
    }
  }
  return { cyclomatic, cognitive, nestingDepth };
}

function isDecision(facts: Facts, node: NodeId, kind: Kind): boolean {
  switch (kind) {
    case Kind.IfStatement:
    case Kind.CaseSwitchLabel:
    case Kind.CasePatternSwitchLabel:
    case Kind.CatchClause:
    case Kind.ConditionalExpression:
    case Kind.ConditionalAccessExpression:
    case Kind.LogicalAndExpression:
    case Kind.LogicalOrExpression:
    case Kind.CoalesceExpression:
    case Kind.CoalesceAssignmentExpression:
    case Kind.LogicalAndAssignmentExpression:
    case Kind.LogicalOrAssignmentExpression:
    case Kind.AndPattern:
    case Kind.OrPattern:
      return true;
    case Kind.SwitchExpressionArm:
      return facts.kind(facts.child(node, Role.Pattern)) !== Kind.DiscardPattern;
    default:
      return isLoop(kind);
  }
}

const isNestingStatement = (kind: Kind): boolean =>
  kind === Kind.IfStatement || kind === Kind.SwitchStatement || kind === Kind.TryStatement || isLoop(kind);

const isStructure = (kind: Kind): boolean =>
  kind === Kind.IfStatement ||
  kind === Kind.ConditionalExpression ||
  kind === Kind.SwitchStatement ||
  kind === Kind.SwitchExpression ||
  kind === Kind.CatchClause ||
  isLoop(kind);

function breaksFlow(facts: Facts, node: NodeId, kind: Kind): boolean {
  switch (kind) {
    case Kind.ElseClause:
    case Kind.GotoStatement:
    case Kind.GotoCaseStatement:
    case Kind.GotoDefaultStatement:
      return true;
    case Kind.LogicalAndExpression:
    case Kind.LogicalOrExpression:
    case Kind.AndPattern:
    case Kind.OrPattern:
      return facts.kind(facts.parent(node)) !== kind;
    default:
      return false;
  }
}
