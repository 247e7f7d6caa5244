import type { SchemaMember } from '@codecharter/dsl';
import type { NodeElement } from '../elements/element.js';
import { syntaxIssuesIn } from '../elements/syntax-issue.js';
import { SyntaxNodeModel } from '../elements/syntax-node.js';
import { localsIn } from '../elements/variable.js';
import { Kind } from '../syntax-kinds.js';
import { membersOf } from './builder.js';

export const CREATION_KINDS: readonly Kind[] = [Kind.ObjectCreationExpression, Kind.ImplicitObjectCreationExpression];

/** The members that look into executable code, lambdas and local functions included. */
export function codeMembers<Self>(bodiesOf: (self: Self) => readonly NodeElement[]): SchemaMember<Self>[] {
  const { declarations } = membersOf<Self>();
  const nodes =
    (...kinds: readonly Kind[]) =>
    (self: Self): SyntaxNodeModel[] =>
      bodiesOf(self).flatMap(({ file, node }) => new SyntaxNodeModel(file, node).descendants(...kinds));
  return [
    declarations('Catches', 'Catch[]', 'The catch clauses in its code.', nodes(Kind.CatchClause)),
    declarations('Invocations', 'Node[]', 'The calls in its code.', nodes(Kind.InvocationExpression)),
    declarations(
      'ObjectCreations',
      'Node[]',
      'Each `new T(...)` and `new(...)` in its code.',
      nodes(...CREATION_KINDS),
    ),
    declarations('Locals', 'Variable[]', 'The local variables in its code.', (self) =>
      bodiesOf(self).flatMap(({ file, node }) => localsIn(file, node)),
    ),
    declarations('MemberUses', 'MemberUse[]', 'Each bound use of a member in its code.', (self) =>
      bodiesOf(self).flatMap(({ file, node }) => file.bound.memberUses(node)),
    ),
    declarations('SyntaxIssues', 'SyntaxIssue[]', 'The known patterns in its code.', (self) =>
      bodiesOf(self).flatMap(({ file, node }) => syntaxIssuesIn(file, node)),
    ),
  ];
}

const { declarations } = membersOf<NodeElement>();

/** The members that say which declaration a piece of code is in. */
export const ENCLOSING_MEMBERS: readonly SchemaMember<NodeElement>[] = [
  declarations('EnclosingType', 'Type?', 'The innermost type that holds it.', ({ file, node }) =>
    file.typeAround(node),
  ),
  declarations(
    'EnclosingMember',
    'Member?',
    'The member that holds it; null in top-level statements.',
    ({ file, node }) => file.memberAround(node),
  ),
];

export const SYNTAX_MEMBER: SchemaMember<NodeElement> = membersOf<NodeElement>().file(
  'Syntax',
  'Node',
  'Its syntax node.',
  ({ file, node }) => file.nodeAt(node),
);
