import { addTo } from '@codecharter/files';
import { type Facts, Kind, Modifier, NO_NODE, type NodeId, Role } from '@codecharter/model';
import { memberNameOf, variablesOf } from './syntax.js';

/** The name under which `export =` and `module.exports =` are listed. */
export const WHOLE_MODULE = '=';

export interface ExportTable {
  /** Declarations, or the specifiers and assignments that lead to them. */
  readonly names: ReadonlyMap<string, readonly NodeId[]>;
  /** The `export * from` declarations. */
  readonly stars: readonly NodeId[];
}

/** What a file or a namespace exports. In an ambient one, that is all it declares. */
export function exportTableOf(facts: Facts, container: NodeId, isAmbient: boolean): ExportTable {
  const names = new Map<string, NodeId[]>();
  const stars: NodeId[] = [];
  const add = (node: NodeId): void => addTo(names, facts.name(node), node);
  const isExported = (node: NodeId): boolean => isAmbient || (facts.modifiers(node) & Modifier.Public) !== 0;
  for (const item of facts.children(container)) {
    switch (facts.kind(item)) {
      case Kind.UsingDirective:
        for (const alias of facts.children(item)) if (facts.modifiers(alias) & Modifier.Public) add(alias);
        break;
      case Kind.ExportDeclaration:
        for (const specifier of facts.children(item)) {
          if (facts.name(specifier) === '*') stars.push(item);
          else add(specifier);
        }
        break;
      case Kind.GlobalStatement:
        if (facts.kind(item + 1) === Kind.ExportAssignment) add(item + 1);
        else if (facts.kind(item + 1) === Kind.ExpressionStatement) addCommonJs(facts, item + 2, names);
        break;
      case Kind.FieldDeclaration:
        if (isExported(item)) variablesOf(facts, item).forEach(add);
        break;
      case Kind.ImportType:
        break;
      default:
        if (facts.child(item, Role.Alias) !== NO_NODE) addTo(names, 'default', item);
        else if (isExported(item)) add(item);
    }
  }
  return { names, stars };
}

/** `module.exports = ...`, `module.exports.a = ...` and `exports.a = ...`. */
function addCommonJs(facts: Facts, assignment: NodeId, names: Map<string, NodeId[]>): void {
  const left = assignment + 1;
  if (
    facts.kind(assignment) !== Kind.SimpleAssignmentExpression ||
    facts.kind(left) !== Kind.SimpleMemberAccessExpression
  )
    return;
  const isModuleExports = (node: NodeId): boolean =>
    facts.kind(node) === Kind.SimpleMemberAccessExpression &&
    facts.name(node + 1) === 'module' &&
    memberNameOf(facts, node) === 'exports';
  if (facts.name(left + 1) === 'exports' || isModuleExports(left + 1))
    addTo(names, memberNameOf(facts, left), assignment);
  else if (isModuleExports(left)) {
    const right = facts.child(assignment, Role.Right);
    if (facts.kind(right) !== Kind.AnonymousObjectCreationExpression) addTo(names, WHOLE_MODULE, assignment);
    else
      for (const member of facts.children(right))
        if (facts.name(member) !== '') addTo(names, facts.name(member), member);
  }
}
