import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { estimateTokens, fitToBudget } from '../src/budget.js';
import { PendingWork } from '../src/pending-work.js';
import { SHOP, useToolbox } from './shop.js';

const { cwd, repository, call, refusal } = useToolbox();

test('an ambiguous target gives candidates', async () => {
  const path = repository({ ...SHOP, 'Web/Order.cs': 'namespace Shop.Web; class Order { }' });
  expect(await refusal('graph_impact', { path, target: 'Order' })).toMatchObject({
    error: 'ambiguous-target',
    candidates: [{ id: 'Shop.Domain.Order' }, { id: 'Shop.Web.Order', at: 'Web/Order.cs:1' }],
  });
});

test('a budget cuts the farthest dependents, and keeps the totals', async () => {
  const users = Array.from({ length: 60 }, (_, index) => `class User${index} { Shop.Domain.Order order; }`);
  const path = repository({ ...SHOP, 'Users.cs': users.join('\n') });
  const answer = await call('graph_impact', { path, target: 'Order', max_tokens: 400 });
  expect(answer).toMatchObject({
    totalDependents: 62,
    isTruncated: true,
    truncationReason: expect.stringContaining('of 62 dependents'),
    dependents: [{ total: 61 }, { total: 1, nodes: [] }],
  });
  expect(answer.estimatedTokens).toBeLessThanOrEqual(400);
  expect(await call('graph_impact', { path, target: 'Order' })).toMatchObject({ isTruncated: false });
});

test('paths have three verdicts, and edge_kinds narrows the graph', async () => {
  const ends = { path: cwd, from: 'WebHelper', to: 'Order' };
  expect(await call('graph_paths', { ...ends, must_pass_through: 'OrderManager' })).toMatchObject({
    result: 'true',
    isVacuous: false,
  });
  expect(await call('graph_paths', { ...ends, edge_kinds: ['inherits'] })).toMatchObject({ result: 'false' });
  expect(await call('graph_paths', { ...ends, max_nodes: 1 })).toMatchObject({ result: 'undecided' });
  expect(await call('graph_paths', { path: cwd, from: 'Post', to: 'Pay', level: 'methods' })).toMatchObject({
    result: 'true',
  });
  expect(await call('graph_impact', { path: cwd, source: 'WebHelper', target: 'Order' })).toMatchObject({
    paths: [['Shop.Web.WebHelper', 'Shop.Domain.OrderManager', 'Shop.Domain.Order']],
    edges: [{ at: 'Web/WebHelper.cs:2' }, { at: 'Domain/OrderManager.cs:2' }],
  });
});

test('a query that runs out of time is inconclusive, and can be repeated', async () => {
  // Enough to be parsed on workers, so that the timer always gets its turn.
  const classes = Array.from({ length: 260 }, (_, index) => [`Part${index}.cs`, `class Part${index} { }`]);
  const ends = { path: repository({ ...SHOP, ...Object.fromEntries(classes) }), from: 'WebHelper', to: 'Order' };
  expect(await call('graph_paths', { ...ends, time_budget_ms: 1 })).toEqual({
    result: 'undecided',
    isCancelled: true,
    isInconclusive: true,
    inconclusive: [expect.stringContaining('repeat the call')],
  });
  expect(await call('graph_paths', ends)).toMatchObject({ result: 'true' });
});

test("the config's exclude takes nothing out of the graph", async () => {
  const path = repository({ ...SHOP, '.codecharter/config.yml': 'version: 1\nexclude: ["Web/**"]\n' });
  expect(await call('graph_paths', { path, from: 'WebHelper', to: 'Order' })).toMatchObject({ result: 'true' });
});

test('a result is the longest that fits, and says what it left out', () => {
  const property = fc.property(
    fc.array(fc.string(), { minLength: 1, maxLength: 80, size: 'max' }),
    fc.integer({ min: 1, max: 300 }),
    (list, budget) => {
      const result = fitToBudget(budget, (cut) => ({ list: cut('entries', list) }));
      const shown = result.list.length;
      expect(result.list).toEqual(list.slice(0, shown));
      expect(result.isTruncated).toBe(shown < list.length);
      if (shown > 1) expect(estimateTokens(result)).toBeLessThanOrEqual(budget);
      if (shown < list.length)
        expect(estimateTokens({ ...result, list: list.slice(0, shown + 1) })).toBeGreaterThan(budget - 2);
    },
  );
  fc.assert(property, { seed: 5 });
});

test('slow work is pending, and the repeated call gets a fresh result', async () => {
  jest.useFakeTimers();
  const pending = new PendingWork();
  let runs = 0;
  const work = (): Promise<number> => new Promise((resolve) => setTimeout(resolve, 3000, ++runs));
  const results = [pending.run('key', work)];
  await jest.advanceTimersByTimeAsync(2001);
  results.push(
    pending.run('key', work),
    pending.run('quick', async () => 7),
  );
  await jest.advanceTimersByTimeAsync(5000);
  jest.useRealTimers();
  expect(await Promise.all(results)).toEqual([undefined, 2, 7]);
  await expect(pending.run('key', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
});
