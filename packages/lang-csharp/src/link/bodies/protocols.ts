import { Modifier, NO_NODE } from '@codecharter/model';
import type { Match } from '../calls/applicability.js';
import { findMembers } from '../calls/member-lookup.js';
import { resolvePatternCall } from '../calls/method-groups.js';
import { type Argument, argument, value } from '../calls/operands.js';
import { asyncResult, sequenceElement } from '../calls/shapes.js';
import type { Scope } from '../names/scope.js';
import { isOpaque, NONE, seenFrom, type Type, tupleElements, UNKNOWN } from '../symbols/types.js';
import type { Binder } from './binder.js';

// The calls that the compiler makes by pattern: for `await`, `foreach` and deconstruction.

function call(
  binder: Binder,
  receiver: Type,
  name: string,
  args: readonly Argument[],
  scope: Scope,
): Match | undefined {
  const [match, rival] = resolvePatternCall(value(NO_NODE, receiver), name, args, scope);
  if (rival) return undefined;
  binder.recorder?.useImport(match?.candidate.via);
  return match;
}

export function awaitedType(binder: Binder, type: Type, scope: Scope): Type {
  if (type.form === 'dynamic') return type;
  const result = type.form === 'named' && !type.definition.project ? asyncResult(type) : undefined;
  if (result) return result;
  const awaiter = call(binder, type, 'GetAwaiter', NONE, scope)?.returnType;
  return (awaiter && call(binder, awaiter, 'GetResult', NONE, scope)?.returnType) ?? UNKNOWN;
}

export function iterationType(binder: Binder, type: Type, isAsync: boolean, scope: Scope): Type {
  if (type.form === 'array') return type.element;
  if (type.form === 'dynamic') return type;
  const enumerator = call(binder, type, isAsync ? 'GetAsyncEnumerator' : 'GetEnumerator', NONE, scope)?.returnType;
  const [current] = enumerator ? findMembers(enumerator, 'Current', scope) : NONE;
  return current ? seenFrom(current.owner, current.symbol.type) : (sequenceElement(type, isAsync) ?? UNKNOWN);
}

export function deconstructedTypes(binder: Binder, type: Type, count: number, scope: Scope): readonly Type[] {
  const elements = isOpaque(type) ? NONE : tupleElements(type);
  if (elements) return elements;
  const outputs = Array<Argument>(count).fill(argument({ form: 'any', node: NO_NODE, type: undefined }, Modifier.Out));
  return call(binder, type, 'Deconstruct', outputs, scope)?.parameterTypes.slice(-count) ?? NONE;
}
