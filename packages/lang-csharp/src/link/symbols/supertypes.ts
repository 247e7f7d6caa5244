import { construct, system } from './core-types.js';
import type { TypeDefinition } from './definitions.js';
import { isInterface, isOpaque, type NamedType, NONE, sameType, seenFrom, type Type } from './types.js';

// What any type, not only a definition, inherits.

/** The named types whose members a value of this type has. Interfaces do not bring `object` along. */
export function memberSources(type: Type): readonly Type[] {
  switch (type.form) {
    case 'named':
      return [type];
    case 'array':
      return [system('Array')];
    case 'anonymous':
      return [system('Object')];
    case 'typeParameter': {
      const constraints = type.parameter.allConstraints.filter((constraint) => constraint.form !== 'typeParameter');
      const classes = constraints.filter((constraint) => !isInterface(constraint));
      return classes.length > 0
        ? [...classes, ...constraints.filter(isInterface)]
        : [...constraints, system(type.parameter.isValueType ? 'ValueType' : 'Object')];
    }
    default:
      return NONE;
  }
}

const ARRAY_INTERFACES = ['IList', 'ICollection', 'IEnumerable', 'IReadOnlyList', 'IReadOnlyCollection'];

/** Whether it is one of the generic interfaces that a one-dimensional array implements. */
export function isArrayInterface(definition: TypeDefinition): boolean {
  return (
    definition.arity === 1 &&
    definition.namespace === 'System.Collections.Generic' &&
    ARRAY_INTERFACES.includes(definition.name)
  );
}

/** The constructions of `target` that the type is, derives from or implements. */
export function constructionsOf(type: Type, target: TypeDefinition): readonly NamedType[] {
  if (type.form === 'named') {
    if (type.definition === target) return [type];
    const found = type.definition.hierarchy.constructionsOf(target);
    return found.length === 0 || type.typeArguments.length === 0 ? found : found.map((base) => seenFrom(type, base));
  }
  if (type.form === 'array' && type.rank === 1 && isArrayInterface(target)) {
    return [{ ...target.selfReference, typeArguments: [type.element] }];
  }
  return distinct(memberSources(type).flatMap((source) => constructionsOf(source, target)));
}

function distinct<T extends Type>(types: readonly T[]): T[] {
  return types.filter((type, index) => types.findIndex((other) => sameType(type, other)) === index);
}

/** The unresolved names that the type is, derives from or implements. */
export function opaqueSupertypes(type: Type): readonly Type[] {
  if (isOpaque(type)) return [type];
  if (type.form === 'typeParameter') return memberSources(type).flatMap(opaqueSupertypes);
  if (type.form !== 'named') return NONE;
  const found = type.definition.hierarchy.opaqueSupertypes;
  return found.length === 0 ? found : found.map((base) => seenFrom(type, base));
}

export function hasOpaqueMembers(type: Type): boolean {
  if (type.form === 'named') return type.definition.hierarchy.hasOpaqueMembers;
  return isOpaque(type) || type.form === 'dynamic' || memberSources(type).some(hasOpaqueMembers);
}

export function baseTypeOf(type: Type): Type | undefined {
  if (type.form !== 'named') return memberSources(type).find((source) => !isInterface(source));
  const { base } = type.definition.hierarchy;
  return base && seenFrom(type, base);
}

export function interfacesOf(type: Type): readonly Type[] {
  if (type.form === 'named') return type.definition.hierarchy.interfaces.map((inherited) => seenFrom(type, inherited));
  const sources = memberSources(type);
  const ofArray =
    type.form === 'array' && type.rank === 1
      ? ARRAY_INTERFACES.map((name) => construct('System.Collections.Generic', name, [type.element]))
      : NONE;
  return distinct([...ofArray, ...sources.filter(isInterface), ...sources.flatMap(interfacesOf)]);
}
