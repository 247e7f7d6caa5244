import { Kind } from '@codecharter/model';

const kinds = (byOperator: Record<string, Kind>): ReadonlyMap<string, Kind> => new Map(Object.entries(byOperator));

export const PREFIX_KINDS = kinds({
  '+': Kind.UnaryPlusExpression,
  '-': Kind.UnaryMinusExpression,
  '~': Kind.BitwiseNotExpression,
  '!': Kind.LogicalNotExpression,
  '++': Kind.PreIncrementExpression,
  '--': Kind.PreDecrementExpression,
  '&': Kind.AddressOfExpression,
  '*': Kind.PointerIndirectionExpression,
  '^': Kind.IndexExpression,
});

export const POSTFIX_KINDS = kinds({
  '++': Kind.PostIncrementExpression,
  '--': Kind.PostDecrementExpression,
  '!': Kind.SuppressNullableWarningExpression,
});

export const INFIX_KINDS = kinds({
  '+': Kind.AddExpression,
  '-': Kind.SubtractExpression,
  '*': Kind.MultiplyExpression,
  '/': Kind.DivideExpression,
  '%': Kind.ModuloExpression,
  '<<': Kind.LeftShiftExpression,
  '>>': Kind.RightShiftExpression,
  '>>>': Kind.UnsignedRightShiftExpression,
  '||': Kind.LogicalOrExpression,
  '&&': Kind.LogicalAndExpression,
  '|': Kind.BitwiseOrExpression,
  '&': Kind.BitwiseAndExpression,
  '^': Kind.ExclusiveOrExpression,
  '==': Kind.EqualsExpression,
  '!=': Kind.NotEqualsExpression,
  '<': Kind.LessThanExpression,
  '<=': Kind.LessThanOrEqualExpression,
  '>': Kind.GreaterThanExpression,
  '>=': Kind.GreaterThanOrEqualExpression,
  '??': Kind.CoalesceExpression,
  '=': Kind.SimpleAssignmentExpression,
  '+=': Kind.AddAssignmentExpression,
  '-=': Kind.SubtractAssignmentExpression,
  '*=': Kind.MultiplyAssignmentExpression,
  '/=': Kind.DivideAssignmentExpression,
  '%=': Kind.ModuloAssignmentExpression,
  '&=': Kind.AndAssignmentExpression,
  '^=': Kind.ExclusiveOrAssignmentExpression,
  '|=': Kind.OrAssignmentExpression,
  '<<=': Kind.LeftShiftAssignmentExpression,
  '>>=': Kind.RightShiftAssignmentExpression,
  '>>>=': Kind.UnsignedRightShiftAssignmentExpression,
  '??=': Kind.CoalesceAssignmentExpression,
});

export const isAssignment = (kind: Kind): boolean =>
  kind >= Kind.SimpleAssignmentExpression && kind <= Kind.CoalesceAssignmentExpression;
