import { hashOf } from '@codecharter/files';
import { declarationHashOf } from '../summary.js';
import { declaresGlobals } from './names.js';
import type { Unit } from './unit.js';

interface Visit {
  readonly unit: Unit;
  readonly order: number;
  readonly targets: readonly Unit[];
  next: number;
  lowest: number;
}

const targetsOf = (unit: Unit): Unit[] => [...unit.imports.values()].flatMap((each) => each.unit ?? []);

/** A file's declarations, and where each of its imports leads. */
function describe({ file, facts, imports }: Unit): string {
  const targets = [...imports.values()].map(
    ({ specifier, resolved }) =>
      `${specifier}\n${resolved.resolution}\n${resolved.path}\n${resolved.packageName}\n${resolved.isAliased}`,
  );
  return `${file.path}\n${declarationHashOf(facts)}\n${targets.join('\n')}`;
}

/**
 * A file's meaning depends on the declarations of all that it imports, directly or not, and on global declarations.
 * Files that import each other share one hash. Since no type is inferred from a body, bodies are no part of it.
 */
export class ContextHashes {
  private readonly closures = new Map<Unit, string>();
  private globals: string | undefined;

  constructor(private readonly units: readonly Unit[]) {}

  of(unit: Unit): string {
    this.globals ??= hashOf(...this.units.filter(declaresGlobals).map((each) => this.closureOf(each)));
    return this.globals + this.closureOf(unit);
  }

  /** Tarjan's algorithm with a stack of its own, since chains of imports can be thousands long. */
  private closureOf(start: Unit): string {
    const open = new Map<Unit, Visit>();
    const pending: Visit[] = [];
    const path: Visit[] = [];
    const enter = (unit: Unit): void => {
      const visit = { unit, order: open.size, targets: targetsOf(unit), next: 0, lowest: open.size };
      open.set(unit, visit);
      pending.push(visit);
      path.push(visit);
    };
    if (!this.closures.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const target = visit.targets[visit.next++];
      if (target) {
        const seen = open.get(target);
        if (this.closures.has(target)) continue;
        if (seen) visit.lowest = Math.min(visit.lowest, seen.order);
        else enter(target);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
      if (visit.lowest === visit.order) this.close(pending.splice(pending.lastIndexOf(visit)));
    }
    return this.closures.get(start) as string;
  }

  private close(component: Visit[]): void {
    component.sort((a, b) => a.unit.index - b.unit.index);
    const below = new Set(component.flatMap(({ targets }) => targets.map((target) => this.closures.get(target) ?? '')));
    const hash = hashOf(component.map(({ unit }) => describe(unit)).join('\0'), [...below].join());
    for (const { unit } of component) this.closures.set(unit, hash);
  }
}
