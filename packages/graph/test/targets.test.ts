import { UserError } from '@codecharter/files';
import { expect, test } from '@jest/globals';
import { findTargets, resolveTarget, TargetError } from '../src/index.js';
import { shop, sourceOf, type } from './sources.js';

const source = sourceOf(
  [],
  [
    ...['A.Order', 'A.order', 'A.BackOrder', 'A.Map`2', 'A.Map`2.Entry', 'A.Result', 'A.Result`1', 'A.Café'].map((id) =>
      type(id),
    ),
    ...['A.Item', 'B.Item', 'A.Twin`1#1', 'A.Twin`1#2'].map((id) => type(id)),
    type('A.One', { file: 'src/My Things/Both.cs' }),
    type('A.Two', { file: 'src/My Things/Both.cs' }),
    type('A.Alone', { file: 'src/My Things/Single.cs' }),
  ],
);

function failure(target: string): TargetError {
  try {
    resolveTarget(source, target);
  } catch (error) {
    if (error instanceof TargetError) return error;
  }
  throw new Error(`${target} gave no TargetError`);
}

test.each([
  ['A.Order', 'A.Order'],
  ['A.order', 'A.order'],
  ['Order', 'A.Order'],
  ['a.backorder', 'A.BackOrder'],
  ['global::B.Item', 'B.Item'],
  ['A.Map<TKey, TValue>', 'A.Map`2'],
  ['Map<,>', 'A.Map`2'],
  ['Map<int, List<(int, int)>>', 'A.Map`2'],
  ['Map`2', 'A.Map`2'],
  ['Map', 'A.Map`2'],
  ['Map.Entry', 'A.Map`2.Entry'],
  ['A.Result', 'A.Result'],
  ['Result<T>', 'A.Result`1'],
  ['A.Twin<T>#2', 'A.Twin`1#2'],
  ['Twin#1', 'A.Twin`1#1'],
  ['Cafe\u0301', 'A.Café'],
  ['.\\src\\My Things\\single.cs', 'A.Alone'],
  ['Single.cs', 'A.Alone'],
])('%s is %s', (target, id) => {
  expect(resolveTarget(source, target).id).toBe(id);
});

test.each([
  ['Item', ['A.Item', 'B.Item']],
  ['A.ORDER', ['A.Order', 'A.order']],
  ['Result', ['A.Result', 'A.Result`1']],
  ['A.Twin`1', ['A.Twin`1#1', 'A.Twin`1#2']],
  ['Both.cs', ['A.One', 'A.Two']],
])('%s is ambiguous', (target, ids) => {
  expect(failure(target)).toMatchObject({ reason: 'ambiguous', candidates: ids.map((id) => ({ id })) });
  expect(findTargets(source, target).map(({ id }) => id)).toEqual(ids);
});

test.each(['', 'rder', 'C.Item', 'Map<T>', 'ingle.cs', 'constructor'])('"%s" is unknown', (target) => {
  expect(failure(target).reason).toBe('unknown');
});

test('an unknown target is a user error that suggests similar names', () => {
  expect(failure('BakOrder')).toBeInstanceOf(UserError);
  expect(failure('BakOrder').message).toContain('Did you mean:\n  A.BackOrder  (A/BackOrder.cs:3)');
});

test.each([
  ['namespaces', 'Web|Web.Api', 'Web|Web.Api'],
  ['namespaces', 'api', 'Web|Web.Api'],
  ['namespaces', '<global namespace>', 'Web|<global namespace>'],
  ['namespaces', 'Order', 'Core|Core'],
  ['projects', 'data', 'Data'],
  ['projects', 'Program.cs', 'Web'],
  ['files', 'Orders.Admin.cs', 'Web/Api/Orders.Admin.cs'],
  ['files', 'Core.Order', 'Core/Order.cs'],
] as const)('among %s, %s is %s', (level, target, id) => {
  expect(resolveTarget(shop, target, level).id).toBe(id);
});
