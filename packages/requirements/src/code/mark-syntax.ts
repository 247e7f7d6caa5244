import { type Facts, Kind, type NodeId, Role } from '@codecharter/model';

export type MarkKind = 'satisfies' | 'covers';

/** Known by its written name, so that a project may declare the attribute in any namespace. */
export function markKindOf(facts: Facts, node: NodeId): MarkKind | undefined {
  if (facts.kind(node) !== Kind.Attribute) return undefined;
  const name = facts.child(node, Role.Name);
  const written = name < 0 ? undefined : /(?:^|[.:\s])(Satisfies|Covers)(?:Attribute)?$/.exec(facts.textOf(name))?.[1];
  return written === undefined ? undefined : written === 'Covers' ? 'covers' : 'satisfies';
}

/** The text between the quotes of a plain string literal. */
export function stringAt(facts: Facts, node: NodeId): string | undefined {
  if (facts.kind(node) !== Kind.StringLiteralExpression) return undefined;
  return facts
    .textOf(node)
    .replace(/^@?("""|["'`])(.*)\1$/s, '$2')
    .replace(/\\(['"`\\])/g, '$1');
}
