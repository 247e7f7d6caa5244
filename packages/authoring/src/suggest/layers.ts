import { compareOrdinal, groupBy } from '@codecharter/files';
import type { ProjectModel, TypeModel } from '@codecharter/model';
import { type Candidate, listOf, quote } from './candidate.js';

/** Fewer types than this are a helper, not a layer; fewer users are an accident, not a direction. */
const FEWEST_TYPES = 4;
const FEWEST_USERS = 3;
/** A project's root namespace is the longest that holds this share of its types. */
const ROOT_SHARE = 0.8;

interface Layer {
  readonly label: string;
  readonly types: readonly TypeModel[];
  /** The condition on a dependency `d` that starts in the layer. */
  readonly holdsSource: string;
}

/** `A`, `A.B` and `A.B.C` for `A.B.C`. */
const prefixesOf = (namespace: string): string[] =>
  [...namespace.matchAll(namespace.includes('/') ? /[^/]+/g : /[^.]+/g)].map((match) =>
    namespace.slice(0, match.index + match[0].length),
  );

const namespacesOf = (type: TypeModel): string[] => prefixesOf(type.namespaceName ?? '');

function rootNamespace(types: readonly TypeModel[]): string {
  const named = types.filter(({ namespaceName }) => namespaceName);
  const counts = groupBy(named.flatMap(namespacesOf), (prefix) => prefix);
  const shared = [...counts].filter(([, uses]) => uses.length >= named.length * ROOT_SHARE).map(([prefix]) => prefix);
  return shared.sort((a, b) => b.length - a.length)[0] ?? '';
}

/** Layers that others build on and that never depend back: among the projects, and among each project's top namespaces. */
export function layerCandidates(types: readonly TypeModel[]): Candidate[] {
  const projects = [...groupBy(types, (type) => type.project as ProjectModel)].map(
    ([{ info }, own]): Layer => ({ label: info.name, types: own, holdsSource: `d.Project == ${quote(info.name)}` }),
  );
  // A boundary between projects is the more deliberate one.
  const betweenProjects = amongSiblings(projects, types).map((candidate) => ({
    ...candidate,
    support: candidate.support * 3,
  }));
  return [...betweenProjects, ...projects.flatMap((project) => amongSiblings(topNamespaces(project), project.types))];
}

function topNamespaces({ types, holdsSource }: Layer): Layer[] {
  const root = rootNamespace(types);
  const depth = prefixesOf(root).length;
  const inside = types.filter(
    (type) => namespacesOf(type).length > depth && (depth === 0 || namespacesOf(type)[depth - 1] === root),
  );
  return [...groupBy(inside, (type) => namespacesOf(type)[depth] as string)].map(([namespace, own]) => ({
    label: namespace,
    types: own,
    holdsSource: `${holdsSource} && d.Source.Namespace.IsWithin(${quote(namespace)})`,
  }));
}

/** The widest namespaces that hold nothing but the layer's types. Naming those also catches a use that does not compile yet. */
function exclusiveNamespaces(layer: Layer, typeCounts: ReadonlyMap<string, readonly string[]>): string[] {
  const own = groupBy(layer.types.flatMap(namespacesOf), (prefix) => prefix);
  const widest = layer.types.flatMap((type) => {
    const isLibrary = (prefix: string): boolean => type.language.program.isLibraryName(prefix, 'namespace');
    return (
      namespacesOf(type).find(
        (prefix) => own.get(prefix)?.length === typeCounts.get(prefix)?.length && !isLibrary(prefix),
      ) ?? []
    );
  });
  return [...new Set(widest)].sort(compareOrdinal);
}

function amongSiblings(layers: readonly Layer[], allTypes: readonly TypeModel[]): Candidate[] {
  const typeCounts = groupBy(allTypes.flatMap(namespacesOf), (prefix) => prefix);
  const names = new Map(layers.map((layer) => [layer, exclusiveNamespaces(layer, typeCounts)]));
  const layerOf = new Map(layers.flatMap((layer) => layer.types.map((type) => [type, layer] as const)));
  const usedBy = (type: TypeModel): Set<Layer | undefined> => new Set(type.usedTypes.map((used) => layerOf.get(used)));
  const users = new Map(layers.map((layer) => [layer, new Map<Layer, number>()]));
  for (const [type, upper] of layerOf) {
    for (const lower of usedBy(type))
      if (lower && lower !== upper) users.get(lower)?.set(upper, (users.get(lower)?.get(upper) ?? 0) + 1);
  }
  const allAbove = (start: Layer): Set<Layer> => {
    const reached = new Set([start]);
    for (const layer of reached) for (const upper of users.get(layer)?.keys() ?? []) reached.add(upper);
    return reached;
  };

  return layers.flatMap((lower) => {
    const uppers = [...(users.get(lower) ?? [])]
      .filter(([upper]) => names.get(upper)?.length && !allAbove(upper).has(lower))
      .sort(([a, first], [b, second]) => second - first || compareOrdinal(a.label, b.label));
    const support = uppers.reduce((total, [, count]) => total + count, 0);
    return lower.types.length < FEWEST_TYPES || support < FEWEST_USERS
      ? []
      : [
          candidateFor(
            lower,
            uppers.map(([upper]) => upper.label),
            uppers.flatMap(([upper]) => names.get(upper) ?? []).map(quote),
            support,
          ),
        ];
  });
}

function candidateFor(
  lower: Layer,
  labels: readonly string[],
  namespaces: readonly string[],
  support: number,
): Candidate {
  const target =
    namespaces.length === 1
      ? `d.Target.Namespace.IsWithin(${namespaces[0]})`
      : `new[] { ${namespaces.join(', ')} }.Any(n => d.Target.Namespace.IsWithin(n))`;
  return {
    kind: 'layers',
    name: `${lower.label} does not depend upward`,
    language: lower.types[0]?.project?.info.language ?? '',
    severity: 'error',
    category: 'Architecture',
    recommendation: `Move the type down into ${lower.label}, or declare an interface there and implement it above.`,
    message: '{d.Source.Name} depends on {d.Target.FullName}, which is in a layer above it',
    query: `from d in TypeDependencies\nwhere ${lower.holdsSource}\nwhere ${target}\nselect d`,
    evidence: `${support} types in ${listOf(labels, 'and')} use ${lower.label}, and none of its ${lower.types.length} types uses them.`,
    support,
  };
}
