import type { Hierarchy, HierarchyEdge, HierarchyNode } from '@codecharter/graph';
import { byText, groupBy } from '../parts/text.js';

/** A project, namespace or type. */
export interface Part {
  /** The same after the code is read again. */
  readonly key: string;
  readonly node: HierarchyNode;
  /** From its project down to itself. */
  readonly lineage: readonly Part[];
  readonly children: Part[];
  hasCycleInside: boolean;
}

/** All that one part has to do with another. */
export interface Dependency {
  readonly source: Part;
  readonly target: Part;
  readonly edges: HierarchyEdge[];
  /** The number of places in the code that cause it. */
  weight: number;
  readonly isInCycle: boolean;
}

export const keyOf = ({ source, target }: Pick<Dependency, 'source' | 'target'>): string =>
  `${source.key}\n${target.key}`;

/** The hierarchy as a tree, which adds up the edges between types to dependencies between any of its parts. */
export class Structure {
  readonly parts: Part[] = [];
  readonly projects: Part[] = [];
  private readonly byKey = new Map<string | undefined, Part>();

  constructor(readonly hierarchy: Hierarchy) {
    for (const node of hierarchy.nodes) {
      const parent = this.parts[node.parent ?? -1];
      const lineage = [...(parent?.lineage ?? [])];
      const part: Part = { key: `${lineage.length} ${node.id}`, node, lineage, children: [], hasCycleInside: false };
      if (node.cycle) for (const ancestor of lineage) ancestor.hasCycleInside = true;
      lineage.push(part);
      (parent?.children ?? this.projects).push(part);
      this.parts.push(part);
      this.byKey.set(part.key, part);
    }
  }

  find(key: string | undefined): Part | undefined {
    return this.byKey.get(key);
  }

  /** Between the children of a part, or without one between the projects. */
  within(scope: Part | undefined): Dependency[] {
    const depth = scope?.lineage.length ?? 0;
    const childOf = ({ lineage }: Part): Part | undefined =>
      lineage[depth - 1] === scope ? lineage[depth] : undefined;
    return this.addUp(childOf);
  }

  /** Between a part and all else, which is told apart as far as the part's own level. */
  around(part: Part): Dependency[] {
    const depth = part.lineage.length - 1;
    return this.addUp(
      ({ lineage }) => lineage[depth],
      (source, target) => source === part || target === part,
    );
  }

  /** Between the types of a dependency's two ends. */
  typePairs({ edges }: Dependency): Dependency[] {
    return this.addUp((type) => type, undefined, edges);
  }

  /** The heaviest first. */
  private addUp(
    ownerOf: (type: Part) => Part | undefined,
    isWanted: (source: Part, target: Part) => boolean = () => true,
    edges = this.hierarchy.edges,
  ): Dependency[] {
    const found = new Map<string, Dependency>();
    for (const edge of edges) {
      const source = ownerOf(this.parts[edge.source] as Part);
      const target = ownerOf(this.parts[edge.target] as Part);
      if (!source || !target || source === target || !isWanted(source, target)) continue;
      const key = keyOf({ source, target });
      const isInCycle = source.node.cycle !== undefined && source.node.cycle === target.node.cycle;
      const dependency = found.get(key) ?? { source, target, edges: [], weight: 0, isInCycle };
      dependency.edges.push(edge);
      dependency.weight += edge.sites.length;
      found.set(key, dependency);
    }
    return [...found.values()].sort((a, b) => b.weight - a.weight);
  }
}

/** The name without what the parent's name says already. */
export function labelOf({ node: { displayName }, lineage }: Part): string {
  const outer = lineage.at(-2)?.node.displayName;
  const isPrefixed =
    outer !== undefined && displayName.startsWith(outer) && /^[./]./.test(displayName.slice(outer.length));
  return isPrefixed ? displayName.slice(outer.length + 1) : displayName;
}

/** Leaves out, lightest first, each dependency that a longer path implies. What can be reached from where stays the same. */
export function withoutImplied(dependencies: readonly Dependency[]): Dependency[] {
  const outgoing = groupBy(dependencies, ({ source }) => source);
  const kept = new Set(dependencies);
  for (const candidate of dependencies.toReversed()) {
    kept.delete(candidate);
    const reached = new Set([candidate.source]);
    for (const part of reached) {
      for (const next of outgoing.get(part) ?? []) if (kept.has(next)) reached.add(next.target);
      if (reached.has(candidate.target)) break;
    }
    if (!reached.has(candidate.target)) kept.add(candidate);
  }
  return dependencies.filter((dependency) => kept.has(dependency));
}

/** Users before what they use, and a cycle's members together, so that only cycles fall below a matrix's diagonal. */
export function inLayers(parts: readonly Part[], dependencies: readonly Dependency[]): Part[] {
  const outgoing = groupBy(dependencies, ({ source }) => source);
  const reachOf = (start: Part): number => {
    const reached = new Set([start]);
    for (const part of reached) for (const { target } of outgoing.get(part) ?? []) reached.add(target);
    return reached.size;
  };
  return parts
    .map((part) => ({ part, reach: reachOf(part) }))
    .sort(
      (a, b) =>
        b.reach - a.reach || (b.part.node.cycle ?? 0) - (a.part.node.cycle ?? 0) || byText(a.part.key, b.part.key),
    )
    .map(({ part }) => part);
}

/** The parts with the most weight on their dependencies, and the dependencies among them. */
export function busiest(
  parts: readonly Part[],
  dependencies: readonly Dependency[],
  most: number,
): { parts: Part[]; dependencies: Dependency[] } {
  const weights = new Map<Part, number>();
  for (const { source, target, weight } of dependencies) {
    for (const end of [source, target]) weights.set(end, (weights.get(end) ?? 0) + weight);
  }
  const kept = new Set(parts.toSorted((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0)).slice(0, most));
  return {
    parts: parts.filter((part) => kept.has(part)),
    dependencies: dependencies.filter(({ source, target }) => kept.has(source) && kept.has(target)),
  };
}
