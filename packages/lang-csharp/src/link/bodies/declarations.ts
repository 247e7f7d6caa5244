import { Kind, type NodeId, Role } from '@codecharter/model';
import { constructorsOf } from '../calls/member-lookup.js';
import type { FileUnit } from '../names/file-unit.js';
import type { Scope } from '../names/scope.js';
import { resolveNamespaceOrType } from '../names/type-names.js';
import { usingTarget } from '../names/usings.js';
import { system } from '../symbols/core-types.js';
import { Variable } from '../symbols/definitions.js';
import type { SourceMember } from '../symbols/source-member.js';
import { declareParameters } from '../symbols/source-parts.js';
import type { TypePart } from '../symbols/source-type.js';
import { arrayOf, NONE, type Type, UNKNOWN } from '../symbols/types.js';
import { bindAttributes } from './attributes.js';
import type { Binder } from './binder.js';
import { bindValue } from './expressions.js';
import { bindBody, bindParameters, bindTypeParameters } from './functions.js';
import { bindArguments, bindOverloaded } from './invocations.js';
import { bindStatements } from './statements.js';

/** `node` has the argument list. */
function bindConstructorCall(binder: Binder, node: NodeId, type: Type, scope: Scope): void {
  const args = bindArguments(binder, binder.facts.child(node, Role.ArgumentList), scope);
  binder.record(node, undefined, bindOverloaded(binder, constructorsOf(type, scope), args)?.candidate.symbol);
}

function bindInitializer(binder: Binder, clause: NodeId, member: SourceMember, scope: Scope): void {
  if (clause < 0) return;
  // Here a primary constructor's parameters come before the members.
  const parameters = member.isStatic ? undefined : scope.type?.memberTable.primaryConstructor?.parameters;
  const target = member.kind === 'EnumMember' ? member.containingType.underlyingType : member.type;
  bindValue(binder, binder.facts.child(clause, Role.Value), scope.withVariables(parameters ?? NONE), target);
}

function bindFields(binder: Binder, part: TypePart, node: NodeId, scope: Scope): void {
  const { facts } = binder;
  const declaration = facts.child(node, Role.Declaration);
  bindAttributes(binder, node, scope);
  binder.type(facts.child(declaration, Role.Type), scope);
  for (const variable of facts.children(declaration, Role.Variables)) {
    const member = part.type.memberTable.declaredAt(part, variable);
    if (member) bindInitializer(binder, facts.child(variable, Role.Initializer), member, scope);
    for (const { operand } of bindArguments(binder, facts.child(variable, Role.ArgumentList), scope))
      binder.complete(operand);
  }
}

function bindAccessors(binder: Binder, node: NodeId, member: SourceMember, scope: Scope): void {
  const { facts } = binder;
  for (const accessor of facts.children(facts.child(node, Role.AccessorList))) {
    if (facts.subtreeEnd(accessor) === accessor + 1) continue;
    const isGetter = facts.kind(accessor) === Kind.GetAccessorDeclaration;
    const inner = scope.withVariables(isGetter ? NONE : [new Variable('parameter', 'value', 0, member.type)]);
    bindAttributes(binder, accessor, inner);
    bindBody(binder, accessor, isGetter ? member.type : system('Void'), inner, member.type);
  }
}

function bindMember(binder: Binder, node: NodeId, member: SourceMember, outer: Scope): void {
  const { facts } = binder;
  const header = member.scopeOf({ node, scope: outer });
  binder.type(Math.max(facts.child(node, Role.ReturnType), facts.child(node, Role.Type)), header);
  binder.type(facts.child(facts.child(node, Role.ExplicitInterfaceSpecifier), Role.Name), outer);
  bindTypeParameters(binder, node, member.typeParameters, header);
  const [first] = member.parts;
  // The parts of a partial method may name their parameters differently.
  const isFirst = first?.node === node && first.scope.unit === outer.unit;
  const scope = bindParameters(
    binder,
    node,
    isFirst ? member.parameters : declareParameters({ node, scope: header }),
    header,
  );
  bindAttributes(binder, node, scope);
  const initializer = Math.max(facts.child(node, Role.Initializer), facts.child(node, Role.EqualsValue));
  if (facts.kind(initializer) === Kind.EqualsValueClause) bindInitializer(binder, initializer, member, outer);
  else if (initializer >= 0) {
    const { selfReference, hierarchy } = member.containingType;
    const isThis = facts.kind(initializer) === Kind.ThisConstructorInitializer;
    bindConstructorCall(binder, initializer, isThis ? selfReference : (hierarchy.base ?? UNKNOWN), scope);
  }
  bindAccessors(binder, node, member, scope);
  bindBody(binder, node, member.type, scope, member.type);
}

/** Any member but a nested type. */
export function bindTypeMember(binder: Binder, part: TypePart, node: NodeId, scope: Scope): void {
  const { facts } = binder;
  const table = part.type.memberTable;
  const kind = facts.kind(node);
  const member = table.declaredAt(part, node);
  const block = table.blockAt(part, node);
  if (member) binder.bindGuarded(() => bindMember(binder, node, member, scope));
  else if (kind === Kind.FieldDeclaration || kind === Kind.EventFieldDeclaration) {
    binder.bindGuarded(() => bindFields(binder, part, node, scope));
  } else if (block) {
    bindTypeParameters(binder, node, block.typeParameters, block.scope);
    const inner = bindParameters(binder, node, block.receiver ? [block.receiver] : NONE, block.scope);
    for (const child of facts.children(node, Role.Members)) bindTypeMember(binder, part, child, inner);
  }
}

/** A type without its members; for `Program`, the top-level statements. */
export function bindTypeHeader(binder: Binder, part: TypePart): void {
  const { facts } = binder;
  const { node, type, scope, bodyScope } = part;
  if (facts.kind(node) === Kind.GlobalStatement) {
    binder.bindGuarded(() => bindTopLevelStatements(binder, part));
    return;
  }
  bindAttributes(binder, node, bodyScope);
  bindTypeParameters(binder, node, type.typeParameters, scope);
  binder.type(facts.child(node, Role.ReturnType), scope);
  const parameters = (type.invokeMethod ?? type.memberTable.primaryConstructor)?.parameters ?? NONE;
  const withParameters = bindParameters(binder, node, parameters, bodyScope);
  for (const entry of facts.children(facts.child(node, Role.BaseList))) {
    const base = binder.type(facts.child(entry, Role.Type), scope);
    if (facts.kind(entry) === Kind.PrimaryConstructorBaseType) bindConstructorCall(binder, entry, base, withParameters);
  }
}

function bindTopLevelStatements(binder: Binder, { node, bodyScope }: TypePart): void {
  const { facts } = binder;
  const statements = facts
    .children(facts.parent(node), Role.Members)
    .filter((member) => facts.kind(member) === Kind.GlobalStatement)
    .map((member) => facts.child(member, Role.Statement));
  const scope = bodyScope.withVariables([new Variable('parameter', 'args', 0, arrayOf(system('String')))]);
  binder.inFrame({ resultType: system('Int32') }, () => bindStatements(binder, statements, scope));
}

/** The using directives and the assembly's attributes. */
export function bindFileHeader(binder: Binder, unit: FileUnit): void {
  for (const { node, scope } of unit.usings)
    resolveNamespaceOrType(usingTarget(unit.facts, node), scope, binder.recorder);
  const fileScope = unit.namespaceScopes.get(0);
  if (fileScope) bindAttributes(binder, 0, fileScope);
}
