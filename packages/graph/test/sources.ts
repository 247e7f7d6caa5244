import type { EdgeKind, GraphSource, TypeNode } from '@codecharter/model';

export type TestEdge = readonly [source: string, target: string, kind?: EdgeKind, weight?: number, file?: string];

/** A class in its own file, in the project named by the first part of its name. */
export function type(id: string, overrides: Partial<TypeNode> = {}): TypeNode {
  const name = id.replace(/#\d+$/, '');
  const parts = name.split('.');
  const project = overrides.project ?? (parts.length > 1 ? (parts[0] ?? '') : 'App');
  const file = overrides.file ?? `${id.replaceAll('.', '/')}.cs`;
  return {
    id,
    name,
    displayName: name.replaceAll('`1', '<T>').replaceAll('`2', '<TKey, TValue>'),
    kind: 'class',
    namespace: parts.slice(0, -1).join('.'),
    project,
    projectId: `${project}.csproj`,
    file,
    line: 3,
    files: [file],
    ...overrides,
  };
}

/** Types that only the edges name are made by `type`. */
export function sourceOf(edges: readonly TestEdge[], types: readonly TypeNode[] = []): GraphSource {
  const nodes = new Map(types.map((node) => [node.id, node]));
  for (const id of edges.flatMap((edge) => [edge[0], edge[1]])) if (!nodes.has(id)) nodes.set(id, type(id));
  const graph = {
    nodes: [...nodes.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    edges: edges.map(([sourceId, targetId, kind = 'uses', weight = 1, file = nodes.get(sourceId)?.file ?? '']) => ({
      sourceId,
      targetId,
      kind,
      sites: Array.from({ length: weight }, (_, index) => ({ file, line: 10 + index })),
    })),
  };
  return {
    typeGraph: () => graph,
    callGraph: () => ({ nodes: [], successors: () => [], unboundCalls: () => 0 }),
    memberSignatures: (id) => [`public void MemberOf(${id} self)`],
  };
}

/** `'A>B B>C'` */
export function arrows(text: string): TestEdge[] {
  return text.split(' ').map((arrow) => [arrow.slice(0, arrow.indexOf('>')), arrow.slice(arrow.indexOf('>') + 1)]);
}

export const shop = sourceOf(
  [
    ['Web.Api.Orders', 'Core.IRepo`1', 'uses', 2],
    ['Web.Api.Orders', 'Core.IRepo`1', 'calls', 3],
    ['Web.Api.Orders', 'Core.Order', 'creates', 1, 'Web/Api/Orders.Admin.cs'],
    ['Data.Repo`1', 'Core.IRepo`1', 'implements'],
    ['Core.IRepo`1', 'Core.Order', 'references'],
    ['Core.Order', 'Data.Repo`1', 'calls'],
    ['Program', 'Web.Api.Orders', 'references'],
  ],
  [
    type('Web.Api.Orders', { files: ['Web/Api/Orders.cs', 'Web/Api/Orders.Admin.cs'] }),
    type('Program', { project: 'Web' }),
  ],
);
