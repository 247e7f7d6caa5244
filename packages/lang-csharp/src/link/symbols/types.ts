import type { UnresolvedName } from '@codecharter/model';
import type { TypeDefinition, TypeParameter } from './definitions.js';

// Types as they are used. Each is also the model's `TypeReference`. They are not interned: compare with `sameType`.

export type TupleNames = readonly (string | undefined)[];

export interface NamedType {
  readonly form: 'named';
  readonly definition: TypeDefinition;
  readonly typeArguments: readonly Type[];
  readonly tupleNames: TupleNames | undefined;
}

export interface ElementType {
  readonly form: 'array' | 'pointer';
  readonly element: Type;
  readonly rank: number;
}

export interface ParameterType {
  readonly form: 'typeParameter';
  readonly parameter: TypeParameter;
}

export interface UnresolvedType extends UnresolvedName {
  readonly form: 'unresolved';
  readonly typeArguments: readonly Type[];
}

export interface AnonymousType {
  readonly form: 'anonymous';
  readonly names: readonly string[];
  readonly types: readonly Type[];
}

export type Type =
  | NamedType
  | ElementType
  | ParameterType
  | UnresolvedType
  | AnonymousType
  | { readonly form: 'unknown' }
  | { readonly form: 'dynamic' };

export const UNKNOWN: Type = { form: 'unknown' };
export const DYNAMIC: Type = { form: 'dynamic' };
export const NONE: readonly never[] = [];

export function named(definition: TypeDefinition, typeArguments: readonly Type[], tupleNames?: TupleNames): NamedType {
  return { form: 'named', definition, typeArguments, tupleNames };
}

export function arrayOf(element: Type, rank = 1): Type {
  return { form: 'array', element, rank };
}

export function pointerTo(element: Type): Type {
  return { form: 'pointer', element, rank: 0 };
}

/** For a library type directly in `System`, its name with arity: `Int32`, ``Span`1``. Otherwise `''`. */
export function systemName(type: Type): string {
  return type.form === 'named' ? type.definition.systemName : '';
}

export function firstArgument(type: Type): Type {
  return (type.form === 'named' && type.typeArguments[0]) || UNKNOWN;
}

export function isNullable(type: Type): boolean {
  return systemName(type) === 'Nullable`1';
}

export function withoutNullable(type: Type): Type {
  return isNullable(type) ? firstArgument(type) : type;
}

export function isEnum(type: Type): boolean {
  return type.form === 'named' && type.definition.kind === 'Enum';
}

export function isInterface(type: Type): boolean {
  return type.form === 'named' && type.definition.kind === 'Interface';
}

/** Whether we know nothing of the type's members and bases. */
export function isOpaque(type: Type): boolean {
  return type.form === 'unknown' || type.form === 'unresolved';
}

export function isValueType(type: Type): boolean {
  if (type.form === 'named') return type.definition.kind === 'Struct' || type.definition.kind === 'Enum';
  return type.form === 'typeParameter' && type.parameter.isValueType;
}

export function isReferenceType(type: Type): boolean {
  if (type.form === 'named') return !isValueType(type);
  if (type.form === 'typeParameter') return type.parameter.isReferenceType;
  return type.form === 'array' || type.form === 'anonymous' || type.form === 'dynamic';
}

/** The elements of a tuple, flattened past the seventh; undefined for any other type. */
export function tupleElements(type: Type): readonly Type[] | undefined {
  if (type.form !== 'named' || !type.definition.isTuple) return undefined;
  const rest = type.typeArguments[7];
  return rest ? [...type.typeArguments.slice(0, 7), ...(tupleElements(rest) ?? [rest])] : type.typeArguments;
}

export function partsOf(type: Type): readonly Type[] {
  switch (type.form) {
    case 'named':
    case 'unresolved':
      return type.typeArguments;
    case 'array':
    case 'pointer':
      return [type.element];
    case 'anonymous':
      return type.types;
    default:
      return NONE;
  }
}

export function containsUnknown(type: Type): boolean {
  return type.form === 'unknown' || partsOf(type).some(containsUnknown);
}

export function sameTypes(left: readonly Type[], right: readonly Type[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) {
    if (!sameType(left[index] as Type, right[index] as Type)) return false;
  }
  return true;
}

/** Identity as the compiler sees it: tuple names do not count, and `dynamic` is `object`. */
export function sameType(left: Type, right: Type): boolean {
  if (left === right) return true;
  switch (left.form) {
    case 'named':
      if (right.form !== 'named') return right.form === 'dynamic' && left.definition.systemName === 'Object';
      return left.definition === right.definition && sameTypes(left.typeArguments, right.typeArguments);
    case 'array':
    case 'pointer':
      return right.form === left.form && left.rank === right.rank && sameType(left.element, right.element);
    case 'typeParameter':
      return right.form === 'typeParameter' && left.parameter === right.parameter;
    case 'unresolved':
      return right.form === 'unresolved' && sameName(left, right) && sameTypes(left.typeArguments, right.typeArguments);
    case 'anonymous':
      return (
        right.form === 'anonymous' && left.names.join() === right.names.join() && sameTypes(left.types, right.types)
      );
    case 'dynamic':
      return systemName(right) === 'Object';
    default:
      return false;
  }
}

/** Whether two unresolved names are written alike, apart from how far they are qualified. */
export function sameName(left: UnresolvedType, right: UnresolvedType): boolean {
  return (
    left.name === right.name &&
    left.typeArguments.length === right.typeArguments.length &&
    (left.qualifier.endsWith(right.qualifier) || right.qualifier.endsWith(left.qualifier))
  );
}

function substituteAll(types: readonly Type[], from: readonly TypeParameter[], to: readonly Type[]): readonly Type[] {
  let changed: Type[] | undefined;
  for (let index = 0; index < types.length; index++) {
    const type = substitute(types[index] as Type, from, to);
    if (type === types[index]) continue;
    changed ??= types.slice();
    changed[index] = type;
  }
  return changed ?? types;
}

/** Returns the same object if nothing changes. */
export function substitute(type: Type, from: readonly TypeParameter[], to: readonly Type[]): Type {
  if (from.length === 0) return type;
  switch (type.form) {
    case 'typeParameter':
      return from[type.parameter.index] === type.parameter ? (to[type.parameter.index] ?? UNKNOWN) : type;
    case 'named': {
      const typeArguments = substituteAll(type.typeArguments, from, to);
      return typeArguments === type.typeArguments ? type : named(type.definition, typeArguments, type.tupleNames);
    }
    case 'unresolved': {
      const typeArguments = substituteAll(type.typeArguments, from, to);
      return typeArguments === type.typeArguments ? type : { ...type, typeArguments };
    }
    case 'array':
    case 'pointer': {
      const element = substitute(type.element, from, to);
      return element === type.element ? type : { form: type.form, element, rank: type.rank };
    }
    default:
      return type;
  }
}

/** A type from a declaration inside `owner`'s definition, with `owner`'s arguments put in. */
export function seenFrom<T extends Type>(owner: NamedType | undefined, type: T): T extends NamedType ? NamedType : Type;
export function seenFrom(owner: NamedType | undefined, type: Type): Type {
  if (owner === undefined || owner.typeArguments.length === 0) return type;
  return substitute(type, owner.definition.allTypeParameters, owner.typeArguments);
}
