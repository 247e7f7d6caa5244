import { getOrAdd, type Problem } from '@codecharter/files';
import type { Pin, Pins } from './pins.js';
import { type Criterion, idKey, type Requirement, type Status } from './requirement.js';

export interface OwnedCriterion {
  readonly requirement: Requirement;
  readonly criterion: Criterion;
}

/** A workspace's requirements and their pins at one moment, without the code. Immutable. */
export class Corpus {
  /** Ordered by file and line. Of several with one id, only the first. */
  readonly requirements: readonly Requirement[];
  readonly duplicates: readonly Problem[];
  private readonly byId = new Map<string, Requirement>();
  private readonly criteria = new Map<string, OwnedCriterion>();
  private refiners: Map<Requirement, Requirement[]> | undefined;

  constructor(
    readonly files: readonly string[],
    all: readonly Requirement[],
    /** What could not be read. */
    readonly problems: readonly Problem[],
    readonly pins: Pins,
  ) {
    const places = new Map<string, string>();
    const duplicates: Problem[] = [];
    const claim = (id: string, file: string, line: number): boolean => {
      const first = places.get(idKey(id));
      if (first === undefined) places.set(idKey(id), `${file}:${line}`);
      else {
        const message = `The id ${id} is already used at ${first}.`;
        duplicates.push({ code: 'duplicate-id', file, line, message, remedy: 'Give one of them another id.' });
      }
      return first === undefined;
    };
    this.requirements = all.filter(({ id, file, line }) => claim(id, file, line));
    for (const requirement of this.requirements) {
      this.byId.set(idKey(requirement.id), requirement);
      for (const criterion of requirement.criteria) {
        if (claim(criterion.id, requirement.file, criterion.line))
          this.criteria.set(idKey(criterion.id), { requirement, criterion });
      }
    }
    this.duplicates = duplicates;
  }

  find(id: string): Requirement | undefined {
    return this.byId.get(idKey(id));
  }

  findCriterion(id: string): OwnedCriterion | undefined {
    return this.criteria.get(idKey(id));
  }

  get criterionIds(): string[] {
    return [...this.criteria.values()].map(({ criterion }) => criterion.id);
  }

  pinOf({ id }: { readonly id: string }): Pin | undefined {
    return this.pins.get(idKey(id));
  }

  statusOf(requirement: Requirement): Status {
    return this.pinOf(requirement)?.status ?? 'draft';
  }

  isLive(requirement: Requirement): boolean {
    return this.statusOf(requirement) !== 'retired';
  }

  /** Those that are not retired. */
  get live(): Requirement[] {
    return this.requirements.filter((requirement) => this.isLive(requirement));
  }

  parentsOf({ refines }: Requirement): Requirement[] {
    return refines.flatMap(({ text }) => this.find(text) ?? []);
  }

  childrenOf(requirement: Requirement): readonly Requirement[] {
    if (!this.refiners) {
      this.refiners = new Map();
      for (const child of this.requirements)
        for (const parent of this.parentsOf(child)) getOrAdd(this.refiners, parent, () => []).push(child);
    }
    return this.refiners.get(requirement) ?? [];
  }

  /** The `rule:` criteria of requirements that are not retired, by the rule's id in lower case. */
  ruleCriteria(): Map<string, OwnedCriterion[]> {
    const byRule = new Map<string, OwnedCriterion[]>();
    for (const requirement of this.live)
      for (const criterion of requirement.criteria)
        if (criterion.kind === 'rule')
          getOrAdd(byRule, criterion.text.toLowerCase(), () => []).push({ requirement, criterion });
    return byRule;
  }
}
