import { count } from '../parts/text.js';
import { type Dependency, labelOf, type Part } from './structure.js';

/** What the graph and the matrix both get. */
export interface PictureProps {
  readonly parts: readonly Part[];
  readonly dependencies: readonly Dependency[];
  /** The key of a part or of a dependency. */
  readonly selected: string | undefined;
  readonly onSelect: (key: string) => void;
  readonly onOpen: (part: Part) => void;
}

export const describeDependency = ({ source, target, weight, isInCycle }: Dependency): string =>
  `${labelOf(source)} uses ${labelOf(target)} in ${count(weight, 'place')}${isInCycle ? ', in a cycle' : ''}`;

export function describePart({ node, hasCycleInside }: Part): string {
  const size = node.typeCount === undefined ? node.kind : count(node.typeCount, 'type');
  return `${size}${node.cycle ? ' · cycle' : hasCycleInside ? ' · has cycles' : ''}`;
}
