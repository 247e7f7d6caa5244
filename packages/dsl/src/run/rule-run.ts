import { loopOver, type Plan } from '../check/plan.js';
import { show } from '../check/types.js';
import type { Reporter } from '../diagnostics.js';
import type { Evaluation, Fault, Match, RuleRun } from '../rule.js';
import type { Span } from '../syntax/tree.js';
import { Abort, isNull, type Loop, type Parameters, RunState } from './state.js';

export interface MessagePlan {
  /** Holds `it`. */
  readonly slot: number;
  readonly parts: readonly (string | Plan)[];
}

export interface Program {
  readonly query: Plan;
  readonly message: MessagePlan | undefined;
  readonly span: Span;
  readonly reporter: Reporter;
  readonly slotCount: number;
  readonly partitionRoot: string | undefined;
}

const NO_FAULTS: readonly Fault[] = [];

function buildMatch(message: MessagePlan | undefined, run: RunState): (value: unknown) => Match {
  if (!message) return (value) => ({ value });
  const parts = message.parts.map((part): (() => string) => {
    if (typeof part === 'string') return () => part;
    const evaluate = part.build(run);
    return () => {
      // A fault in the wording must not hide the finding.
      try {
        return show(part.type, evaluate(), run);
      } catch (error) {
        run.skip(error);
        return '?';
      }
    };
  });
  return (value) => {
    run.slots[message.slot] = value;
    let text = '';
    for (const part of parts) text += part();
    run.spendOnString(text.length);
    return { value, message: text };
  };
}

export function startRun(program: Program, model: unknown, parameters: Parameters, stepBudget: number): RuleRun {
  const { query, reporter } = program;
  const run = new RunState(model, parameters, stepBudget, program.slotCount);
  let matches: Match[] = [];
  let abort: Fault | undefined;
  let loop: Loop | undefined;

  function buildLoop(): Loop {
    const toMatch = buildMatch(program.message, run);
    const sink = (value: unknown): boolean => {
      if (!isNull(value)) run.append(matches, toMatch(value));
      return false;
    };
    if (query.type.kind === 'collection') return loopOver(query, run, sink);
    const evaluate = query.build(run);
    return () => sink(evaluate());
  }

  function toFault(kind: Fault['kind'], message: string, span: Span | undefined, element: unknown): Fault {
    return { kind, message, ...reporter.positionOf(span ?? program.span), ...(!isNull(element) && { element }) };
  }

  function execute(): void {
    try {
      loop ??= buildLoop();
      loop();
    } catch (error) {
      run.skip(error);
    }
  }

  return {
    evaluate(elements): Evaluation {
      if (elements && program.partitionRoot === undefined) {
        throw new Error('This rule has no partitionRoot, so it cannot be evaluated on some elements only.');
      }
      // Every later call says so too, so that none of them looks like a pass.
      if (abort) return { matches: [], examined: 0, faults: [abort] };
      matches = [];
      if (run.skipped.length > 0) run.skipped = [];
      run.elements = elements;
      run.element = undefined;
      run.examined = 0;
      try {
        execute();
      } catch (error) {
        if (!(error instanceof Abort)) throw error;
        abort = toFault('rule-aborted', error.message, error.span, run.element);
      }
      if (!abort && run.skipped.length === 0) return { matches, examined: run.examined, faults: NO_FAULTS };
      const faults = run.skipped.map(({ message, span, element }) => toFault('item-skipped', message, span, element));
      if (abort) faults.push(abort);
      return { matches, examined: run.examined, faults };
    },
  };
}
