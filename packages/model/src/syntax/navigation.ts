import { type Facts, NO_NODE, type NodeId } from '../facts.js';
import { Kind, Role } from '../syntax-kinds.js';

export const isLambda = (kind: Kind): boolean =>
  kind === Kind.SimpleLambdaExpression ||
  kind === Kind.ParenthesizedLambdaExpression ||
  kind === Kind.AnonymousMethodExpression;

/** A function within another's body. */
export const isNestedFunction = (kind: Kind): boolean => isLambda(kind) || kind === Kind.LocalFunctionStatement;

export function isFunction(kind: Kind): boolean {
  switch (kind) {
    case Kind.MethodDeclaration:
    case Kind.ConstructorDeclaration:
    case Kind.DestructorDeclaration:
    case Kind.OperatorDeclaration:
    case Kind.ConversionOperatorDeclaration:
    case Kind.PropertyDeclaration:
    case Kind.IndexerDeclaration:
    case Kind.GetAccessorDeclaration:
    case Kind.SetAccessorDeclaration:
    case Kind.InitAccessorDeclaration:
    case Kind.AddAccessorDeclaration:
    case Kind.RemoveAccessorDeclaration:
      return true;
    default:
      return isNestedFunction(kind);
  }
}

export const isLoop = (kind: Kind): boolean =>
  kind === Kind.ForStatement ||
  kind === Kind.ForEachStatement ||
  kind === Kind.ForEachVariableStatement ||
  kind === Kind.WhileStatement ||
  kind === Kind.DoStatement;

/** The nearest ancestor whose kind passes the test. */
export function ancestorWhere(facts: Facts, node: NodeId, test: (kind: Kind) => boolean): NodeId {
  let at = facts.parent(node);
  while (at !== NO_NODE && !test(facts.kind(at))) at = facts.parent(at);
  return at;
}

/** The nearest statement that passes the test and runs the node in one of these roles, within the same function. */
export function enclosingStatement(
  facts: Facts,
  node: NodeId,
  test: (kind: Kind) => boolean,
  roles: readonly Role[],
): NodeId {
  for (let child = node, at = facts.parent(node); at !== NO_NODE; child = at, at = facts.parent(at)) {
    const kind = facts.kind(at);
    if (isFunction(kind)) break;
    if (test(kind) && roles.includes(facts.role(child))) return at;
  }
  return NO_NODE;
}

export function previousSibling(facts: Facts, node: NodeId): NodeId {
  const parent = facts.parent(node);
  if (parent === NO_NODE || node === parent + 1) return NO_NODE;
  let at = node - 1;
  while (facts.parent(at) !== parent) at = facts.parent(at);
  return at;
}

export function nextSibling(facts: Facts, node: NodeId): NodeId {
  const next = facts.subtreeEnd(node);
  return node > 0 && next < facts.subtreeEnd(facts.parent(node)) ? next : NO_NODE;
}

/** For a field's or event's declarator, the declaration that carries its modifiers and comments; else the node. */
export function wholeDeclaration(facts: Facts, node: NodeId): NodeId {
  return facts.kind(node) === Kind.VariableDeclarator ? facts.parent(facts.parent(node)) : node;
}

/** The executable parts of a member's declaration: bodies, accessors' bodies and initialisers. */
export function bodyNodesOf(facts: Facts, declaration: NodeId): NodeId[] {
  const bodies: NodeId[] = [];
  for (const child of facts.children(declaration)) {
    const role = facts.role(child);
    if (role === Role.Body || role === Role.ExpressionBody || role === Role.Initializer) bodies.push(child);
    else if (role === Role.AccessorList)
      for (const accessor of facts.children(child)) bodies.push(...bodyNodesOf(facts, accessor));
  }
  return bodies;
}
