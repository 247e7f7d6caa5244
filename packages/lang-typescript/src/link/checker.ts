import { Kind, Modifier, NO_NODE, type NodeId, Role } from '@codecharter/model';
import { Annotations } from './annotations.js';
import { Calls } from './calls.js';
import { arrayOf, awaited } from './library.js';
import { type Found, isStaticMember, Members } from './members.js';
import { type Entity, firstOf, Names } from './names.js';
import { narrowedTypeOf } from './narrowing.js';
import { Meaning } from './scopes.js';
import {
  initializerOf,
  isClass,
  isFunction,
  isMemberAccess,
  isTypeDeclaration,
  memberNameOf,
  parametersOf,
  receiverOf,
} from './syntax.js';
import {
  type Bindings,
  BOOLEAN,
  combine,
  lazily,
  libraryType,
  NO_BINDINGS,
  NUMBER,
  STRING,
  type Type,
} from './types.js';
import type { Unit } from './unit.js';

/** Gives the types that are declared or constructed, and follows them through members, calls and variables. */
export class Checker {
  readonly names: Names;
  readonly annotations: Annotations = new Annotations(this);
  readonly members: Members = new Members(this);
  readonly calls: Calls = new Calls(this);
  /** By unit and node. `null` is a type that is not known, or one that is being worked out. */
  private readonly known: (Map<NodeId, Type | null> | undefined)[] = [];
  private depth = 0;

  constructor(units: readonly Unit[]) {
    this.names = new Names(units);
  }

  /** What a name or member access refers to. */
  targetOf(unit: Unit, node: NodeId): Found | undefined {
    const { facts } = unit;
    if (isMemberAccess(facts.kind(node)))
      return this.members.find(this.typeOf(unit, receiverOf(facts, node)), memberNameOf(facts, node));
    const entity = this.names.entityAt(unit, node, Meaning.Value);
    return entity && { entity, bindings: NO_BINDINGS };
  }

  /** The type of an expression, or of what a variable, parameter or property declares. */
  typeOf(unit: Unit, node: NodeId): Type | undefined {
    if (node === NO_NODE) return undefined;
    let known = this.known[unit.index];
    if (!known) {
      known = new Map();
      this.known[unit.index] = known;
    }
    const remembered = known.get(node);
    if (remembered !== undefined) return remembered ?? undefined;
    if (this.depth >= DEEPEST_CHAIN) return undefined;
    known.set(node, null);
    this.depth++;
    const type = this.compute(unit, node);
    this.depth--;
    if (type) known.set(node, type);
    return type;
  }

  /** Frees the types of a file's expressions. */
  forget(unit: Unit): void {
    this.known[unit.index] = undefined;
  }

  typeOfEntity(entity: Entity | undefined, bindings: Bindings = NO_BINDINGS): Type | undefined {
    if (entity?.form !== 'declared') return entity && { form: 'value', entity };
    const { unit, nodes } = entity;
    const { facts } = unit;
    const node = firstOf(entity);
    const kind = facts.kind(node);
    if (kind === Kind.NamespaceDeclaration || isTypeDeclaration(kind)) return { form: 'value', entity };
    const written = kind === Kind.PropertyDeclaration ? propertyTypeOf(unit, node) : facts.child(node, Role.Type);
    const annotated = written === NO_NODE ? undefined : this.annotations.typeAt(unit, written, bindings);
    if (!isFunction(kind)) return written === NO_NODE ? this.typeOf(unit, node) : annotated;
    return annotated ?? { form: 'function', unit, nodes: nodes.filter((each) => facts.kind(each) === kind), bindings };
  }

  private compute(unit: Unit, node: NodeId): Type | undefined {
    const { facts } = unit;
    switch (facts.kind(node)) {
      case Kind.IdentifierName:
        return narrowedTypeOf(this, unit, node) ?? this.typeOfEntity(this.names.entityAt(unit, node, Meaning.Value));
      case Kind.SimpleMemberAccessExpression:
      case Kind.MemberBindingExpression:
        return (
          narrowedTypeOf(this, unit, node) ??
          this.members.typeOfMember(this.typeOf(unit, receiverOf(facts, node)), memberNameOf(facts, node))
        );
      case Kind.InvocationExpression:
      case Kind.TaggedTemplateExpression:
        return this.calls.typeOfCall(unit, node);
      case Kind.ThisExpression:
        return this.thisAt(unit, node);
      case Kind.BaseExpression:
        return this.superAt(unit, node);
      case Kind.ObjectCreationExpression:
        return this.calls.instanceOf(
          this.typeOf(unit, node + 1),
          this.annotations.argumentsAt(unit, node, NO_BINDINGS),
        );
      case Kind.AwaitExpression:
        return awaited(this.typeOf(unit, node + 1));
      case Kind.ParenthesizedExpression:
      case Kind.SuppressNullableWarningExpression:
      case Kind.SatisfiesExpression:
      case Kind.InstantiationExpression:
      case Kind.ExportAssignment:
        return this.typeOf(unit, node + 1);
      case Kind.AsExpression:
      case Kind.CastExpression: {
        const isCast = facts.kind(node) === Kind.CastExpression;
        const written = facts.child(node, isCast ? Role.Type : Role.Right);
        if (facts.name(written) === 'const')
          return this.typeOf(unit, facts.child(node, isCast ? Role.Expression : Role.Left));
        return this.annotations.typeAt(unit, written, NO_BINDINGS);
      }
      case Kind.ConditionalAccessExpression:
        return this.typeOf(unit, facts.child(node, Role.WhenNotNull));
      case Kind.ElementAccessExpression:
      case Kind.ElementBindingExpression:
        return this.members.indexed(this.typeOf(unit, receiverOf(facts, node)));
      case Kind.SimpleAssignmentExpression:
      case Kind.LogicalAndExpression:
        return this.typeOf(unit, facts.child(node, Role.Right));
      case Kind.LogicalOrExpression:
      case Kind.CoalesceExpression:
      case Kind.CoalesceAssignmentExpression:
      case Kind.LogicalOrAssignmentExpression:
        return this.either(unit, node + 1, facts.child(node, Role.Right));
      case Kind.ConditionalExpression:
        return this.either(unit, facts.child(node, Role.WhenTrue), facts.child(node, Role.WhenFalse));
      case Kind.AnonymousObjectCreationExpression:
        return { form: 'object', unit, node, bindings: NO_BINDINGS };
      case Kind.AnonymousObjectMemberDeclarator:
        return this.typeOf(unit, facts.child(node, Role.Expression));
      case Kind.CollectionExpression:
        return arrayOf(lazily(() => this.elementsOf(unit, node)));
      case Kind.ParenthesizedLambdaExpression:
      case Kind.AnonymousMethodExpression:
        return { form: 'function', unit, nodes: [node], bindings: NO_BINDINGS };
      case Kind.ClassExpression:
        return { form: 'value', entity: { form: 'declared', unit, nodes: [node] } };
      case Kind.ImportExpression:
        return libraryType('Promise', () =>
          this.typeOfEntity(this.names.imported(unit.imports.get(node), '*', Meaning.Value)),
        );
      case Kind.StringLiteralExpression:
      case Kind.InterpolatedStringExpression:
        return STRING;
      case Kind.NumericLiteralExpression:
        return NUMBER;
      case Kind.TrueLiteralExpression:
      case Kind.FalseLiteralExpression:
      case Kind.LogicalNotExpression:
      case Kind.EqualsExpression:
      case Kind.NotEqualsExpression:
        return BOOLEAN;
      case Kind.NullLiteralExpression:
        return libraryType('null');
      default:
        return this.typeOfVariable(unit, node);
    }
  }

  private typeOfVariable(unit: Unit, node: NodeId): Type | undefined {
    const { facts } = unit;
    switch (facts.kind(node)) {
      case Kind.VariableDeclarator:
      case Kind.Parameter: {
        const written = facts.child(node, Role.Type);
        if (written !== NO_NODE) return this.annotations.typeAt(unit, written, NO_BINDINGS);
        const contextual = facts.kind(node) === Kind.Parameter ? this.calls.contextualTypeOf(unit, node) : undefined;
        return contextual ?? this.typeOf(unit, initializerOf(facts, node));
      }
      case Kind.ForEachStatement:
      case Kind.ForEachVariableStatement:
        return facts.modifiers(node) & Modifier.In
          ? STRING
          : this.annotations.elementOf(this.typeOf(unit, facts.child(node, Role.Expression)));
      case Kind.SingleVariableDesignation:
      case Kind.ObjectBindingPattern:
      case Kind.ArrayBindingPattern:
        return this.typeOf(unit, facts.parent(node));
      case Kind.BindingElement: {
        const pattern = facts.parent(node);
        const whole = this.typeOf(unit, pattern);
        if (facts.modifiers(node) & Modifier.Params) return whole;
        return facts.kind(pattern) === Kind.ObjectBindingPattern
          ? this.members.typeOfMember(whole, facts.name(node))
          : this.annotations.elementOf(whole, facts.children(pattern).indexOf(node));
      }
      default:
        return undefined;
    }
  }

  private either(unit: Unit, first: NodeId, second: NodeId): Type | undefined {
    return combine('union', [this.typeOf(unit, first), this.typeOf(unit, second)]);
  }

  private elementsOf(unit: Unit, array: NodeId): Type | undefined {
    const { facts } = unit;
    const types = facts
      .children(array)
      .slice(0, MOST_ELEMENTS)
      .map((element) => {
        const type = this.typeOf(unit, element + 1);
        return facts.kind(element) === Kind.SpreadElement ? this.annotations.elementOf(type) : type;
      });
    return combine('union', types);
  }

  private thisAt(unit: Unit, node: NodeId): Type | undefined {
    const { facts } = unit;
    for (let at = facts.parent(node); at > 0; at = facts.parent(at)) {
      const kind = facts.kind(at);
      const parent = facts.parent(at);
      const first =
        kind === Kind.ParenthesizedLambdaExpression || !isFunction(kind)
          ? NO_NODE
          : facts.child(facts.child(at, Role.ParameterList), Role.Parameters);
      if (facts.name(first) === 'this') return this.typeOf(unit, first);
      if (facts.role(at) === Role.Members && isClass(facts.kind(parent))) {
        const self = this.annotations.selfOf(unit, parent);
        return isStaticMember(facts, at) ? { form: 'value', entity: self.declared } : self;
      }
      if (kind === Kind.AnonymousMethodExpression || kind === Kind.LocalFunctionStatement) {
        if (facts.kind(parent) !== Kind.AnonymousObjectMemberDeclarator) return undefined;
        return this.calls.expectedAt(unit, facts.parent(parent)) ?? this.typeOf(unit, facts.parent(parent));
      }
    }
    return undefined;
  }

  private superAt(unit: Unit, node: NodeId): Type | undefined {
    const self = this.thisAt(unit, node);
    if (self?.form === 'instance') return this.members.basesOf(self)[0];
    if (self?.form !== 'value' || self.entity.form !== 'declared') return undefined;
    const { facts } = unit;
    return this.typeOf(
      unit,
      facts.child(facts.child(facts.child(firstOf(self.entity), Role.BaseList), Role.Types), Role.Expression),
    );
  }
}

/** Keeps the stack from overflowing on generated code. */
const DEEPEST_CHAIN = 400;
const MOST_ELEMENTS = 32;

/** The annotation of a property signature, of a getter, or of a setter's parameter. */
export function propertyTypeOf({ facts }: Unit, property: NodeId): NodeId {
  const written = facts
    .children(facts.child(property, Role.AccessorList))
    .map((accessor) =>
      facts.kind(accessor) === Kind.GetAccessorDeclaration
        ? facts.child(accessor, Role.ReturnType)
        : facts.child(parametersOf(facts, accessor)[0] ?? NO_NODE, Role.Type),
    );
  return written.find((node) => node !== NO_NODE) ?? facts.child(property, Role.Type);
}
