import type { SyntaxNodeModel } from '../elements/syntax-node.js';
import { NO_NODE } from '../facts.js';
import type { VariableSymbol } from '../symbols.js';
import { Kind, Modifier, Role } from '../syntax-kinds.js';
import { argumentNameOf, argumentNodesOf, receiverOf } from './expressions.js';

/** The argument expressions of a call, creation, element access, attribute or constructor initialiser. */
export function argumentsOf({ file, facts, node }: SyntaxNodeModel): SyntaxNodeModel[] {
  return file.nodesAt(argumentNodesOf(facts, node).map((argument) => facts.child(argument, Role.Expression)));
}

/** The expression passed for a parameter, by name or by position. An extension method's receiver counts. */
export function argumentFor(call: SyntaxNodeModel, name: string): SyntaxNodeModel | undefined {
  const { facts } = call;
  const nodes = argumentNodesOf(facts, call.node);
  const named = nodes.find((argument) => argumentNameOf(facts, argument) === name);
  if (named !== undefined) return call.at(facts.child(named, Role.Expression));
  const index = call.member?.symbol.parameters.findIndex((parameter) => parameter.name === name) ?? -1;
  if (index < 0) return undefined;
  const position = index - skippedParameters(call);
  if (position < 0) return call.at(receiverOf(facts, call.node));
  const argument = nodes[position];
  return argument === undefined || argumentNameOf(facts, argument) !== ''
    ? undefined
    : call.at(facts.child(argument, Role.Expression));
}

/** The call that an expression is an argument of, and the parameter that takes it. */
export function parameterFor(
  expression: SyntaxNodeModel,
): { call: SyntaxNodeModel; parameter: VariableSymbol } | undefined {
  const { facts } = expression;
  const argument = facts.parent(expression.node);
  if (facts.kind(argument) !== Kind.Argument && facts.kind(argument) !== Kind.AttributeArgument) return undefined;
  const call = expression.at(facts.parent(facts.parent(argument)));
  const parameters = call?.member?.symbol.parameters;
  if (!call || !parameters || facts.kind(facts.parent(argument)) === Kind.TupleExpression) return undefined;
  const name = argumentNameOf(facts, argument);
  const last = parameters.at(-1);
  const parameter =
    name !== ''
      ? parameters.find((candidate) => candidate.name === name)
      : (parameters[argumentNodesOf(facts, call.node).indexOf(argument) + skippedParameters(call)] ??
        (last && last.modifiers & Modifier.Params ? last : undefined));
  return parameter && { call, parameter };
}

/** 1 if the receiver takes the place of the first parameter. */
function skippedParameters(call: SyntaxNodeModel): number {
  const first = call.member?.symbol.parameters[0];
  const receiver = receiverOf(call.facts, call.node);
  if (!first || !(first.modifiers & Modifier.This) || receiver === NO_NODE) return 0;
  return call.at(receiver)?.symbol?.symbolKind === 'type' ? 0 : 1;
}
