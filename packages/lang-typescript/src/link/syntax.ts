import { type Facts, Kind, NO_NODE, type NodeId, Role } from '@codecharter/model';

export function isTypeDeclaration(kind: Kind): boolean {
  return (
    kind === Kind.ClassDeclaration ||
    kind === Kind.InterfaceDeclaration ||
    kind === Kind.TypeAliasDeclaration ||
    kind === Kind.EnumDeclaration ||
    kind === Kind.ClassExpression
  );
}

export const isClass = (kind: Kind): boolean => kind === Kind.ClassDeclaration || kind === Kind.ClassExpression;

export const isLambda = (kind: Kind): boolean =>
  kind === Kind.ParenthesizedLambdaExpression || kind === Kind.AnonymousMethodExpression;

export const isMemberAccess = (kind: Kind): boolean =>
  kind === Kind.SimpleMemberAccessExpression || kind === Kind.MemberBindingExpression;

/** A file or a namespace: what has exports. */
export const isContainer = (kind: Kind): boolean => kind === Kind.CompilationUnit || kind === Kind.NamespaceDeclaration;

export function isFunction(kind: Kind): boolean {
  return (
    isLambda(kind) ||
    kind === Kind.MethodDeclaration ||
    kind === Kind.LocalFunctionStatement ||
    kind === Kind.ConstructorDeclaration ||
    kind === Kind.GetAccessorDeclaration ||
    kind === Kind.SetAccessorDeclaration
  );
}

/** Whether a name stands where a type is expected. */
export function isTypePosition(facts: Facts, node: NodeId): boolean {
  switch (facts.role(node)) {
    case Role.Type:
      return facts.kind(facts.parent(node)) !== Kind.ObjectCreationExpression;
    case Role.ReturnType:
    case Role.ElementType:
    case Role.Types:
    case Role.Constraints:
    case Role.Default:
    case Role.NamespaceOrType:
      return true;
    case Role.Arguments:
      return facts.kind(facts.parent(node)) === Kind.TypeArgumentList;
    case Role.Left:
      return facts.kind(facts.parent(node)) === Kind.QualifiedName;
    case Role.Right: {
      const kind = facts.kind(facts.parent(node));
      return kind === Kind.QualifiedName || kind === Kind.AsExpression || kind === Kind.SatisfiesExpression;
    }
    default:
      return false;
  }
}

/** Whether an identifier is the `b` of `a.b`. */
export const isMemberName = (facts: Facts, node: NodeId): boolean =>
  facts.role(node) === Role.Name && isMemberAccess(facts.kind(facts.parent(node)));

/** The `b` of `a.b`, which is its last node. */
export const memberNameOf = (facts: Facts, access: NodeId): string => facts.name(facts.subtreeEnd(access) - 1);

/** The `a` of `a.b`, `a[b]`, `a?.b` or `a?.[b]`. */
export function receiverOf(facts: Facts, access: NodeId): NodeId {
  const kind = facts.kind(access);
  if (kind !== Kind.MemberBindingExpression && kind !== Kind.ElementBindingExpression) return access + 1;
  let at = access;
  while (facts.role(at) !== Role.WhenNotNull) at = facts.parent(at);
  return facts.parent(at) + 1;
}

const isWrapper = (kind: Kind): boolean =>
  kind === Kind.ParenthesizedExpression ||
  kind === Kind.SuppressNullableWarningExpression ||
  kind === Kind.InstantiationExpression;

export function unwrapped(facts: Facts, node: NodeId): NodeId {
  let at = node;
  while (isWrapper(facts.kind(at))) at++;
  return at;
}

export function wrapped(facts: Facts, node: NodeId): NodeId {
  let at = node;
  while (isWrapper(facts.kind(facts.parent(at)))) at = facts.parent(at);
  return at;
}

/** The expression after the `=` of a declarator, parameter or binding element. */
export function initializerOf(facts: Facts, declaration: NodeId): NodeId {
  const clause = facts.child(
    declaration,
    facts.kind(declaration) === Kind.VariableDeclarator ? Role.Initializer : Role.Default,
  );
  return clause === NO_NODE ? NO_NODE : clause + 1;
}

export const parametersOf = (facts: Facts, signature: NodeId): NodeId[] =>
  facts.children(facts.child(signature, Role.ParameterList)).filter((parameter) => facts.name(parameter) !== 'this');

export const typeParametersOf = (facts: Facts, declaration: NodeId): NodeId[] =>
  facts.children(facts.child(declaration, Role.TypeParameterList));

/** The type arguments of a name, qualified or not, or of a call. */
export function typeArgumentsOf(facts: Facts, node: NodeId): NodeId[] {
  const holder = facts.kind(node) === Kind.QualifiedName ? facts.child(node, Role.Right) : node;
  return facts.children(facts.child(holder, Role.TypeArgumentList));
}

export const argumentsOf = (facts: Facts, call: NodeId): NodeId[] =>
  facts.children(facts.child(call, Role.ArgumentList)).map((argument) => argument + 1);

/** What holds a variable's pattern: a declarator, parameter, loop or catch declaration. Else the node itself. */
export function holderOf(facts: Facts, variable: NodeId): NodeId {
  const isPart = (kind: Kind): boolean =>
    kind === Kind.SingleVariableDesignation ||
    kind === Kind.BindingElement ||
    kind === Kind.ObjectBindingPattern ||
    kind === Kind.ArrayBindingPattern;
  let at = variable;
  while (isPart(facts.kind(at))) at = facts.parent(at);
  return at;
}

/** For a variable, the field or statement that carries its modifiers; else the node. */
export function wholeDeclarationOf(facts: Facts, node: NodeId): NodeId {
  const holder = holderOf(facts, node);
  return facts.kind(holder) === Kind.VariableDeclarator ? facts.parent(facts.parent(holder)) : node;
}

/** The named variables that a field declares. */
export function variablesOf(facts: Facts, field: NodeId): NodeId[] {
  const within = (node: NodeId): NodeId[] => {
    if (node === NO_NODE) return [];
    if (facts.kind(node) === Kind.SingleVariableDesignation) return [node];
    return facts.children(node).flatMap((element) => within(facts.child(element, Role.Designation)));
  };
  return facts.children(facts.child(field, Role.Declaration)).flatMap((declarator) => {
    const pattern = facts.child(declarator, Role.Pattern);
    return pattern === NO_NODE ? [declarator] : within(pattern);
  });
}

/** For an import or export specifier, the name on the other side of `as`. */
export const originalNameOf = (facts: Facts, specifier: NodeId): string =>
  facts.name(facts.child(specifier, Role.NameColon)) || facts.name(specifier);
