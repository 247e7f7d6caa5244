import { Modifier } from '@codecharter/model';
import { construct, system, taskOf } from '../symbols/core-types.js';
import type { Signature } from '../symbols/definitions.js';
import { findLibraryType } from '../symbols/library-symbols.js';
import { BY_REFERENCE } from '../symbols/overrides.js';
import { constructionsOf, isArrayInterface, opaqueSupertypes } from '../symbols/supertypes.js';
import { firstArgument, NONE, seenFrom, systemName, type Type, UNKNOWN } from '../symbols/types.js';
import { isSpan } from './type-conversions.js';

// What the language reads from the shape of a type: delegates, tasks and collections.

export interface DelegateShape {
  readonly parameterTypes: readonly Type[];
  readonly returnType: Type;
  readonly signature: Signature;
}

export function isExpressionTree(type: Type): boolean {
  return type.form === 'named' && type.definition.qualifiedName === 'System.Linq.Expressions.Expression`1';
}

/** For a delegate type, or an expression tree of one. */
export function delegateShape(type: Type): DelegateShape | undefined {
  const delegate = isExpressionTree(type) ? firstArgument(type) : type;
  const signature = delegate.form === 'named' ? delegate.definition.invokeMethod : undefined;
  if (delegate.form !== 'named' || signature === undefined) return undefined;
  return {
    parameterTypes: signature.parameters.map((parameter) => seenFrom(delegate, parameter.type)),
    returnType: seenFrom(delegate, signature.type),
    signature,
  };
}

/** The `Func` or `Action` that the compiler picks for a signature. */
export function functionType(parameterTypes: readonly Type[], returnType: Type): Type {
  if (systemName(returnType) === 'Void') return construct('System', 'Action', parameterTypes);
  return construct('System', 'Func', [...parameterTypes, returnType]);
}

export function passingMode(signature: Signature, index: number): Modifier {
  return (signature.parameters[index]?.modifiers ?? 0) & BY_REFERENCE;
}

/** What an `async` function with this return type returns: `void` for `Task`. Undefined if it cannot be async. */
export function asyncResult(type: Type): Type | undefined {
  if (type.form !== 'named') return type.form === 'unknown' || type.form === 'unresolved' ? UNKNOWN : undefined;
  const { definition } = type;
  if (definition.systemName === 'Void') return type;
  const isTask = definition.namespace === 'System.Threading.Tasks' && /^(Value)?Task$/.test(definition.name);
  if (!isTask && !definition.hasAttribute('AsyncMethodBuilder')) return undefined;
  return type.typeArguments[0] ?? system('Void');
}

export function asyncReturnType(result: Type): Type {
  return taskOf(systemName(result) === 'Void' ? undefined : result);
}

/** The `T` of the one `IEnumerable<T>` or `IAsyncEnumerable<T>` that the type implements. */
export function sequenceElement(type: Type, isAsync = false): Type | undefined {
  if (type.form === 'array') return type.element;
  const generic = findLibraryType('System.Collections.Generic', isAsync ? 'IAsyncEnumerable`1' : 'IEnumerable`1');
  const [construction] = generic ? constructionsOf(type, generic) : NONE;
  if (construction) return firstArgument(construction);
  if (opaqueSupertypes(type).length > 0) return UNKNOWN;
  const plain = findLibraryType('System.Collections', 'IEnumerable');
  return plain && constructionsOf(type, plain).length > 0 ? system('Object') : undefined;
}

/** The element type, if a collection expression or a `params` list can have this type. */
export function collectionElement(type: Type): Type | undefined {
  if (type.form === 'array') return type.rank === 1 ? type.element : undefined;
  if (type.form === 'typeParameter') return sequenceElement(type);
  if (type.form !== 'named') return undefined;
  const { definition } = type;
  if (isSpan(type) || isArrayInterface(definition)) return firstArgument(type);
  if (definition.hasAttribute('CollectionBuilder')) return sequenceElement(type);
  const cannotBeCreated = definition.modifiers & Modifier.Abstract || definition.systemName === 'String';
  return cannotBeCreated ? undefined : sequenceElement(type);
}
