import { Abort, type Evaluator, itemsOf, type Loop, type Parameters, type RunState, type Sink } from '../run/state.js';
import type { Span } from '../syntax/tree.js';
import type { KeyOf } from './comparison.js';
import { type CollectionType, collectionOf, type Type } from './types.js';

export interface KnownText {
  readonly text: string;
  readonly span: Span;
}

/** Constant strings that a value, or the elements of a collection, can have. Not always all of them. */
export type KnownTexts = (parameters: Parameters) => readonly KnownText[];

export interface SortKey {
  readonly slot: number;
  readonly key: Plan;
  readonly keyOf: KeyOf;
  readonly descending: boolean;
}

/** A checked expression: what is known about it, and how to make its closure for one run. */
export interface Plan {
  readonly type: Type;
  readonly build: (run: RunState) => Evaluator;
  /** Feeds the elements to a sink without an array in between. */
  readonly stream?: ((run: RunState, sink: Sink) => Loop) | undefined;
  /** It reads no variable, so it has one value for the whole run. */
  readonly isFixed?: boolean;
  readonly literal?: { readonly value: unknown };
  readonly texts?: KnownTexts | undefined;
  /** Every value that the schema allows for this string, or for these elements. */
  readonly values?: readonly string[] | undefined;
  /** Each element comes from one element of the first source, whatever the others are. */
  readonly isPartitioned?: boolean | undefined;
  /** What `ThenBy` adds to. */
  readonly ordering?: { readonly source: CollectionPlan; readonly keys: readonly SortKey[] };
}

export interface CollectionPlan extends Plan {
  readonly type: CollectionType;
}

export type Facts = Pick<Plan, 'texts' | 'values'>;

const MAX_KNOWN_TEXTS = 1000;

export function factsOf({ texts, values }: Facts): Facts {
  return { texts, values };
}

/** Bounded and remembered, since `let` can double a list at every clause. */
export function derivedTexts(derive: KnownTexts): KnownTexts {
  let last: { parameters: Parameters; texts: readonly KnownText[] } | undefined;
  return (parameters) => {
    if (last?.parameters !== parameters) last = { parameters, texts: derive(parameters).slice(0, MAX_KNOWN_TEXTS) };
    return last.texts;
  };
}

export function textsOfAny(plans: readonly Plan[]): KnownTexts | undefined {
  if (!plans.some(({ texts }) => texts)) return undefined;
  return derivedTexts((parameters) => plans.flatMap(({ texts }) => texts?.(parameters) ?? []));
}

export function literalPlan(type: Type, value: unknown): Plan {
  return { type, build: () => () => value, isFixed: true, literal: { value } };
}

export function loopOver(plan: Plan, run: RunState, sink: Sink): Loop {
  if (plan.stream) return plan.stream(run, sink);
  const evaluate = plan.build(run);
  return () => {
    const items = itemsOf(evaluate());
    for (let index = 0; index < items.length; index++) {
      run.spend(1);
      if (sink(items[index])) return true;
    }
    return false;
  };
}

/** A collection that becomes an array only if something needs one. */
export function streamPlan(element: Type, stream: (run: RunState, sink: Sink) => Loop): CollectionPlan {
  return {
    type: collectionOf(element),
    stream,
    build(run) {
      let items: unknown[] = [];
      const loop = stream(run, (value) => {
        run.append(items, value);
        return false;
      });
      return () => {
        items = [];
        loop();
        return items;
      };
    },
  };
}

/** Evaluates the plan on first use and keeps the value, or the fault, for the run. */
export function fixedPlan(plan: Plan): Plan {
  const create = (run: RunState): Evaluator => {
    const evaluate = plan.build(run);
    let outcome: { value: unknown } | undefined;
    let failure: { error: unknown } | undefined;
    return () => {
      if (outcome) return outcome.value;
      if (failure) throw failure.error;
      try {
        outcome = { value: evaluate() };
        return outcome.value;
      } catch (error) {
        if (!(error instanceof Abort)) failure = { error };
        throw error;
      }
    };
  };
  return { ...plan, isFixed: true, stream: undefined, build: (run) => run.share(plan, () => create(run)) };
}

export interface LambdaPlan {
  readonly slot: number;
  readonly body: Plan;
}

export function buildLambda({ slot, body }: LambdaPlan, run: RunState): (value: unknown) => unknown {
  const { slots } = run;
  const evaluate = body.build(run);
  return (value) => {
    slots[slot] = value;
    return evaluate();
  };
}

/** Applies a function to a value that is not null. */
export function mapPlan<Value>(plan: Plan, type: Type, convert: (value: Value) => unknown): Plan {
  return {
    type,
    build(run) {
      const evaluate = plan.build(run);
      const { slots } = run;
      const slot = run.slotReadBy(evaluate);
      return () => {
        // Most members are read straight from a variable.
        const value = slot < 0 ? evaluate() : slots[slot];
        return value === null || value === undefined ? null : convert(value as Value);
      };
    },
  };
}
