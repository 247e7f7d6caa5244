import { ancestorWhere, Kind, NO_NODE, type NodeId, Role } from '@codecharter/model';
import type { Checker } from './checker.js';
import { arrayOf, awaited, elementOf } from './library.js';
import { type Declared, type Entity, firstOf } from './names.js';
import { Meaning } from './scopes.js';
import { isTypeDeclaration, typeArgumentsOf, typeParametersOf } from './syntax.js';
import {
  type Bindings,
  BOOLEAN,
  combine,
  type Instance,
  type Lazy,
  lazily,
  libraryType,
  NO_BINDINGS,
  STRING,
  type Type,
} from './types.js';
import type { Unit } from './unit.js';

const KEEPS_MEMBERS = new Set([
  'Partial',
  'Required',
  'Readonly',
  'NonNullable',
  'NoInfer',
  'Pick',
  'Exclude',
  'Extract',
]);
/** No real alias unfolds this deep without reaching a member. */
const DEEPEST_ALIAS = 24;

/** Reads written types. */
export class Annotations {
  private readonly aliases = new Map<number, Type | undefined>();
  private readonly unfolding: number[] = [];

  constructor(private readonly checker: Checker) {}

  typeAt(unit: Unit, node: NodeId, bindings: Bindings): Type | undefined {
    const { facts } = unit;
    switch (facts.kind(node)) {
      case Kind.IdentifierName:
      case Kind.GenericName:
      case Kind.QualifiedName:
      case Kind.ImportType:
        return this.named(unit, node, bindings);
      case Kind.PredefinedType: {
        const name = facts.name(node);
        if (name === 'this') return bindings.self ?? this.selfAround(unit, node);
        return name === 'any' || name === 'unknown' ? undefined : name === 'string' ? STRING : libraryType(name);
      }
      case Kind.ArrayType:
        return arrayOf(this.later(unit, node + 1, bindings));
      case Kind.UnionType:
      case Kind.IntersectionType:
        return combine(
          facts.kind(node) === Kind.UnionType ? 'union' : 'intersection',
          facts.children(node).map((part) => this.typeAt(unit, part, bindings)),
        );
      case Kind.TypeLiteral:
        return { form: 'object', unit, node, bindings };
      case Kind.FunctionType:
      case Kind.ConstructorType:
        return { form: 'function', unit, nodes: [node], bindings };
      case Kind.TupleType:
        return { form: 'tuple', elements: facts.children(node).map((element) => this.later(unit, element, bindings)) };
      case Kind.TypeOperator:
        return facts.name(node) === 'readonly' ? this.typeAt(unit, node + 1, bindings) : undefined;
      case Kind.TypeQuery:
        return facts.kind(node + 1) === Kind.ImportType
          ? this.checker.typeOfEntity(this.checker.names.entityAt(unit, node + 1, Meaning.Value))
          : this.checker.typeOf(unit, node + 1);
      case Kind.IndexedAccessType: {
        const object = this.typeAt(unit, node + 1, bindings);
        const index = facts.subtreeEnd(node + 1);
        const member =
          facts.kind(index) === Kind.LiteralType
            ? this.checker.members.typeOfMember(object, facts.name(index))
            : undefined;
        return member ?? this.checker.members.indexed(object);
      }
      case Kind.MappedType:
        return this.mapped(unit, node, bindings);
      case Kind.TypePredicate:
        return BOOLEAN;
      default:
        return undefined;
    }
  }

  later(unit: Unit, node: NodeId, bindings: Bindings): Lazy {
    return lazily(() => this.typeAt(unit, node, bindings));
  }

  argumentsAt(unit: Unit, node: NodeId, bindings: Bindings): Lazy[] {
    return typeArgumentsOf(unit.facts, node).map((argument) => this.later(unit, argument, bindings));
  }

  /** Binds each declaration's type parameters by position; one without an argument gets its default. */
  bind({ unit, nodes }: Pick<Declared, 'unit' | 'nodes'>, typeArguments: readonly Lazy[], self?: Type): Bindings {
    const parameters = new Map<NodeId, Lazy>();
    const bindings = { parameters, self };
    for (const node of nodes) {
      for (const [index, parameter] of typeParametersOf(unit.facts, node).entries()) {
        parameters.set(
          parameter,
          typeArguments[index] ?? this.later(unit, unit.facts.child(parameter, Role.Default), bindings),
        );
      }
    }
    return bindings;
  }

  /** The type as its own members see it. */
  selfOf(unit: Unit, node: NodeId): Instance {
    const { facts } = unit;
    const named = unit.scopes.find(facts.parent(node), facts.name(node), Meaning.Type);
    const nodes = named?.includes(node) ? named.filter((each) => isTypeDeclaration(facts.kind(each))) : [node];
    const typeArguments = typeParametersOf(facts, node).map(
      (parameter): Lazy =>
        () => ({ form: 'parameter', unit, node: parameter }),
    );
    return { form: 'instance', declared: { form: 'declared', unit, nodes }, typeArguments };
  }

  /** The type that a name with these arguments stands for. */
  instantiate(entity: Entity | undefined, typeArguments: readonly Lazy[]): Type | undefined {
    if (entity?.form === 'external')
      return { form: 'library', module: entity.module, name: entity.name, typeArguments };
    if (entity?.form !== 'declared') return undefined;
    const isAlias = entity.unit.facts.kind(firstOf(entity)) === Kind.TypeAliasDeclaration;
    return isAlias ? this.unfold(entity, typeArguments) : { form: 'instance', declared: entity, typeArguments };
  }

  private selfAround(unit: Unit, node: NodeId): Type | undefined {
    const around = ancestorWhere(unit.facts, node, isTypeDeclaration);
    return around === NO_NODE ? undefined : this.selfOf(unit, around);
  }

  private named(unit: Unit, node: NodeId, bindings: Bindings): Type | undefined {
    const entity = this.checker.names.entityAt(unit, node, Meaning.Type);
    if (
      entity?.form === 'declared' &&
      entity.unit === unit &&
      unit.facts.kind(firstOf(entity)) === Kind.TypeParameter
    ) {
      const bound = bindings.parameters.get(firstOf(entity));
      return bound ? bound() : { form: 'parameter', unit, node: firstOf(entity) };
    }
    const typeArguments = this.argumentsAt(unit, node, bindings);
    const [first] = typeArguments;
    if (entity?.form !== 'external' || entity.module !== '' || !first) return this.instantiate(entity, typeArguments);
    if (KEEPS_MEMBERS.has(entity.name)) return first();
    if (entity.name === 'Awaited') return awaited(first());
    if (entity.name === 'ReturnType') return this.checker.calls.resultOf(first());
    if (entity.name === 'InstanceType') return this.checker.calls.instanceOf(first(), []);
    if (entity.name !== 'Omit') return this.instantiate(entity, typeArguments);
    const { facts } = unit;
    const keys = typeArgumentsOf(facts, node)[1] ?? NO_NODE;
    const type = first();
    return type && { form: 'omit', type, names: [keys, ...facts.children(keys)].map((key) => facts.name(key)) };
  }

  private unfold(alias: Declared, typeArguments: readonly Lazy[]): Type | undefined {
    const { unit } = alias;
    const id = unit.idOf(firstOf(alias));
    const isPlain = typeArguments.length === 0;
    if (isPlain && this.aliases.has(id)) return this.aliases.get(id);
    // An alias may stand within its own arguments, but one that is its own definition does not compile.
    if (
      this.unfolding.length > DEEPEST_ALIAS ||
      this.unfolding.filter((each) => each === id).length > (isPlain ? 0 : 2)
    )
      return undefined;
    this.unfolding.push(id);
    try {
      const type = this.typeAt(unit, unit.facts.child(firstOf(alias), Role.Type), this.bind(alias, typeArguments));
      if (isPlain) this.aliases.set(id, type);
      return type;
    } finally {
      this.unfolding.pop();
    }
  }

  /** `{ [K in keyof T]: T[K] }` has the members of `T`; any other mapped type is read as a record. */
  private mapped(unit: Unit, node: NodeId, bindings: Bindings): Type | undefined {
    const { facts } = unit;
    const keys = facts.child(node + 1, Role.Constraints);
    const value = facts.child(node, Role.Type);
    if (facts.name(keys) === 'keyof' && facts.kind(value) === Kind.IndexedAccessType)
      return this.typeAt(unit, keys + 1, bindings);
    return libraryType('Record', () => STRING, this.later(unit, value, bindings));
  }

  /** The type itself, or for a type parameter what it is known to extend. */
  apparent(type: Type | undefined): Type | undefined {
    const seen: Type[] = [];
    let at = type;
    while (at?.form === 'parameter') {
      if (seen.push(at) > DEEPEST_ALIAS) return undefined;
      at = this.typeAt(at.unit, at.unit.facts.child(at.node, Role.Constraints), NO_BINDINGS);
    }
    return at;
  }

  elementOf(type: Type | undefined, index?: number): Type | undefined {
    return elementOf(this.apparent(type), index);
  }
}
