import { RuleError } from '../diagnostics.js';
import { guarded, type Loop, type RunState } from '../run/state.js';
import type { Clause, From, Query, Token } from '../syntax/tree.js';
import { type SortEntry, sortEntries, sortKeyOf } from './comparison.js';
import { type Context, findVariable, type Scope } from './context.js';
import { factsOf, loopOver, type Plan, streamPlan } from './plan.js';

const MAX_CLAUSES = 200;
const NOT_EVALUATED = Symbol('not evaluated');

/** Runs the clauses so far, calling `next` for each combination of variables that passes them. */
type Rows = (run: RunState, next: Loop) => Loop;

class QueryChecker {
  private rows: Rows = (_, next) => next;
  private readonly ownSlots: number[] = [];
  private readonly isOuter: boolean;

  constructor(
    private readonly node: Query,
    private scope: Scope | undefined,
    private readonly context: Context,
  ) {
    this.isOuter = context.outerChain.has(node);
  }

  check(): Plan {
    const { node, context } = this;
    if (node.clauses.length > MAX_CLAUSES) {
      throw new RuleError('too-complex', `A query has at most ${MAX_CLAUSES} clauses.`, node.from);
    }
    const { isPartitioned } = this.addFrom(node.from);
    for (const clause of node.clauses) this.addClause(clause);
    const selected = context.check(node.select, this.scope);
    if (this.isOuter) {
      context.messageScope = this.scope;
      context.resultAlias = undefined;
    }
    const plan = streamPlan(selected.type, (run, sink) => {
      const select = selected.build(run);
      return this.rows(run, () => sink(select()));
    });
    return { ...plan, ...(selected.type.kind !== 'collection' && factsOf(selected)), isPartitioned };
  }

  private addClause(clause: Clause): void {
    const { context, rows, scope } = this;
    if (clause.kind === 'from') this.addFrom(clause);
    else if (clause.kind === 'let') this.addLet(clause.name, context.check(clause.value, scope));
    else if (clause.kind === 'orderby') this.addOrderBy(clause);
    else {
      const condition = context.checkCondition(clause.condition, scope);
      this.rows = (run, next) => {
        const test = condition.build(run);
        return rows(run, () => test() === true && next());
      };
    }
  }

  private checkUnused(name: Token): void {
    if (findVariable(this.scope, name.text)) {
      throw new RuleError('duplicate-name', `The name '${name.text}' is taken. Choose another.`, name);
    }
  }

  private addFrom(clause: From): Plan {
    const { context, rows, isOuter } = this;
    const source = context.expectCollection(context.check(clause.source, this.scope), clause.source);
    this.checkUnused(clause.name);
    const variable = context.declare(clause.name, source.type.element, source, this.scope);
    const { slot } = variable;
    this.scope = variable;
    this.ownSlots.push(slot);
    const needsGuard = isOuter && clause !== this.node.from;
    this.rows = (run, next) => {
      const { slots } = run;
      const sink = (value: unknown): boolean => {
        slots[slot] = value;
        return next();
      };
      return rows(run, loopOver(source, run, needsGuard ? guarded(run, sink) : sink));
    };
    return source;
  }

  private addLet(name: Token, value: Plan): void {
    const { rows } = this;
    this.checkUnused(name);
    if (value.isFixed) {
      this.scope = { name: name.text, plan: value, slot: undefined, outer: this.scope };
      return;
    }
    const slot = this.context.slotCount++;
    const create = (run: RunState) => {
      const { slots } = run;
      const evaluate = value.build(run);
      return () => {
        if (slots[slot] === NOT_EVALUATED) slots[slot] = evaluate();
        return slots[slot];
      };
    };
    const plan: Plan = { type: value.type, ...factsOf(value), build: (run) => run.share(plan, () => create(run)) };
    this.scope = { name: name.text, plan, slot, outer: this.scope };
    this.ownSlots.push(slot);
    this.rows = (run, next) => {
      const { slots } = run;
      return rows(run, () => {
        slots[slot] = NOT_EVALUATED;
        return next();
      });
    };
  }

  private addOrderBy(clause: Extract<Clause, { kind: 'orderby' }>): void {
    const { context, rows, scope, isOuter } = this;
    const plans = clause.keys.map(({ key }) => {
      const plan = context.check(key, scope);
      return { plan, keyOf: sortKeyOf(plan.type, key) };
    });
    const descending = clause.keys.map((key) => key.descending);
    const saved = [...this.ownSlots];
    this.rows = (run, next) => {
      const { slots } = run;
      const keys = plans.map(({ plan, keyOf }) => ({ evaluate: plan.build(run), keyOf }));
      let entries: SortEntry<{ variables: unknown[]; element: unknown }>[] = [];
      const collect = rows(run, () => {
        const values = keys.map(({ evaluate, keyOf }) => keyOf(evaluate()));
        run.spend(saved.length + keys.length);
        run.append(entries, {
          keys: values,
          item: { variables: saved.map((slot) => slots[slot]), element: run.element },
        });
        return false;
      });
      const emit = isOuter ? guarded(run, next) : next;
      return () => {
        entries = [];
        collect();
        return sortEntries(entries, descending).some(({ item }) => {
          saved.forEach((slot, index) => {
            slots[slot] = item.variables[index];
          });
          run.element = item.element;
          return emit(undefined);
        });
      };
    };
  }
}

export function checkQuery(node: Query, scope: Scope | undefined, context: Context): Plan {
  return new QueryChecker(node, scope, context).check();
}
