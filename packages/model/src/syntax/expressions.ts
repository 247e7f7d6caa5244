import { type Facts, NO_NODE, type NodeId } from '../facts.js';
import { Kind, Modifier, Role } from '../syntax-kinds.js';

const isWrapper = (kind: Kind): boolean =>
  kind === Kind.ParenthesizedExpression || kind === Kind.SuppressNullableWarningExpression;

/** Looks through parentheses and the `!` suffix. */
export function withoutParentheses(facts: Facts, node: NodeId): NodeId {
  let at = node;
  while (isWrapper(facts.kind(at))) at += 1;
  return at;
}

/** The outermost node that has this one's value: around parentheses, `!`, and the `a?.` before it. */
export function wholeExpression(facts: Facts, node: NodeId): NodeId {
  let at = node;
  while (isWrapper(facts.kind(facts.parent(at))) || facts.role(at) === Role.WhenNotNull) at = facts.parent(at);
  return at;
}

/** The node that holds the last identifier of a call, member access, creation, attribute or qualified name. */
export function nameNodeOf(facts: Facts, node: NodeId): NodeId {
  let at = node;
  for (;;) {
    switch (facts.kind(at)) {
      case Kind.InvocationExpression:
        at = facts.child(at, Role.Expression);
        if (facts.kind(at) === Kind.InvocationExpression) return NO_NODE;
        break;
      case Kind.SimpleMemberAccessExpression:
      case Kind.PointerMemberAccessExpression:
      case Kind.MemberBindingExpression:
      case Kind.AliasQualifiedName:
      case Kind.Attribute:
      case Kind.NameColon:
      case Kind.NameEquals:
        at = facts.child(at, Role.Name);
        break;
      case Kind.QualifiedName:
        at = facts.child(at, Role.Right);
        break;
      case Kind.ObjectCreationExpression:
        at = facts.child(at, Role.Type);
        break;
      default:
        return at;
    }
  }
}

/** The `a` of `a.B`, `a.B()`, `a?.B()` or `a[0]`. */
export function receiverOf(facts: Facts, node: NodeId): NodeId {
  const access = facts.kind(node) === Kind.InvocationExpression ? facts.child(node, Role.Expression) : node;
  switch (facts.kind(access)) {
    case Kind.SimpleMemberAccessExpression:
    case Kind.PointerMemberAccessExpression:
    case Kind.ElementAccessExpression:
      return facts.child(access, Role.Expression);
    case Kind.MemberBindingExpression:
    case Kind.ElementBindingExpression: {
      let at = access;
      while (at > 0 && facts.role(at) !== Role.WhenNotNull) at = facts.parent(at);
      return facts.child(facts.parent(at), Role.Expression);
    }
    default:
      return NO_NODE;
  }
}

/** The `Argument` nodes of a call, creation, element access, attribute or constructor initialiser. */
export function argumentNodesOf(facts: Facts, node: NodeId): NodeId[] {
  return facts.children(
    facts.kind(node) === Kind.TupleExpression ? node : facts.child(node, Role.ArgumentList),
    Role.Arguments,
  );
}

/** The `name` of `name: value` or, in an attribute, of `Name = value`. */
export function argumentNameOf(facts: Facts, argument: NodeId): string {
  const label = Math.max(facts.child(argument, Role.NameColon), facts.child(argument, Role.NameEquals));
  return facts.name(facts.child(label, Role.Name));
}

export const isAssignment = (kind: Kind): boolean =>
  (kind >= Kind.SimpleAssignmentExpression && kind <= Kind.CoalesceAssignmentExpression) ||
  (kind >= Kind.ExponentiationAssignmentExpression && kind <= Kind.LogicalOrAssignmentExpression);

export const isBinary = (kind: Kind): boolean =>
  (kind >= Kind.AddExpression && kind <= Kind.CoalesceExpression) ||
  kind === Kind.InExpression ||
  kind === Kind.ExponentiationExpression;

export const isLiteral = (kind: Kind): boolean =>
  kind >= Kind.NumericLiteralExpression && kind <= Kind.DefaultLiteralExpression;

/** Whether the expression is assigned to, incremented, or passed as `ref` or `out`. */
export function isWritten(facts: Facts, node: NodeId): boolean {
  let at = wholeExpression(facts, facts.role(node) === Role.Name ? facts.parent(node) : node);
  while (
    facts.kind(facts.parent(facts.parent(at))) === Kind.TupleExpression &&
    facts.kind(facts.parent(at)) === Kind.Argument
  ) {
    at = facts.parent(facts.parent(at));
  }
  const parent = facts.parent(at);
  switch (facts.kind(parent)) {
    case Kind.PreIncrementExpression:
    case Kind.PreDecrementExpression:
    case Kind.PostIncrementExpression:
    case Kind.PostDecrementExpression:
      return true;
    case Kind.Argument:
      return (facts.modifiers(parent) & (Modifier.Ref | Modifier.Out)) !== 0;
    default:
      return isAssignment(facts.kind(parent)) && facts.role(at) === Role.Left;
  }
}

/** Whether two nodes are written alike, apart from spacing and comments. */
export function isSameSyntax(facts: Facts, node: NodeId, otherFacts: Facts, other: NodeId): boolean {
  const size = facts.subtreeEnd(node) - node;
  if (size !== otherFacts.subtreeEnd(other) - other) return false;
  for (let step = 0; step < size; step++) {
    const a = node + step;
    const b = other + step;
    if (facts.kind(a) !== otherFacts.kind(b) || facts.name(a) !== otherFacts.name(b)) return false;
    if (facts.subtreeEnd(a) - a !== otherFacts.subtreeEnd(b) - b || facts.modifiers(a) !== otherFacts.modifiers(b))
      return false;
    const isText =
      isLiteral(facts.kind(a)) ||
      facts.kind(a) === Kind.InterpolatedStringText ||
      facts.kind(a) === Kind.InterpolationFormatClause;
    if (isText && facts.textOf(a) !== otherFacts.textOf(b)) return false;
  }
  return true;
}
