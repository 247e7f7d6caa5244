import { type Facts, Kind, Modifier, type NodeId } from '@codecharter/model';
import { parameterNodes } from './source-parts.js';

const UNARY: Readonly<Record<string, string>> = {
  '+': 'UnaryPlus',
  '-': 'UnaryNegation',
  '!': 'LogicalNot',
  '~': 'OnesComplement',
  '++': 'Increment',
  '--': 'Decrement',
  true: 'True',
  false: 'False',
};

const BINARY: Readonly<Record<string, string>> = {
  '+': 'Addition',
  '-': 'Subtraction',
  '*': 'Multiply',
  '/': 'Division',
  '%': 'Modulus',
  '&': 'BitwiseAnd',
  '|': 'BitwiseOr',
  '^': 'ExclusiveOr',
  '<<': 'LeftShift',
  '>>': 'RightShift',
  '>>>': 'UnsignedRightShift',
  '==': 'Equality',
  '!=': 'Inequality',
  '<': 'LessThan',
  '<=': 'LessThanOrEqual',
  '>': 'GreaterThan',
  '>=': 'GreaterThanOrEqual',
};

/** The name of the C# 14 instance operator that does `op_X` in place. */
export function compoundOperatorName(binaryName: string): string {
  return `${binaryName.replace('Multiply', 'Multiplication')}Assignment`;
}

/** The metadata name of a declared operator or conversion. */
export function operatorName(facts: Facts, node: NodeId): string {
  const modifiers = facts.modifiers(node);
  const prefix = modifiers & Modifier.Checked ? 'op_Checked' : 'op_';
  if (facts.kind(node) === Kind.ConversionOperatorDeclaration) {
    return prefix + (modifiers & Modifier.Implicit ? 'Implicit' : 'Explicit');
  }
  const token = facts.name(node);
  const count = parameterNodes(facts, node).length;
  const name = (count === 1 ? UNARY[token] : undefined) ?? BINARY[token];
  if (name !== undefined) return prefix + name;
  return compoundOperatorName(prefix + (UNARY[token] ?? BINARY[token.slice(0, -1)] ?? ''));
}
