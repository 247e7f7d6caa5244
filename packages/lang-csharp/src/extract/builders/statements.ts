import { Kind, Modifier, Role } from '@codecharter/model';
import type { SyntaxNode } from '../syntax-node.js';
import { type Builders, type Children, clause, DECLARED_NAME, declaration, shape } from './children.js';
import { asPattern, constantOf } from './patterns.js';

function ifStatement(children: Children): SyntaxNode {
  const node = children
    .span(Kind.IfStatement)
    .add(children.node(2), Role.Condition)
    .add(children.node(4), Role.Statement);
  if (children.count === 5) return node;
  return node.add(children.span(Kind.ElseClause, 5).add(children.node(6), Role.Statement), Role.Else);
}

function forStatement(children: Children): SyntaxNode {
  const node = children.span(Kind.ForStatement);
  const roles = [Role.Initializers, Role.Condition, Role.Incrementors];
  for (let index = 2; index < children.count - 1; index++) {
    if (children.text(index) === ';') roles.shift();
    if (!children.isNode(index)) continue;
    const child = children.node(index);
    node.add(child, child.role === Role.None ? (roles[0] as Role) : child.role);
  }
  return node.add(children.lastNode, Role.Statement);
}

function forEachStatement(children: Children): SyntaxNode {
  const declaresOne = children.isNode(children.count - 6);
  const node = declaresOne
    ? children.build(Kind.ForEachStatement, [Role.Type, DECLARED_NAME, Role.Expression, Role.Statement])
    : children.build(Kind.ForEachVariableStatement, [Role.Variable, Role.Expression, Role.Statement]);
  return withAwait(node, children);
}

function usingStatement(children: Children): SyntaxNode {
  const declares = children.node(children.count - 3).role === Role.Declaration;
  const node = children.build(Kind.UsingStatement, declares ? [Role.Statement] : [Role.Expression, Role.Statement]);
  return withAwait(node, children);
}

function withAwait(node: SyntaxNode, children: Children): SyntaxNode {
  if (children.text(0) === 'await') node.modifiers = Modifier.Await;
  return node;
}

function gotoStatement(children: Children): SyntaxNode {
  const target = children.tokens.text(children.token(0) + 1);
  if (target === 'default') return children.span(Kind.GotoDefaultStatement);
  return children.build(target === 'case' ? Kind.GotoCaseStatement : Kind.GotoStatement, [Role.Expression]);
}

function switchLabel(children: Children, colon: number): SyntaxNode {
  if (colon === 1) return children.span(Kind.DefaultSwitchLabel, 0, colon);
  const pattern = asPattern(children.node(1));
  const constant = colon === 2 ? constantOf(pattern) : undefined;
  if (constant !== undefined) return children.span(Kind.CaseSwitchLabel, 0, colon).add(constant, Role.Value);
  const label = children.span(Kind.CasePatternSwitchLabel, 0, colon).add(pattern, Role.Pattern);
  return colon === 2 ? label : label.add(children.node(2), Role.WhenClause);
}

function switchSection(children: Children): SyntaxNode {
  const colon = children.indexOf(':');
  const section = children.span(Kind.SwitchSection).add(switchLabel(children, colon), Role.Labels);
  for (let index = colon + 1; index < children.count; index++) section.add(children.node(index), Role.Statements);
  return section;
}

/** The grammar has a section for each label. */
function switchStatement(children: Children): SyntaxNode {
  const node = children.span(Kind.SwitchStatement);
  for (let index = 1; index < children.count; index++) {
    if (!children.isNode(index)) continue;
    const child = children.node(index);
    const { last } = node;
    if (last === undefined) node.add(child, Role.Expression);
    else if (last.last?.role !== Role.Labels) node.add(child, Role.Sections);
    else for (const part of child.takeChildren()) last.add(part, part.role);
  }
  return node;
}

/** By the names of the grammar's rules. */
export const STATEMENTS: Builders = {
  block: shape(Kind.Block, Role.Statements),
  expression_statement: shape(Kind.ExpressionStatement, Role.Expression),
  local_declaration_statement: declaration(Kind.LocalDeclarationStatement),
  local_function_statement: declaration(Kind.LocalFunctionStatement, Role.ReturnType, DECLARED_NAME, Role.Body),
  empty_statement: shape(Kind.EmptyStatement),
  labeled_statement: shape(Kind.LabeledStatement, DECLARED_NAME, Role.Statement),
  goto_statement: gotoStatement,
  break_statement: shape(Kind.BreakStatement),
  continue_statement: shape(Kind.ContinueStatement),
  return_statement: shape(Kind.ReturnStatement, Role.Expression),
  throw_statement: shape(Kind.ThrowStatement, Role.Expression),
  yield_statement: (children) =>
    children.build(children.text(1) === 'return' ? Kind.YieldReturnStatement : Kind.YieldBreakStatement, [
      Role.Expression,
    ]),
  if_statement: ifStatement,
  while_statement: shape(Kind.WhileStatement, Role.Condition, Role.Statement),
  do_statement: shape(Kind.DoStatement, Role.Statement, Role.Condition),
  for_statement: forStatement,
  foreach_statement: forEachStatement,
  using_statement: usingStatement,
  fixed_statement: shape(Kind.FixedStatement, Role.Statement),
  lock_statement: shape(Kind.LockStatement, Role.Expression, Role.Statement),
  unsafe_statement: shape(Kind.UnsafeStatement, Role.Block),
  checked_statement: (children) =>
    children.build(children.text(0) === 'checked' ? Kind.CheckedStatement : Kind.UncheckedStatement, [Role.Block]),
  switch_statement: switchStatement,
  switch_section: switchSection,
  try_statement: shape(Kind.TryStatement, Role.Block),
  catch_clause: clause(Role.Catches, Kind.CatchClause, Role.Block),
  catch_declaration: clause(Role.Declaration, Kind.CatchDeclaration, Role.Type, DECLARED_NAME),
  catch_filter_clause: clause(Role.Filter, Kind.CatchFilterClause, Role.FilterExpression),
  finally_clause: clause(Role.Finally, Kind.FinallyClause, Role.Block),
};
