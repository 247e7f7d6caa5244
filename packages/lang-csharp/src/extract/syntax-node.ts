import { Kind, Role } from '@codecharter/model';

export const NO_NAME_START = -1;

/** A node of the tree while it is being built, when it can still be given another kind or parent. */
export class SyntaxNode {
  role: Role = Role.None;
  name = '';
  modifiers = 0;
  nameStart: number = NO_NAME_START;
  first: SyntaxNode | undefined = undefined;
  last: SyntaxNode | undefined = undefined;
  next: SyntaxNode | undefined = undefined;

  constructor(
    public kind: Kind,
    public start: number,
    public end: number,
  ) {}

  /** Appends a child, and grows to cover it. */
  add(child: SyntaxNode, role: Role): this {
    child.role = role;
    child.next = undefined;
    if (this.last === undefined) this.first = child;
    else this.last.next = child;
    this.last = child;
    if (child.end > this.end) this.end = child.end;
    return this;
  }

  /** Appends a child that stands for a type. */
  addType(child: SyntaxNode, role: Role): this {
    return this.add(asType(child), role);
  }

  /** Removes the children and returns them. */
  takeChildren(): SyntaxNode[] {
    const children: SyntaxNode[] = [];
    for (let child = this.first; child !== undefined; child = child.next) children.push(child);
    this.first = undefined;
    this.last = undefined;
    return children;
  }

  /** Puts another node in a child's place and role. */
  replace(child: SyntaxNode, replacement: SyntaxNode): void {
    const { role } = child;
    for (const each of this.takeChildren()) {
      if (each === child) this.add(replacement, role);
      else this.add(each, each.role);
    }
  }

  as(role: Role): this {
    this.role = role;
    return this;
  }

  named(name: string): this {
    this.name = name;
    return this;
  }

  /** Takes a name node's identifier as the name that this node declares. */
  declares(name: SyntaxNode): this {
    this.name = name.name;
    this.nameStart = name.start;
    return this;
  }
}

/** A new node with one child and the same span. */
export function wrap(kind: Kind, child: SyntaxNode, role: Role): SyntaxNode {
  return new SyntaxNode(kind, child.start, child.end).add(child, role);
}

/** Dotted names are built as member accesses, until they turn out to be types. */
export function asType(name: SyntaxNode): SyntaxNode {
  relabel(name, Kind.SimpleMemberAccessExpression, Kind.QualifiedName, Role.Left, Role.Right);
  return name;
}

export function asExpression(name: SyntaxNode): SyntaxNode {
  relabel(name, Kind.QualifiedName, Kind.SimpleMemberAccessExpression, Role.Expression, Role.Name);
  return name;
}

function relabel(name: SyntaxNode, from: Kind, to: Kind, leftRole: Role, rightRole: Role): void {
  for (let node = name; node.kind === from && node.first !== undefined && node.last !== undefined; node = node.first) {
    node.kind = to;
    node.first.role = leftRole;
    node.last.role = rightRole;
  }
}

/** Whether the expression is a simple or dotted name, and so could be a type. */
export function isName(expression: SyntaxNode): boolean {
  let node = expression;
  while (node.kind === Kind.SimpleMemberAccessExpression && node.first !== undefined) node = node.first;
  return node.kind === Kind.IdentifierName || node.kind === Kind.GenericName || node.kind === Kind.AliasQualifiedName;
}

export function designation(name: SyntaxNode): SyntaxNode {
  if (name.name === '_' && name.end === name.start + 1)
    return new SyntaxNode(Kind.DiscardDesignation, name.start, name.end);
  return new SyntaxNode(Kind.SingleVariableDesignation, name.start, name.end).declares(name);
}

/** Adds a rank to an array type, or makes one: `int[][]` is one array type with two ranks. */
export function withRank(element: SyntaxNode, rank: SyntaxNode): SyntaxNode {
  const array = element.kind === Kind.ArrayType ? element : wrap(Kind.ArrayType, asType(element), Role.ElementType);
  return array.add(rank, Role.RankSpecifiers);
}
