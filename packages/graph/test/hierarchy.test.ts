import { expect, test } from '@jest/globals';
import { graphHierarchy } from '../src/index.js';
import { shop } from './sources.js';

const { nodes, edges, files } = graphHierarchy(shop);

test('a type lies in its namespace, and that in its project', () => {
  const lineage = (index: number | undefined): string[] =>
    index === undefined ? [] : [...lineage(nodes[index]?.parent), `${nodes[index]?.name}`];
  expect(lineage(nodes.findIndex(({ id }) => id === 'Web.Api.Orders'))).toEqual(['Web', 'Web.Api', 'Web.Api.Orders']);
});

test('cycles are marked at each level', () => {
  expect(nodes.filter(({ cycle }) => cycle).map(({ id }) => id)).toEqual([
    'Core',
    'Data',
    'Core|Core',
    'Data|Data',
    'Core.IRepo`1',
    'Core.Order',
    'Data.Repo`1',
  ]);
});

test('an edge keeps every place that causes it', () => {
  const fromOrders = edges.filter(({ source }) => nodes[source]?.id === 'Web.Api.Orders');
  expect(fromOrders.flatMap(({ sites }) => sites)).toHaveLength(6);
  const created = fromOrders.find(({ kind }) => kind === 'creates');
  expect(nodes[created?.target ?? -1]?.id).toBe('Core.Order');
  expect(created?.sites.map(([file]) => files[file])).toEqual(['Web/Api/Orders.Admin.cs']);
});
