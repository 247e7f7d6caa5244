import { RuleError } from '../diagnostics.js';
import { ElementFault, isNull, itemsOf, type RunState } from '../run/state.js';
import type { Span } from '../syntax/tree.js';
import { compareKeys, equalityOf, sortKeyOf } from './comparison.js';
import { argumentsOf, checkArgument, onlyArgument } from './context.js';
import { type CollectionCall, checkLambda, filtered, projected } from './lambdas.js';
import { buildLambda, type CollectionPlan, loopOver, type Plan } from './plan.js';
import { BOOL, DOUBLE, INT, isNumber, joinTexts, nameOf, STRING, type Type, textOf } from './types.js';

type Method = (call: CollectionCall) => Plan;
type Contains = (items: readonly unknown[], value: unknown) => boolean;

const MIN_INDEXED_LENGTH = 4;

/** Tests whether an array holds a value. An array that is searched twice in a row gets an index. */
export function membership(element: Type, sought: Type, span: Span): (run: RunState) => Contains {
  const { equals, keys } = equalityOf(element, sought, span);
  return (run) => {
    let last: readonly unknown[] | undefined;
    let index: Set<unknown> | undefined;
    return (items, value) => {
      if (items !== last) {
        last = items;
        index = undefined;
      } else if (keys && items.length >= MIN_INDEXED_LENGTH) {
        run.spend(index ? 1 : items.length);
        index ??= new Set(items.map((item) => keys[0](item)));
        return index.has(keys[1](value));
      }
      run.spend(items.length);
      for (const item of items) if (equals(item, value)) return true;
      return false;
    };
  };
}

function optionallyFiltered(call: CollectionCall): CollectionPlan {
  const [condition] = argumentsOf(call, 0, 1);
  return condition ? filtered(call, condition) : call.receiver;
}

function optionallyProjected(call: CollectionCall): CollectionPlan {
  const [selector] = argumentsOf(call, 0, 1);
  return selector ? projected(call, selector) : call.receiver;
}

/** What `FirstOrDefault` gives when there is nothing, as in C#. */
function defaultOf(type: Type): unknown {
  return isNumber(type) ? 0 : type === BOOL ? false : null;
}

function emptyFault({ node: { name } }: CollectionCall, advice: string): ElementFault {
  return new ElementFault(`${name.text} found no element. ${advice}`, name);
}

function count(source: CollectionPlan): Plan {
  return {
    type: INT,
    build(run) {
      if (!source.stream) {
        const evaluate = source.build(run);
        return () => itemsOf(evaluate()).length;
      }
      let total = 0;
      const loop = source.stream(run, () => {
        total++;
        return false;
      });
      return () => {
        total = 0;
        loop();
        return total;
      };
    },
  };
}

/** `Any(f)` looks for an element where the condition is true, `All(f)` for one where it is not. */
function quantifier(call: CollectionCall, isAny: boolean): Plan {
  const { slot, body } = checkLambda(call, onlyArgument(call), 'condition');
  return {
    type: BOOL,
    build(run) {
      const { slots } = run;
      const test = body.build(run);
      const found = loopOver(call.receiver, run, (value) => {
        slots[slot] = value;
        return (test() === true) === isAny;
      });
      return isAny ? found : () => !found();
    },
  };
}

function pick(which: 'first' | 'last' | 'single', orDefault: boolean): Method {
  return (call) => {
    const source = optionallyFiltered(call);
    const { element } = source.type;
    const { name } = call.node;
    const enough = which === 'first' ? 1 : which === 'single' ? 2 : Number.POSITIVE_INFINITY;
    return {
      type: element,
      values: source.values,
      build(run) {
        let seen = 0;
        let picked: unknown;
        const loop = loopOver(source, run, (value) => {
          picked = value;
          return ++seen === enough;
        });
        return () => {
          seen = 0;
          loop();
          if (which === 'single' && seen > 1) throw new ElementFault(`${name.text} found more than one element.`, name);
          if (seen > 0) return picked;
          if (orDefault) return defaultOf(element);
          throw emptyFault(call, `Use ${name.text}OrDefault, or test with Any first.`);
        };
      },
    };
  };
}

export function elementAt(source: CollectionPlan, index: Plan, span: Span, orDefault: boolean): Plan {
  const { element } = source.type;
  return {
    type: element,
    values: source.values,
    build(run) {
      const evaluateItems = source.build(run);
      const evaluateIndex = index.build(run);
      return () => {
        const value = evaluateItems();
        const position = evaluateIndex() as number | null | undefined;
        if (isNull(value) || isNull(position)) return null;
        const items = itemsOf(value);
        if (position >= 0 && position < items.length) return items[position];
        if (orDefault) return defaultOf(element);
        throw new ElementFault(`Index ${position} is outside a collection of length ${items.length}.`, span);
      };
    },
  };
}

function total(averages: boolean): Method {
  return (call) => {
    const source = optionallyProjected(call);
    const { element } = source.type;
    const { name } = call.node;
    if (!isNumber(element)) {
      const message = `${name.text} needs numbers, not ${nameOf(element)}. Choose one, as in ${name.text}(x => ...).`;
      throw new RuleError('type-mismatch', message, name);
    }
    return {
      type: averages ? DOUBLE : element,
      build(run) {
        let sum = 0;
        let seen = 0;
        const loop = loopOver(source, run, (value) => {
          if (isNull(value)) return false;
          sum += value as number;
          seen++;
          return false;
        });
        return () => {
          sum = 0;
          seen = 0;
          loop();
          return !averages ? sum : seen > 0 ? sum / seen : null;
        };
      },
    };
  };
}

/** The element with the lowest (-1) or highest (1) key; null if no element has a key. */
function extreme(sign: number, byKey: boolean): Method {
  return (call) => {
    const lambda = byKey ? checkLambda(call, onlyArgument(call), 'value') : undefined;
    const source = lambda ? call.receiver : optionallyProjected(call);
    const keyOf = sortKeyOf(lambda?.body.type ?? source.type.element, lambda?.node ?? call.node.name);
    return {
      type: source.type.element,
      build(run) {
        const select = lambda && buildLambda(lambda, run);
        let best: unknown;
        let bestKey: unknown;
        const loop = loopOver(source, run, (value) => {
          const key = keyOf(select ? select(value) : value);
          if (key !== null && (bestKey === null || compareKeys(key, bestKey) * sign > 0)) {
            best = value;
            bestKey = key;
          }
          return false;
        });
        return () => {
          best = null;
          bestKey = null;
          loop();
          return best;
        };
      },
    };
  };
}

function search(
  call: CollectionCall,
  type: Type,
  create: (sought: Plan, span: Span) => (run: RunState) => Search,
): Plan {
  const { receiver, context, scope } = call;
  const node = onlyArgument(call);
  if (node.kind === 'lambda') {
    throw new RuleError('type-mismatch', `${call.node.name.text} takes a value. To test a condition, use Any.`, node);
  }
  const sought = context.check(node, scope);
  const buildSearch = create(sought, node);
  context.checkComparedValues(receiver, sought);
  return {
    type,
    build(run) {
      const evaluateItems = receiver.build(run);
      const evaluateSought = sought.build(run);
      const find = buildSearch(run);
      return () => find(itemsOf(evaluateItems()), evaluateSought());
    },
  };
}

type Search = (items: readonly unknown[], value: unknown) => unknown;

/** The collection methods that give one value. */
export const AGGREGATES: ReadonlyMap<string, Method> = new Map(
  Object.entries<Method>({
    Count: (call) => count(optionallyFiltered(call)),
    Length(call) {
      argumentsOf(call, 0);
      return count(call.receiver);
    },
    Any: (call) =>
      argumentsOf(call, 0, 1).length > 0
        ? quantifier(call, true)
        : { type: BOOL, build: (run) => loopOver(call.receiver, run, () => true) },
    All: (call) => quantifier(call, false),
    First: pick('first', false),
    FirstOrDefault: pick('first', true),
    Last: pick('last', false),
    LastOrDefault: pick('last', true),
    Single: pick('single', false),
    SingleOrDefault: pick('single', true),
    ElementAt: (call) => elementAt(call.receiver, checkArgument(call, onlyArgument(call), INT), call.node.name, false),
    ElementAtOrDefault: (call) =>
      elementAt(call.receiver, checkArgument(call, onlyArgument(call), INT), call.node.name, true),
    Sum: total(false),
    Average: total(true),
    Min: extreme(-1, false),
    Max: extreme(1, false),
    MinBy: extreme(-1, true),
    MaxBy: extreme(1, true),
    Contains: (call) => search(call, BOOL, (sought, span) => membership(call.receiver.type.element, sought.type, span)),
    IndexOf: (call) =>
      search(call, INT, (sought, span) => {
        const { equals } = equalityOf(call.receiver.type.element, sought.type, span);
        return (run) => (items, value) => {
          run.spend(items.length);
          return items.findIndex((item) => equals(item, value));
        };
      }),
    Join(call) {
      const { receiver } = call;
      const separator = checkArgument(call, onlyArgument(call), STRING);
      return {
        type: STRING,
        build(run) {
          const evaluateItems = receiver.build(run);
          const evaluateSeparator = separator.build(run);
          const toText = (item: unknown) => textOf(receiver.type.element, item, run);
          return () => joinTexts(itemsOf(evaluateItems()), toText, (evaluateSeparator() as string | null) ?? '', run);
        },
      };
    },
  }),
);
