import { Kind } from '@codecharter/model';
import type * as Ast from 'oxc-parser';

export const BINARY_KINDS: Readonly<Record<Ast.BinaryOperator | Ast.LogicalOperator | Ast.AssignmentOperator, Kind>> = {
  '==': Kind.EqualsExpression,
  '===': Kind.EqualsExpression,
  '!=': Kind.NotEqualsExpression,
  '!==': Kind.NotEqualsExpression,
  '<': Kind.LessThanExpression,
  '<=': Kind.LessThanOrEqualExpression,
  '>': Kind.GreaterThanExpression,
  '>=': Kind.GreaterThanOrEqualExpression,
  '+': Kind.AddExpression,
  '-': Kind.SubtractExpression,
  '*': Kind.MultiplyExpression,
  '/': Kind.DivideExpression,
  '%': Kind.ModuloExpression,
  '**': Kind.ExponentiationExpression,
  '<<': Kind.LeftShiftExpression,
  '>>': Kind.RightShiftExpression,
  '>>>': Kind.UnsignedRightShiftExpression,
  '|': Kind.BitwiseOrExpression,
  '^': Kind.ExclusiveOrExpression,
  '&': Kind.BitwiseAndExpression,
  in: Kind.InExpression,
  instanceof: Kind.IsExpression,
  '||': Kind.LogicalOrExpression,
  '&&': Kind.LogicalAndExpression,
  '??': Kind.CoalesceExpression,
  '=': Kind.SimpleAssignmentExpression,
  '+=': Kind.AddAssignmentExpression,
  '-=': Kind.SubtractAssignmentExpression,
  '*=': Kind.MultiplyAssignmentExpression,
  '/=': Kind.DivideAssignmentExpression,
  '%=': Kind.ModuloAssignmentExpression,
  '**=': Kind.ExponentiationAssignmentExpression,
  '<<=': Kind.LeftShiftAssignmentExpression,
  '>>=': Kind.RightShiftAssignmentExpression,
  '>>>=': Kind.UnsignedRightShiftAssignmentExpression,
  '|=': Kind.OrAssignmentExpression,
  '^=': Kind.ExclusiveOrAssignmentExpression,
  '&=': Kind.AndAssignmentExpression,
  '||=': Kind.LogicalOrAssignmentExpression,
  '&&=': Kind.LogicalAndAssignmentExpression,
  '??=': Kind.CoalesceAssignmentExpression,
};

export const UNARY_KINDS: Readonly<Record<Ast.UnaryOperator, Kind>> = {
  '+': Kind.UnaryPlusExpression,
  '-': Kind.UnaryMinusExpression,
  '!': Kind.LogicalNotExpression,
  '~': Kind.BitwiseNotExpression,
  typeof: Kind.TypeOfExpression,
  void: Kind.VoidExpression,
  delete: Kind.DeleteExpression,
};

export function updateKindOf({ operator, prefix }: Ast.UpdateExpression): Kind {
  if (operator === '++') return prefix ? Kind.PreIncrementExpression : Kind.PostIncrementExpression;
  return prefix ? Kind.PreDecrementExpression : Kind.PostDecrementExpression;
}
