import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { ParameterValue, RuleRun } from '@codecharter/dsl';
import { buildIdOf, hashOf, type Problem } from '@codecharter/files';
import { type CodeModel, type Element, elementsIn, type FileModel } from '@codecharter/model';
import type { ValidRule } from '../sources/rule-files.js';
import { type Failure, type Hit, isCutShort, type Outcome, outcomeOf } from './hit.js';

const BASE_STEPS = 5_000_000;
const STEPS_PER_FILE = 25_000;

/** Enough for a rule that pairs every type with every other, yet seconds of work rather than minutes. */
export const stepBudgetFor = (model: CodeModel): number => BASE_STEPS + STEPS_PER_FILE * model.files.length;

let ownBuild: string | undefined;

/** Outcomes depend on this package's code and on the rule language's. The snapshot's keys cover the rest. */
export function evaluatorBuild(): string {
  ownBuild ??= hashOf(
    buildIdOf(import.meta.url),
    buildIdOf(pathToFileURL(createRequire(import.meta.url).resolve('@codecharter/dsl')).href),
  );
  return ownBuild;
}

/** One rule with one set of parameter values, and all that it has given so far. */
export class Task {
  /** Stands for the rule's text and the values. */
  readonly key: string;
  readonly inFile: ((file: FileModel) => readonly Element[]) | undefined;
  readonly hits: Hit[] = [];
  readonly failures: Failure[] = [];
  readonly undecided: Problem[] = [];
  examined = 0;
  /** The time that evaluating took, binding aside. */
  ms = 0;
  isStopped = false;
  private run: RuleRun | undefined;

  constructor(
    private readonly model: CodeModel,
    readonly rule: ValidRule,
    readonly parameters: Readonly<Record<string, ParameterValue>>,
  ) {
    const { partitionRoot } = rule.compiled;
    this.key = hashOf(rule.id, rule.text, JSON.stringify(parameters)).slice(0, 16);
    this.inFile = partitionRoot === undefined ? undefined : elementsIn(partitionRoot);
  }

  appliesTo(language: string | undefined): boolean {
    const { languages } = this.rule.compiled.metadata;
    return languages.length === 0 || language === undefined || languages.includes(language);
  }

  /** Without elements, on the whole model. */
  evaluate(elements?: () => readonly Element[]): { outcome: Outcome; examined: number } {
    const { model, parameters } = this;
    const started = performance.now() - model.bindingMs;
    try {
      this.run ??= this.rule.compiled.start({ model, parameters, stepBudget: stepBudgetFor(model) });
      const evaluation = this.run.evaluate(elements?.());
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
    if (!outcome) return;
    for (const hit of outcome.hits) this.hits.push(hit);
    for (const failure of outcome.failures) this.failures.push(failure);
    for (const problem of outcome.undecided) this.undecided.push(problem);
    this.isStopped ||= isCutShort(outcome);
  }
}
