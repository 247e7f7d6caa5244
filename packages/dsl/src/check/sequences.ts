import { RuleError } from '../diagnostics.js';
import { guarded, itemsOf, type RunState, type Sink } from '../run/state.js';
import { membership } from './aggregates.js';
import { identityOf, type KeyOf, type SortEntry, sortEntries, sortKeyOf } from './comparison.js';
import { argumentsOf, checkArgument, onlyArgument } from './context.js';
import { type CheckedLambda, type CollectionCall, checkLambda, filtered, flattened, projected } from './lambdas.js';
import {
  buildLambda,
  type CollectionPlan,
  factsOf,
  loopOver,
  type Plan,
  type SortKey,
  streamPlan,
  textsOfAny,
} from './plan.js';
import { type Group, groupType } from './rows.js';
import { collectionOf, commonType, INT, nameOf } from './types.js';

type Method = (call: CollectionCall) => Plan;

/** What a step remembers during one pass over its source. */
interface Pass {
  /** Returns false if the pass needs no elements. */
  readonly begin: () => boolean;
  /** Returns true to end the pass. */
  readonly accept: Sink;
}

/** Passes on some of the source's elements. A step that ends its own pass does not stop the loops around it. */
function subsequence(source: CollectionPlan, create: (run: RunState, emit: Sink) => Pass): CollectionPlan {
  const plan = streamPlan(source.type.element, (run, sink) => {
    let stopped = false;
    const { begin, accept } = create(run, (value) => {
      stopped = sink(value);
      return stopped;
    });
    const loop = loopOver(source, run, accept);
    return () => {
      stopped = false;
      if (begin()) loop();
      return stopped;
    };
  });
  return { ...plan, ...factsOf(source) };
}

function distinct(source: CollectionPlan, buildKey?: (run: RunState) => KeyOf): CollectionPlan {
  return subsequence(source, (run, emit) => {
    const keyOf = buildKey?.(run) ?? identityOf(source.type.element);
    const seen = new Set<unknown>();
    return {
      begin() {
        if (seen.size > 0) seen.clear();
        return true;
      },
      accept(value) {
        const key = keyOf(value);
        if (seen.has(key)) return false;
        run.spendOnGrowth(seen.add(key).size);
        return emit(value);
      },
    };
  });
}

function counted(takes: boolean): Method {
  return (call) => {
    const count = checkArgument(call, onlyArgument(call), INT);
    return subsequence(call.receiver, (run, emit) => {
      const evaluate = count.build(run);
      let left = 0;
      return {
        begin() {
          left = (evaluate() as number | null) ?? 0;
          return !takes || left > 0;
        },
        accept: takes ? (value) => left-- <= 0 || emit(value) || left === 0 : (value) => left-- <= 0 && emit(value),
      };
    });
  };
}

function whileTrue(takes: boolean): Method {
  return (call) => {
    const lambda = checkLambda(call, onlyArgument(call), 'condition');
    return subsequence(call.receiver, (run, emit) => {
      const test = buildLambda(lambda, run);
      let holds = true;
      return {
        begin() {
          holds = true;
          return true;
        },
        accept(value) {
          holds &&= test(value) === true;
          return takes ? !holds || emit(value) : !holds && emit(value);
        },
      };
    });
  };
}

function otherCollection(call: CollectionCall): CollectionPlan {
  const node = onlyArgument(call);
  return call.context.expectCollection(call.context.check(node, call.scope), node);
}

function sharedWithOther(keeps: boolean): Method {
  return (call) => {
    const { receiver } = call;
    const other = otherCollection(call);
    call.context.checkComparedValues(receiver, other);
    const buildContains = membership(other.type.element, receiver.type.element, call.node.name);
    const kept = subsequence(receiver, (run, emit) => {
      const evaluate = other.build(run);
      const contains = buildContains(run);
      let items: readonly unknown[] = [];
      return {
        begin() {
          items = itemsOf(evaluate());
          return true;
        },
        accept: (value) => contains(items, value) === keeps && emit(value),
      };
    });
    return distinct(kept);
  };
}

/** After such a step, the variables of the steps before it no longer belong to the element being passed on. */
function forgetVariables({ context, node, scope }: CollectionCall): void {
  if (context.outerChain.has(node)) context.messageScope = scope;
}

function concatenated(call: CollectionCall): CollectionPlan {
  const { receiver } = call;
  const other = otherCollection(call);
  const element = commonType(receiver.type.element, other.type.element);
  if (!element) {
    const message = `${call.node.name.text} needs one type of element, but has ${nameOf(receiver.type)} and ${nameOf(other.type)}.`;
    throw new RuleError('type-mismatch', message, call.node.name);
  }
  forgetVariables(call);
  const isOuter = call.context.outerChain.has(call.node);
  const plan = streamPlan(element, (run, sink) => {
    const first = loopOver(receiver, run, sink);
    const second = loopOver(other, run, isOuter ? guarded(run, sink) : sink);
    return () => first() || second();
  });
  return { ...plan, texts: textsOfAny([receiver, other]) };
}

function sorted(source: CollectionPlan, keys: readonly SortKey[]): Plan {
  const descending = keys.map((key) => key.descending);
  return {
    type: source.type,
    ...factsOf(source),
    isPartitioned: source.isPartitioned,
    ordering: { source, keys },
    build(run) {
      const selectors = keys.map(({ slot, key, keyOf }) => ({ select: buildLambda({ slot, body: key }, run), keyOf }));
      let entries: SortEntry<unknown>[] = [];
      const loop = loopOver(source, run, (item) => {
        run.spend(selectors.length);
        run.append(entries, { item, keys: selectors.map(({ select, keyOf }) => keyOf(select(item))) });
        return false;
      });
      return () => {
        entries = [];
        loop();
        return sortEntries(entries, descending).map(({ item }) => item);
      };
    },
  };
}

function sortKey(call: CollectionCall, descending: boolean): SortKey {
  const { slot, body, node } = checkLambda(call, onlyArgument(call), 'value');
  return { slot, key: body, keyOf: sortKeyOf(body.type, node), descending };
}

function thenBy(descending: boolean): Method {
  return (call) => {
    const { ordering } = call.receiver;
    const { name } = call.node;
    if (!ordering) throw new RuleError('type-mismatch', `${name.text} must follow OrderBy or OrderByDescending.`, name);
    return sorted(ordering.source, [...ordering.keys, sortKey(call, descending)]);
  };
}

function grouped(call: CollectionCall): Plan {
  const { receiver, context } = call;
  const lambda = checkLambda(call, onlyArgument(call), 'value');
  if (context.outerChain.has(call.node)) context.resultAlias = undefined;
  const keyOf = comparableKey(lambda);
  return {
    type: collectionOf(groupType(lambda.body.type, receiver.type.element)),
    build(run) {
      const select = buildLambda(lambda, run);
      const groups = new Map<unknown, Group>();
      const loop = loopOver(receiver, run, (item) => {
        const key = select(item) ?? null;
        const identity = keyOf(key);
        const group = groups.get(identity);
        if (group) run.append(group.items, item);
        else run.spendOnGrowth(groups.set(identity, { key, items: [item] }).size);
        return false;
      });
      return () => {
        groups.clear();
        loop();
        return [...groups.values()];
      };
    },
  };
}

function comparableKey({ body, node }: CheckedLambda): KeyOf {
  if (body.type.kind !== 'collection') return identityOf(body.type);
  throw new RuleError('type-mismatch', 'A collection cannot be a key. Make it a string with Join.', node);
}

function unchanged(call: CollectionCall): Plan {
  argumentsOf(call, 0);
  return call.receiver;
}

/** The collection methods that give a collection. */
export const SEQUENCES: ReadonlyMap<string, Method> = new Map(
  Object.entries<Method>({
    Where: (call) => filtered(call, onlyArgument(call)),
    Select: (call) => projected(call, onlyArgument(call)),
    SelectMany: (call) => flattened(call, onlyArgument(call)),
    Take: counted(true),
    Skip: counted(false),
    TakeWhile: whileTrue(true),
    SkipWhile: whileTrue(false),
    Concat: concatenated,
    Union: (call) => distinct(concatenated(call)),
    Except: sharedWithOther(false),
    Intersect: sharedWithOther(true),
    OrderBy: (call) => sorted(call.receiver, [sortKey(call, false)]),
    OrderByDescending: (call) => sorted(call.receiver, [sortKey(call, true)]),
    ThenBy: thenBy(false),
    ThenByDescending: thenBy(true),
    GroupBy: grouped,
    ToList: unchanged,
    ToArray: unchanged,
    Distinct(call) {
      argumentsOf(call, 0);
      return distinct(call.receiver);
    },
    DistinctBy(call) {
      const lambda = checkLambda(call, onlyArgument(call), 'value');
      const keyOf = comparableKey(lambda);
      return distinct(call.receiver, (run) => {
        const select = buildLambda(lambda, run);
        return (value) => keyOf(select(value));
      });
    },
    Reverse(call) {
      const receiver = unchanged(call);
      forgetVariables(call);
      return {
        type: receiver.type,
        ...factsOf(receiver),
        isPartitioned: receiver.isPartitioned,
        build(run) {
          const evaluate = receiver.build(run);
          return () => {
            const items = itemsOf(evaluate());
            run.spend(items.length);
            return items.toReversed();
          };
        },
      };
    },
  }),
);
