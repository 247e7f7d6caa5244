import { Kind, Modifier, type NodeId, Role } from '@codecharter/model';
import { asyncResult } from '../calls/shapes.js';
import type { Scope } from '../names/scope.js';
import { resolveType } from '../names/type-names.js';
import { type Signature, type TypeParameter, Variable } from '../symbols/definitions.js';
import {
  attributesOf,
  declarationOf,
  declareParameters,
  declareTypeParameters,
  hasModifier,
  parameterNodes,
  typeParameterNodes,
} from '../symbols/source-parts.js';
import { NONE, type Type } from '../symbols/types.js';
import { bindAttributes } from './attributes.js';
import type { Binder } from './binder.js';
import { bindValue } from './expressions.js';
import { bindResult, bindStatement } from './statements.js';

// What methods, accessors, local functions and lambdas have in common.

export function bindParameterDetails(binder: Binder, node: NodeId, parameter: Variable, scope: Scope): void {
  const { facts } = binder;
  binder.record(node, parameter.type, parameter);
  if (facts.subtreeEnd(node) === node + 1) return;
  bindAttributes(binder, node, scope);
  const initializer = facts.child(facts.child(node, Role.Default), Role.Value);
  if (initializer >= 0) bindValue(binder, initializer, scope, parameter.type);
}

/** Binds the parameter list, and gives the scope that has the parameters. */
export function bindParameters(
  binder: Binder,
  declaration: NodeId,
  parameters: readonly Variable[],
  scope: Scope,
): Scope {
  const { facts } = binder;
  const inner = scope.withVariables(parameters);
  for (const [index, node] of parameterNodes(facts, declaration).entries()) {
    binder.type(facts.child(node, Role.Type), scope);
    const parameter = parameters[index];
    // An attribute may say `nameof` another parameter, but a default value may not see them.
    if (parameter)
      bindParameterDetails(binder, node, parameter, facts.kind(node + 1) === Kind.AttributeList ? inner : scope);
  }
  return inner;
}

export function bindTypeParameters(
  binder: Binder,
  declaration: NodeId,
  declared: readonly TypeParameter[],
  scope: Scope,
): void {
  const { facts } = binder;
  if (declared.length === 0) return;
  for (const [index, node] of typeParameterNodes(facts, declaration).entries()) {
    binder.record(node, declared[index]?.type, declared[index]);
    bindAttributes(binder, node, scope);
  }
  for (const clause of facts.children(declaration, Role.ConstraintClauses)) {
    binder.type(facts.child(clause, Role.Name), scope);
    for (const constraint of facts.children(clause, Role.Constraints)) {
      const type = facts.child(constraint, Role.Type);
      if (facts.name(type) !== 'notnull' && facts.name(type) !== 'unmanaged') binder.type(type, scope);
    }
  }
}

export function bindBody(binder: Binder, declaration: NodeId, returnType: Type, scope: Scope, fieldType?: Type): void {
  const { facts } = binder;
  const resultType = hasModifier(facts, declaration, Modifier.Async) ? asyncResult(returnType) : returnType;
  binder.inFrame({ resultType, returnType, fieldType }, () => {
    bindStatement(binder, facts.child(declaration, Role.Body), scope);
    const expression = facts.child(facts.child(declaration, Role.ExpressionBody), Role.Expression);
    if (expression >= 0) bindResult(binder, expression, scope);
  });
}

export function declareLocalFunction(binder: Binder, node: NodeId, outer: Scope): void {
  const { facts } = binder;
  const scope = outer.withTypeParameters(NONE);
  const part = { node, scope };
  scope.typeParameters = declareTypeParameters([part], 0, true);
  const type = resolveType(facts.child(node, Role.ReturnType), scope);
  const symbol = new Variable('localFunction', facts.name(node), facts.modifiers(node), type);
  symbol.signature = { typeParameters: scope.typeParameters, parameters: declareParameters(part), type };
  symbol.declarations = [declarationOf(part)];
  symbol.readAttributes = () => attributesOf(part);
  outer.declare(symbol);
  binder.record(node, type, symbol);
}

export function bindLocalFunction(binder: Binder, node: NodeId, outer: Scope): void {
  const symbol = binder.recorder?.symbols[node];
  const signature: Signature | undefined = symbol instanceof Variable ? symbol.signature : undefined;
  if (signature === undefined) return;
  const header = outer.withTypeParameters(signature.typeParameters);
  binder.type(binder.facts.child(node, Role.ReturnType), header);
  bindTypeParameters(binder, node, signature.typeParameters, header);
  const scope = bindParameters(binder, node, signature.parameters, header);
  bindAttributes(binder, node, scope);
  bindBody(binder, node, signature.type, scope, binder.frame.fieldType);
}
