import type { CompiledRule, Evaluation, ParameterValue, RuleRun } from '@codecharter/dsl';
import { buildIdOf, hashOf, type Problem } from '@codecharter/files';
import { type CodeModel, type Element, elementsIn, type FileModel, mayReadEdges } from '@codecharter/model';
import type { ValidRule } from '../sources/rule-files.js';
import { type Failure, type Hit, isCutShort, isEmpty, type Outcome, outcomeOf } from './hit.js';

const BASE_STEPS = 5_000_000;
const STEPS_PER_FILE = 25_000;

/** Enough for a rule that pairs every type with every other, yet seconds of work rather than minutes. */
export const stepBudgetFor = (model: CodeModel): number => BASE_STEPS + STEPS_PER_FILE * model.files.length;

export const NO_COVERAGE = 'It reads Coverage, and there is no data. Run `codecharter analyze --coverage <report>`.';

export const readsCoverage = ({ membersUsed }: CompiledRule<CodeModel>): boolean =>
  [...membersUsed].some((member) => member.endsWith('.Coverage'));

const NO_MATCHES: Evaluation = { matches: [], examined: 0, faults: [] };

let ownBuild: string | undefined;

/** Outcomes depend on this package's code and on the rule language's. The snapshot's keys cover the rest. */
export function evaluatorBuild(): string {
  ownBuild ??= buildIdOf(import.meta.url, '@codecharter/dsl');
  return ownBuild;
}

/** One rule with one set of parameter values, and all that it has given so far. */
export class Task {
  /** Stands for the rule's text, the values, and the coverage figures if it reads them. */
  readonly key: string;
  readonly root: string;
  readonly inFile: ((file: FileModel) => readonly Element[]) | undefined;
  readonly mayReadEdges: (file: FileModel) => boolean;
  readonly hits: Hit[] = [];
  readonly failures: Failure[] = [];
  readonly undecided: Problem[] = [];
  examined = 0;
  /** The time that evaluating took, binding aside. */
  ms = 0;
  isStopped = false;
  private readonly lacksCoverage: boolean;
  private run: RuleRun | undefined;

  constructor(
    private readonly model: CodeModel,
    readonly rule: ValidRule,
    readonly parameters: Readonly<Record<string, ParameterValue>>,
  ) {
    const { partitionRoot } = rule.compiled;
    const figures = readsCoverage(rule.compiled) ? model.coverage?.key : '';
    this.lacksCoverage = figures === undefined;
    this.key = hashOf(rule.id, rule.text, JSON.stringify(parameters), figures ?? '').slice(0, 16);
    this.root = partitionRoot ?? '';
    this.inFile = partitionRoot === undefined ? undefined : elementsIn(partitionRoot);
    this.mayReadEdges = mayReadEdges(rule.compiled);
  }

  appliesTo(language: string | undefined): boolean {
    const { languages } = this.rule.compiled.metadata;
    return languages.length === 0 || language === undefined || languages.includes(language);
  }

  /** Without elements, on the whole model. */
  evaluate(elements?: () => readonly Element[]): { outcome: Outcome; examined: number } {
    const { model, parameters } = this;
    if (this.lacksCoverage) {
      const failure: Failure = { kind: 'rule-aborted', message: NO_COVERAGE, line: 1, column: 1 };
      return { outcome: { hits: [], failures: [failure], undecided: [] }, examined: 0 };
    }
    const started = performance.now() - model.bindingMs;
    try {
      const given = elements?.();
      if (given?.length === 0) return { outcome: outcomeOf(NO_MATCHES, model.observer.takeUndecided()), examined: 0 };
      this.run ??= this.rule.compiled.start({ model, parameters, stepBudget: stepBudgetFor(model) });
      const evaluation = this.run.evaluate(given);
      return { outcome: outcomeOf(evaluation, model.observer.takeUndecided()), examined: evaluation.examined };
    } catch (error) {
      model.observer.takeUndecided();
      const failure: Failure = { kind: 'engine-defect', message: String(error), line: 1, column: 1 };
      return { outcome: { hits: [], failures: [failure], undecided: [] }, examined: 0 };
    } finally {
      this.ms += performance.now() - model.bindingMs - started;
    }
  }

  record(outcome: Outcome | undefined, examined: number): void {
    this.examined += examined;
    if (!outcome || isEmpty(outcome)) return;
    for (const hit of outcome.hits) this.hits.push(hit);
    for (const failure of outcome.failures) this.failures.push(failure);
    for (const problem of outcome.undecided) this.undecided.push(problem);
    this.isStopped ||= isCutShort(outcome);
  }
}
