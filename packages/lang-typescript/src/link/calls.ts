import { Kind, Modifier, NO_NODE, type NodeId, Role } from '@codecharter/model';
import type { Checker } from './checker.js';
import { callbackParameterOf, resultOfGlobal, resultOfMethod } from './library.js';
import { firstOf } from './names.js';
import { Meaning } from './scopes.js';
import {
  argumentsOf,
  initializerOf,
  isClass,
  isLambda,
  isMemberAccess,
  memberNameOf,
  parametersOf,
  receiverOf,
  typeParametersOf,
  unwrapped,
  wrapped,
} from './syntax.js';
import { type Bindings, type Callable, combine, type Lazy, lazily, NO_BINDINGS, type Type } from './types.js';
import type { Unit } from './unit.js';

/** A call or a `new`. */
interface Site {
  readonly unit: Unit;
  readonly node: NodeId;
}

/** What calls return, and what their callbacks take, as far as signatures say it. A body is never read. */
export class Calls {
  constructor(private readonly checker: Checker) {}

  typeOfCall(unit: Unit, node: NodeId): Type | undefined {
    const { checker } = this;
    const { facts } = unit;
    if (unit.imports.has(node)) return checker.typeOfEntity(checker.names.entityAt(unit, node, Meaning.Value));
    const callee = checker.typeOf(unit, node + 1);
    if (callee?.form === 'value' && callee.entity.form === 'external') {
      const values = argumentsOf(facts, node);
      const { module, name } = callee.entity;
      return module === ''
        ? resultOfGlobal(name, () => checker.typeOf(unit, values[0] ?? NO_NODE), values.length)
        : undefined;
    }
    if (callee) return this.resultOf(callee, { unit, node });
    const access = unwrapped(facts, node + 1);
    if (!isMemberAccess(facts.kind(access))) return undefined;
    const receiver = checker.typeOf(unit, receiverOf(facts, access));
    const name = memberNameOf(facts, access);
    if (receiver?.form === 'function' && (name === 'bind' || name === 'call' || name === 'apply'))
      return name === 'bind' ? receiver : this.resultOf(receiver);
    return resultOfMethod(checker.annotations.apparent(receiver), name);
  }

  resultOf(callee: Type | undefined, site?: Site): Type | undefined {
    if (callee?.form === 'union')
      return combine(
        'union',
        callee.types.map((each) => this.resultOf(each, site)),
      );
    const callable = this.callableOf(callee);
    if (!callable) return undefined;
    const { unit } = callable;
    const results = overloadsFor(callable, site).map((signature) =>
      this.checker.annotations.typeAt(
        unit,
        unit.facts.child(signature, Role.ReturnType),
        this.bindingsFor(callable, signature, site),
      ),
    );
    return combine('union', results);
  }

  /** What `new` on a value of this type gives. */
  instanceOf(type: Type | undefined, typeArguments: readonly Lazy[]): Type | undefined {
    const apparent = this.checker.annotations.apparent(type);
    if (apparent?.form === 'function') return this.resultOf(apparent);
    if (apparent?.form !== 'value') {
      const signature = this.checker.members.find(apparent, 'constructor');
      const isSignature =
        signature?.entity.form === 'declared' &&
        !isClass(signature.entity.unit.facts.kind(signature.entity.unit.facts.parent(firstOf(signature.entity))));
      return isSignature ? this.resultOf(this.checker.typeOfEntity(signature.entity, signature.bindings)) : undefined;
    }
    const { entity } = apparent;
    if (entity.form !== 'declared') return this.checker.annotations.instantiate(entity, typeArguments);
    const node = entity.nodes.find((each) => isClass(entity.unit.facts.kind(each)));
    return node === undefined ? undefined : { ...this.checker.annotations.selfOf(entity.unit, node), typeArguments };
  }

  /** The type that a parameter without an annotation gets from where its function stands. */
  contextualTypeOf(unit: Unit, parameter: NodeId): Type | undefined {
    const { facts } = unit;
    const owner = facts.parent(facts.parent(parameter));
    const index = parametersOf(facts, owner).indexOf(parameter);
    const whole = wrapped(facts, owner);
    const argument = facts.parent(whole);
    if (facts.kind(argument) === Kind.Argument && facts.parent(argument) === argument - 1) {
      const access = unwrapped(facts, facts.parent(argument - 1) + 1);
      const receiver = isMemberAccess(facts.kind(access))
        ? this.checker.typeOf(unit, receiverOf(facts, access))
        : undefined;
      const element =
        receiver &&
        callbackParameterOf(this.checker.annotations.apparent(receiver), memberNameOf(facts, access), index);
      if (element) return element;
    }
    const expected = isLambda(facts.kind(owner))
      ? this.expectedAt(unit, whole)
      : this.checker.annotations.typeAt(unit, facts.child(owner, Role.Type), NO_BINDINGS);
    const callable = this.callableOf(expected);
    const counterpart = callable && parametersOf(callable.unit.facts, callable.nodes[0] as NodeId)[index];
    if (!callable || counterpart === undefined) return undefined;
    return this.checker.annotations.typeAt(
      callable.unit,
      callable.unit.facts.child(counterpart, Role.Type),
      callable.bindings,
    );
  }

  /** The type that the place of an expression asks for. */
  expectedAt(unit: Unit, node: NodeId): Type | undefined {
    const { facts } = unit;
    const { annotations, members } = this.checker;
    const parent = facts.parent(node);
    switch (facts.kind(parent)) {
      case Kind.EqualsValueClause:
        return annotations.typeAt(unit, facts.child(facts.parent(parent), Role.Type), NO_BINDINGS);
      case Kind.AsExpression:
      case Kind.SatisfiesExpression:
        return annotations.typeAt(unit, facts.child(parent, Role.Right), NO_BINDINGS);
      case Kind.AnonymousObjectMemberDeclarator:
        return members.typeOfMember(this.expectedAt(unit, wrapped(facts, facts.parent(parent))), facts.name(parent));
      case Kind.ExpressionElement:
        return annotations.elementOf(this.expectedAt(unit, wrapped(facts, facts.parent(parent))));
      case Kind.Argument:
      case Kind.AttributeArgument:
        return this.parameterTypeFor({ unit, node: facts.parent(facts.parent(parent)) }, node);
      default:
        return undefined;
    }
  }

  private parameterTypeFor(site: Site, value: NodeId): Type | undefined {
    const { checker } = this;
    const kind = site.unit.facts.kind(site.node);
    if (kind !== Kind.InvocationExpression && kind !== Kind.Attribute && kind !== Kind.ObjectCreationExpression)
      return undefined;
    const callee =
      kind === Kind.ObjectCreationExpression
        ? checker.members.typeOfMember(checker.typeOf(site.unit, site.node), 'constructor')
        : checker.typeOf(site.unit, site.node + 1);
    const callable = this.callableOf(callee);
    if (!callable) return undefined;
    const { facts } = callable.unit;
    const index = argumentsOf(site.unit.facts, site.node).indexOf(value);
    const types = overloadsFor(callable, site).map((signature) => {
      const written = facts.child(parametersOf(facts, signature)[index] ?? NO_NODE, Role.Type);
      return checker.annotations.typeAt(callable.unit, written, this.bindingsFor(callable, signature, site));
    });
    return combine('union', types);
  }

  private callableOf(type: Type | undefined): Callable | undefined {
    const apparent = this.checker.annotations.apparent(type);
    if (!apparent || apparent.form === 'function') return apparent;
    if (apparent.form === 'union' || apparent.form === 'intersection')
      return apparent.types.map((each) => this.callableOf(each)).find(Boolean);
    const signature = this.checker.members.find(apparent, '()');
    return signature?.entity.form === 'declared'
      ? { ...signature.entity, form: 'function', bindings: signature.bindings }
      : undefined;
  }

  /** A type parameter is taken from the call's type arguments, or from an argument whose type is plainly it. */
  private bindingsFor({ unit, bindings }: Callable, signature: NodeId, site: Site | undefined): Bindings {
    const own = typeParametersOf(unit.facts, signature);
    if (own.length === 0) return bindings;
    const written = site ? this.checker.annotations.argumentsAt(site.unit, site.node, NO_BINDINGS) : [];
    const parameters = new Map(bindings.parameters);
    for (const [index, parameter] of own.entries()) {
      parameters.set(
        parameter,
        written[index] ?? lazily(() => site && this.infer(unit, signature, unit.facts.name(parameter), site)),
      );
    }
    return { parameters, self: bindings.self };
  }

  private infer({ facts }: Unit, signature: NodeId, name: string, site: Site): Type | undefined {
    const values = argumentsOf(site.unit.facts, site.node);
    for (const [index, parameter] of parametersOf(facts, signature).entries()) {
      const value = values[index];
      if (value === undefined || facts.modifiers(parameter) & Modifier.Params) break;
      let written = facts.child(parameter, Role.Type);
      if (facts.name(written) === 'readonly') written++;
      const isIt = (node: NodeId): boolean => facts.kind(node) === Kind.IdentifierName && facts.name(node) === name;
      const parts = facts.kind(written) === Kind.UnionType ? facts.children(written) : [written];
      const isPlain = parts.some(isIt) && parts.every((part) => isIt(part) || facts.kind(part) === Kind.PredefinedType);
      const isArray = facts.kind(written) === Kind.ArrayType && isIt(written + 1);
      const isWrapped = parts.some((part) =>
        facts.kind(part) === Kind.GenericName
          ? isIt(part + 2)
          : facts.kind(part) === Kind.ConstructorType && isIt(facts.child(part, Role.ReturnType)),
      );
      if (!isPlain && !isArray && !isWrapped) continue;
      const type = this.checker.typeOf(site.unit, value);
      // A class that is passed for `Constructor<T>` says what `T` is.
      if (isWrapped) return type?.form === 'value' ? this.instanceOf(type, []) : undefined;
      return isArray ? this.checker.annotations.elementOf(type) : type;
    }
    return undefined;
  }
}

/** The signatures that take as many arguments as the call has. An implementation hides behind its overloads. */
function overloadsFor({ unit: { facts }, nodes }: Callable, site: Site | undefined): readonly NodeId[] {
  if (nodes.length === 1) return nodes;
  const visible = nodes.filter((node) => facts.child(node, Role.Body) === NO_NODE);
  const count = site ? argumentsOf(site.unit.facts, site.node).length : 0;
  const fitting = visible.filter((node) => {
    const parameters = parametersOf(facts, node);
    const required = parameters.filter((each) => !isOptional(facts, each)).length;
    return (
      count >= required &&
      (count <= parameters.length || parameters.some((each) => facts.modifiers(each) & Modifier.Params))
    );
  });
  return site && fitting.length > 0 ? fitting : visible;
}

export function isOptional(facts: Unit['facts'], parameter: NodeId): boolean {
  return (
    (facts.modifiers(parameter) & (Modifier.Params | Modifier.Implicit)) !== 0 ||
    initializerOf(facts, parameter) !== NO_NODE
  );
}
