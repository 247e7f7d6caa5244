import type { Evaluation } from '@codecharter/dsl';
import type { Problem } from '@codecharter/files';
import { Element, type Place } from '@codecharter/model';
import type { RuleFault } from '../result.js';

/** An element that a rule selected, as plain data, before the config and suppression comments have had their say. */
export interface Hit {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string | undefined;
  /** The id of its project. */
  readonly project?: string | undefined;
  readonly language?: string | undefined;
  readonly place?: Place | undefined;
  readonly message?: string | undefined;
}

export interface Failure {
  readonly kind: RuleFault['kind'];
  readonly message: string;
  readonly line: number;
  readonly column: number;
  readonly element?: Hit | undefined;
}

/** What one rule gave for one file, or for the whole model. Plain JSON. */
export interface Outcome {
  readonly hits: readonly Hit[];
  readonly failures: readonly Failure[];
  readonly undecided: readonly Problem[];
}

const NOTHING: Outcome = { hits: [], failures: [], undecided: [] };

export function hitOf(element: Element, message?: string): Hit {
  element.noteRead();
  const info = element.project?.info;
  const { entityKind: kind, entityName: name, namespaceName: namespace, place } = element;
  return { kind, name, namespace, project: info?.id, language: info?.language, place, message };
}

export function outcomeOf({ matches, faults }: Evaluation, undecided: readonly Problem[]): Outcome {
  if (matches.length + faults.length + undecided.length === 0) return NOTHING;
  return {
    hits: matches.flatMap(({ value, message }) => (value instanceof Element ? [hitOf(value, message)] : [])),
    failures: faults.map(({ kind, message, line, column, element }) => ({
      kind,
      message,
      line,
      column,
      element: element instanceof Element ? hitOf(element) : undefined,
    })),
    undecided: [...new Map(undecided.map((problem) => [problem.message, problem])).values()],
  };
}

export const isEmpty = ({ hits, failures, undecided }: Outcome): boolean =>
  hits.length + failures.length + undecided.length === 0;

/** A rule that was stopped, or a defect of ours, says nothing about the code and is never cached. */
export const isCutShort = ({ failures }: Outcome): boolean => failures.some(({ kind }) => kind !== 'item-skipped');
