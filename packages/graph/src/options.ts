import { UserError } from '@codecharter/files';
import type { EdgeKind } from '@codecharter/model';

export const GRAPH_LEVELS = ['types', 'files', 'namespaces', 'projects'] as const;
export type GraphLevel = (typeof GRAPH_LEVELS)[number];

export interface GraphOptions {
  readonly level?: GraphLevel;
  /** All kinds, if absent or empty. */
  readonly edgeKinds?: readonly EdgeKind[];
}

export interface RankedOptions extends GraphOptions {
  /** How long a list may be; `Infinity` for all. It never changes a verdict or a total. */
  readonly top?: number;
}

export function checkedChoice<T extends string>(what: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new UserError({
    code: 'invalid-graph-option',
    message: `There is no ${what} "${value}".`,
    remedy: `Use one of: ${choices.join(', ')}.`,
  });
}

export function checkedLimit(name: string, value: number): number {
  if (value >= 1 && Math.floor(value) === value) return value;
  throw new UserError({
    code: 'invalid-graph-option',
    message: `${name} is ${value}.`,
    remedy: 'Use a whole number of 1 or more.',
  });
}
